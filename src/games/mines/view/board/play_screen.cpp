#include "games/mines/view/board/play_screen.hpp"

#include "games/mines/view/actions.hpp"
#include "games/mines/view/art/icons.hpp"
#include "games/mines/view/board/result_panel.hpp"
#include "games/mines/view/sounds.hpp"
#include "games/mines/view/wording.hpp"
#include "ui/buttons.hpp"
#include "ui/calendar.hpp"
#include "ui/icons.hpp"
#include "ui/lists.hpp"
#include "ui/text.hpp"
#include "ui/tooltip.hpp"

namespace qm::mines {
namespace {

namespace size = ui::size;
using Phase = Game::Phase;
using ui::Device;

// Long enough to see the blast, and for a hand that was still playing to stop.
constexpr float result_delay = 0.7f;
constexpr float result_entrance = 0.2f;
// The narrowest cells that a finger is left to aim at, and that a hint or a chance is shown on.
constexpr float cramped_cell = 34;
constexpr float finger_cell = 44;
constexpr float legible_cell = 26;

constexpr std::string_view phase_ids[] = {"ready", "playing", "won", "lost"};

bool can_chord(const Game& game) {
  return std::ranges::any_of(game.field().cells(), [&game](Cell cell) {
    return game.cover(cell) == Game::Cover::open && game.board().number(cell) > 0 &&
           !game.reach_of(cell).empty();
  });
}

}  // namespace

PlayScreen::PlayScreen(Session& session)
    : session_(session), ui_(session.ui), view_(ui_, game()), hands_(game()), announced_(game().over()) {
  if (game().over()) sum_up();
}

bool PlayScreen::by_keys() const {
  return ui_.focus() == Hands::board_control &&
         (ui_.input.device() == Device::keyboard || ui_.input.device() == Device::gamepad);
}

bool PlayScreen::has_settled() const {
  return game().over() && view_.flourishes().since_end() >= result_delay;
}

// On an upright screen the result takes room from the board, so it waits until the blast has been seen.
float PlayScreen::result_age() const {
  return game().over() ? view_.flourishes().since_end() - (ui_.upright() ? result_delay : 0) : -1;
}

void PlayScreen::sum_up() {
  score_ = score_of(game());
  if (game().phase() == Phase::lost) chances_ = work_out_chances(game().sight());
}

void PlayScreen::make(const Move& move) {
  const bool starting = game().phase() == Phase::ready;
  const Outcome outcome = session_.apply(move.kind, move.cell);
  if (!outcome.accepted()) return;
  view_.show(ui_, game(), outcome, session_.bomb());
  follow_hint(outcome);
  hint_priced_ = false;
  if (starting) hands_.cursor = outcome.cell;
  if (game().phase() == Phase::won) view_.show_all();
  if (game().over()) sum_up();
}

// Once, as a game starts or is taken up again.
void PlayScreen::make_cells_playable() {
  if (game().phase() != Phase::playing || !ui_.active() || std::exchange(playable_, true)) return;
  const float width = view_.area_of(hands_.cursor).w;
  const bool cramped = ui_.input.device() == Device::touch && width < cramped_cell;
  view_.close_in(hands_.cursor, cramped ? finger_cell : width < legible_cell / 2 ? legible_cell : 0);
}

// A hint stays while the player is carrying it out. Its flags are optional once its ground is dug.
void PlayScreen::follow_hint(const Outcome& outcome) {
  if (!hint_ || outcome.effect == Outcome::Effect::hinted || outcome.effect == Outcome::Effect::wasted)
    return;
  const bool had_safe = !hint_->safe.empty();
  const auto done =
      std::erase_if(hint_->safe, [this](Cell cell) { return game().cover(cell) == Game::Cover::open; }) +
      std::erase_if(hint_->mines, [this](Cell cell) { return game().cover(cell) == Game::Cover::flag; });
  const bool follows = done > 0 || std::ranges::contains(hint_->safe, outcome.cell);
  if (!follows || game().over() || (had_safe ? hint_->safe : hint_->mines).empty()) hint_.reset();
}

void PlayScreen::ask_for_hint() {
  // A second press, since a dialog would hide the board while the server's clock runs.
  if (session_.ranked.in_hand() && game().hints() == 0 && !std::exchange(hint_priced_, true)) return;
  if (!hint_) {
    const Hint found = find_hint(game(), hands_.cursor);
    make({Move::Kind::hint, hands_.cursor});
    // Never one that went uncounted.
    if (game().hints() == 0) return;
    hint_ = found;
  }
  view_.close_in(hint_->focus(), view_.area_of(hint_->focus()).w < legible_cell * 0.75f ? legible_cell : 0);
  if (hint_->numbers.size() <= 2)
    for (const Cell number : hint_->numbers) view_.reveal(number);
  view_.reveal(hint_->focus());
  // Never on a bomb, where a habit of pressing Dig next would end the game.
  hands_.cursor = hint_->safe.empty() ? hint_->numbers.front() : hint_->focus();
}

// One thing at a time, until the player has done it once.
std::string PlayScreen::advice() const {
  if (hint_) return hint_text(ui_.tr, game(), *hint_);
  if (hint_priced_) return ui_.tr("mines.ranked.hint");
  const Device device = ui_.input.device();
  const std::string_view way = device == Device::mouse ? "mouse" : device == Device::touch ? "touch" : "keys";
  std::string_view topic = "controls";
  if (game().phase() == Phase::ready) {
    topic = game().setup().start != no_cell ? "marked_start" : "start";
  } else if (hands_.flagging && way != "keys") {
    topic = "flagging";
  } else if (view_.pans() && way != "keys" && !session_.knows(Lesson::pan)) {
    topic = "pan";
  } else if (!session_.knows(Lesson::flag)) {
    topic = "flag";
  } else if (!session_.knows(Lesson::chord) && can_chord(game())) {
    topic = "chord";
  }
  if (session_.ranked.in_hand() && (topic == "controls" || game().moves().size() == 1))
    return ui_.tr("mines.ranked.advice");
  return ui_.tr.entry(
      "mines.advice", topic, way,
      {{"dig", ui::action_label(ui_, actions::dig)}, {"flag", ui::action_label(ui_, actions::flag)}});
}

void PlayScreen::draw_board() {
  Markings markings{
      .veiled = game().phase() == Phase::playing && (session_.overlay != Overlay::closed || !ui_.active()),
      .hint = hint_ ? &*hint_ : nullptr,
      .chances = chances_ ? &*chances_ : nullptr,
      .figures = figures_,
      .shown = (view_.flourishes().since_end() - result_delay) / result_entrance};
  hands_.mark(ui_, markings);
  if (game().over()) markings.hovered = no_cell;
  tense_ = !markings.pressed.empty();
  view_.draw(ui_, game(), session_.bomb(), markings);
}

void PlayScreen::draw_top(const Layout& layout) {
  const ui::Translator& tr = ui_.tr;
  const bool focusable = announced_;
  if (ui::action_button(ui_, "menu", layout.menu, actions::menu,
                        {.icon = icons::menu,
                         .tooltip = tr("action.mines.menu.name"),
                         .last_resort = true,
                         .focusable = focusable}))
    session_.open(Overlay::menu);
  const ui::Button boards{.text = layout.roomy() ? tr("mines.boards") : "",
                          .icon = icons::plot,
                          .tooltip = layout.roomy() ? "" : tr("mines.boards"),
                          .last_resort = true,
                          .focusable = focusable};
  if (ui::action_button(ui_, "boards", layout.boards, actions::boards, boards))
    session_.open(Overlay::boards);
  if (layout.roomy() && ui::button(ui_, "daily", layout.daily,
                                   {.icon = icons::calendar,
                                    .tooltip = tr("mines.daily"),
                                    .last_resort = true,
                                    .focusable = focusable}))
    session_.open(Overlay::daily);
  if (session_.career.daily(ui::today(ui_)) == nullptr && session_.career.statistics().won > 0 &&
      game().phase() != Phase::playing)
    ui::badge(ui_, (layout.roomy() ? layout.daily : layout.menu).at(1, 0) + Vec2{-6, 6}, "!");

  const ui::Interaction face = ui_.interact("face", layout.face, {.focusable = false});
  const art::Mood mood = tense_ ? art::Mood::tense : hint_ ? art::Mood::thinking : usual_mood(ui_, game());
  draw_face(ui_, layout.face, mood, face.lit, face.sunk);
  const ui::Binding keys = ui_.settings.binding(actions::again);
  const std::string& key = keys[ui_.input.device() == Device::gamepad ? ui::pad_slot : 0];
  if (by_keys() && ui_.active() && !game().over() && !key.empty())
    ui::control_cap(ui_, layout.face.at(0.5f, 1), key);
  ui::tooltip(ui_, face, layout.face, tr("action.mines.again.name"));
  if (face.activated || (!shows_result() && ui_.take(actions::again))) session_.play_again();
}

void PlayScreen::draw_note(const Layout& layout) {
  Rect area = layout.note;
  const ui::Label style{
      .size = layout.roomy() || (ui_.upright() && area.h > 100 * ui_.text_scale()) ? 16 : size::small_text,
      .align = ui::Align::centre};
  if (layout.roomy() && area.h > 230) {
    const Rect tiles = area.cut_bottom(56, size::gap);
    const BestTime* const best = game().setup().origin == Setup::Origin::free
                                     ? session_.career.best_time(game().setup().plan, false)
                                     : nullptr;
    ui::figure_tile(ui_, tiles.column(0, 2, size::gap), best != nullptr ? time_text(ui_.tr, best->ms) : "–",
                    ui_.tr("mines.best_time"));
    ui::figure_tile(ui_, tiles.column(1, 2, size::gap), ui_.tr.amount(session_.career.statistics().streak),
                    ui_.tr("mines.streak"));
  }
  const std::string text = advice();
  area = layout.roomy() ? ui::well(ui_, area) : ui::card(ui_, area).inset(-2, -3);
  const float words = ui::text_height(ui_, text, area.w, style) + size::gap;
  if (const float portrait = std::min(hint_ ? 72.f : 150, area.h - words); portrait >= 64) {
    area = area.centred({area.w, portrait + words});
    ui_.canvas.icon(hint_ || hint_priced_       ? icons::bulb
                    : session_.ranked.in_hand() ? icons::trophy
                                                : art::barriguinha,
                    area.cut_top(portrait));
  }
  ui::paragraph(ui_, "advice", area, text, style);
}

void PlayScreen::draw_tools(const Layout& layout) {
  const ui::Translator& tr = ui_.tr;
  const auto named = [](Rect area, const std::string& name) {
    return area.w > 2 * size::control ? name : "";
  };
  const bool playing = game().phase() == Phase::playing;
  const ui::Button hint{.text = named(layout.hint, tr("mines.hint")),
                        .icon = icons::bulb,
                        .look = hint_priced_ ? ui::Look::danger : ui::Look::plain,
                        .enabled = playing,
                        .tooltip = tr("mines.hint.tip"),
                        .silent = true,
                        .focusable = false};
  if (ui::action_button(ui_, "hint", layout.hint, actions::hint, hint)) ask_for_hint();
  const ui::Button mode{
      .text = named(layout.mode, tr(hands_.flagging ? "mines.mode.flag" : "mines.mode.dig")),
      .icon = hands_.flagging ? icons::flag : icons::spade,
      .look = hands_.flagging ? ui::Look::accent : ui::Look::plain,
      .tooltip = tr("mines.mode.tip"),
      .focusable = false};
  if (ui::button(ui_, "mode", layout.mode, mode)) hands_.flagging = !hands_.flagging;
}

void PlayScreen::announce() {
  announced_ = true;
  ui_.set_focus("again");
  if (chances_) {
    const Cell blast = game().blasted().front();
    const auto from_blast = [&](Cell cell) { return game().field().distance(blast, cell); };
    view_.take_in(blast, chances_->safe.empty() ? blast : std::ranges::min(chances_->safe, {}, from_blast));
  }
  if (chances_ || session_.career.set_best_time()) ui_.play(chances_ ? sounds::laugh : sounds::best_time);
}

void PlayScreen::draw_result(const Layout& layout) {
  const float entered = result_age() / result_entrance;
  const auto fade = ui_.canvas.faded(entered);
  const auto slide = ui_.canvas.placed({0, 24 * (1 - gfx::overshoot(entered)) * ui_.motion()});
  const bool before = figures_;
  result_panel(session_, layout, score_, chances_ ? &*chances_ : nullptr, figures_);
  if (figures_ && !before) view_.close_in(game().blasted().front(), legible_cell);
}

void PlayScreen::frame() {
  ui_.begin_layer("mines.board");

  if (ui_.active()) session_.run_clock(ui_.seconds());
  const Layout layout = lay_out(ui_, game().field(), shows_result());
  view_.update(ui_, game(), layout.board);
  if (const std::optional<Move> move = hands_.read(ui_, game(), view_, layout.board)) make(*move);
  make_cells_playable();
  if (view_.pans() && ui_.pressed_within(layout.board) && ui_.input.pointer().dragged)
    session_.learn(Lesson::pan);
  // A hand that is still digging must not press Play again.
  if (has_settled() && !announced_ && ui_.in_lull() && ui_.input.pressed().empty()) announce();
  // Keys can look over a finished board, and these lead back from it.
  if (announced_ && by_keys() && (ui_.take(ui::Step::back) || ui_.take(ui::Step::confirm)))
    ui_.set_focus("again");

  draw_meadow(ui_);
  draw_board();

  draw_gauges(ui_, layout, game(), session_.career.clock_ms(), session_.bomb());
  zoom_controls(ui_, layout, view_, by_keys() ? hands_.cursor : no_cell, !shows_result());
  if (shows_result()) {
    draw_result(layout);
  } else {
    draw_note(layout);
    draw_tools(layout);
  }
  draw_top(layout);
  hands_.draw_hold(ui_);
  if (ui_.take(ui::Step::back)) session_.open(Overlay::menu);
}

Json PlayScreen::inspect() const {
  const Field& field = game().field();
  const auto place = [&](Cell cell) {
    const Vec2 at = view_.area_of(cell).centre() / ui_.units_per_point();
    return Json::object({{"column", field.column(cell)}, {"row", field.row(cell)}, {"x", at.x}, {"y", at.y}});
  };
  std::vector<std::string> rows(field.height(), std::string(field.width(), '-'));
  for (const Cell cell : field.cells()) {
    const Game::Cover cover = game().cover(cell);
    rows[field.row(cell)][field.column(cell)] = cover == Game::Cover::open
                                                    ? static_cast<char>('0' + game().board().number(cell))
                                                : cover == Game::Cover::flag ? 'F'
                                                                             : '#';
  }
  Json json = Json::object({{"phase", phase_ids[static_cast<int>(game().phase())]},
                            {"mines_left", game().mines_left()},
                            {"clock_ms", session_.career.clock_ms()},
                            {"moves", game().moves().size()},
                            {"hints", game().hints()},
                            {"no_guess", game().is_no_guess()},
                            {"cursor", place(hands_.cursor)},
                            {"cell_size", view_.area_of(hands_.cursor).w / ui_.units_per_point()},
                            {"turned", view_.plot().turned()},
                            {"settled", !view_.busy()},
                            {"flagging", hands_.flagging},
                            {"note", chances_ ? verdict_text(ui_.tr, game(), *chances_) : advice()}});
  Json& seen = json.set("rows", Json::array());
  for (const std::string& row : rows) seen.push(row);
  return json;
}

}  // namespace qm::mines
