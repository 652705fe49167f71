#include "games/mines/view/board/hands.hpp"

#include "games/mines/view/actions.hpp"

namespace qm::mines {
namespace {

using Cover = Game::Cover;
using Kind = Move::Kind;
using ui::Device;
using ui::Step;

// Longer than any one frame, so that a stall cannot turn a tap into a long press.
constexpr float finger_hold_seconds = 0.32f;
constexpr float mouse_hold_seconds = 0.6f;
// A quick click slides a little. Only a longer slide is taken for panning.
constexpr float mouse_slack = 16;

constexpr std::tuple<Step, int, int> directions[] = {
    {Step::left, -1, 0}, {Step::right, 1, 0}, {Step::up, 0, -1}, {Step::down, 0, 1}};

// What sinks under a press: the turf itself, or all the turf round a number.
Cells pressed_by(const Game& game, Cell cell) {
  Cells turf{cell};
  if (game.cover(cell) == Cover::open) {
    const Neighbours around = game.field().neighbours(cell);
    turf.assign(around.begin(), around.end());
  }
  std::erase_if(turf, [&game](Cell each) { return game.cover(each) != Cover::turf; });
  return turf;
}

}  // namespace

Hands::Hands(const Game& game)
    : cursor(!game.moves().empty() ? game.moves().back().cell
             : game.setup().start != no_cell
                 ? game.setup().start
                 : game.field().nearest(game.field().width() / 2, game.field().height() / 2)) {}

std::optional<Move> Hands::read(ui::Ui& ui, const Game& game, BoardView& view, Rect window) {
  const bool was_shown = has_focus_ || hovered_ != no_cell;
  // It comes after the result's buttons in the order of focus, and can still be looked over by keys.
  has_focus_ = ui.interact(board_control, window,
                           {.preferred = !game.over(), .last_resort = game.over(), .passive = true})
                   .focused;
  const ui::Pointer& pointer = ui.input.pointer();
  hovered_ = ui.hovering(window) ? view.cell_at(pointer.position) : no_cell;
  if (hovered_ != no_cell) cursor = hovered_;
  pressed_.clear();
  hold_share_ = 0;
  if (has_focus_) steer(ui, view);
  if (game.over()) return std::nullopt;
  const std::optional<Move> move = read_pointer(ui, game, view, window);
  // A key that finds the cursor hidden only brings it up, unless the dig is the first and so is safe.
  const bool aimed = hovered_ != no_cell || (has_focus_ && (was_shown || game.phase() == Game::Phase::ready));
  return move || !aimed ? move : read_buttons(ui, game);
}

void Hands::steer(ui::Ui& ui, BoardView& view) {
  for (const auto& [step, across, down] : directions) {
    if (!ui.take(step)) continue;
    // After a free pan, the cursor comes to the player and not the other way.
    const bool in_sight = view.cell_at(view.area_of(cursor).centre()) == cursor || view.busy();
    cursor = in_sight ? view.plot().beside(cursor, across, down) : view.middle_cell(cursor);
    view.reveal(cursor);
  }
}

std::optional<Move> Hands::read_pointer(ui::Ui& ui, const Game& game, const BoardView& view, Rect window) {
  const ui::Pointer& pointer = ui.input.pointer();
  if ((!pointer.down && !pointer.released) || !ui.pressed_within(window)) return std::nullopt;
  const bool touch = ui.input.device() == Device::touch;
  const bool panned = touch ? pointer.dragged || pointer.shared
                            : view.pans() && distance(pointer.pressed_at, pointer.position) > mouse_slack;
  spent_ = (spent_ && !pointer.pressed) || panned;
  held_seconds_ = pointer.pressed || pointer.dragged ? 0 : held_seconds_ + ui.seconds();
  const Cell cell = view.cell_at(touch ? pointer.pressed_at : pointer.position);
  if (spent_ || cell == no_cell) return std::nullopt;
  cursor = cell;

  // There is nothing to flag on an open cell, or before the first dig.
  const bool may_flag = game.cover(cell) != Cover::open && game.phase() == Game::Phase::playing;
  if (pointer.released)
    return touch && !pointer.tapped
               ? std::nullopt
               : std::optional(Move{flagging && may_flag ? Kind::flag : Kind::dig, cell});
  if (!flagging || !may_flag) pressed_ = pressed_by(game, cell);
  if (!may_flag) return std::nullopt;
  hold_share_ = held_seconds_ / (touch ? finger_hold_seconds : mouse_hold_seconds);
  if (hold_share_ < 1) return std::nullopt;
  spent_ = true;
  return Move{flagging ? Kind::dig : Kind::flag, cell};
}

std::optional<Move> Hands::read_buttons(ui::Ui& ui, const Game& game) const {
  const bool open = game.cover(cursor) == Cover::open;
  // Both buttons together chord when the left is let go, so the right one alone must cost no click.
  if (ui.take(actions::flag)) return open ? std::nullopt : std::optional(Move{Kind::flag, cursor});
  if (ui.take(actions::chord)) return open ? std::optional(Move{Kind::dig, cursor}) : std::nullopt;
  if (ui.take(actions::dig) || ui.take(Step::confirm)) return Move{Kind::dig, cursor};
  return std::nullopt;
}

void Hands::mark(const ui::Ui& ui, Markings& markings) const {
  markings.hovered = ui.input.pointer().down ? no_cell : hovered_;
  markings.cursor = has_focus_ ? cursor : no_cell;
  markings.pressed = pressed_;
}

void Hands::draw_hold(ui::Ui& ui) const {
  // Not during an ordinary click.
  constexpr float shown_from = 0.35f;
  if (hold_share_ <= shown_from || spent_) return;
  const float turn = (hold_share_ - shown_from) / (1 - shown_from);
  const float radius = ui.input.device() == Device::touch ? 46 : 24;
  ui.canvas.arc(ui.input.pointer().position, radius, 10, palette::ink, 0, turn);
  ui.canvas.arc(ui.input.pointer().position, radius, 6, palette::corn, 0, turn);
}

}  // namespace qm::mines
