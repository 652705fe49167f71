#include "games/mines/view/board/replay_screen.hpp"

#include "games/mines/view/art/icons.hpp"
#include "games/mines/view/board/result_panel.hpp"
#include "ui/buttons.hpp"
#include "ui/fields.hpp"
#include "ui/icons.hpp"
#include "ui/lists.hpp"
#include "ui/text.hpp"

namespace qm::mines {
namespace {

namespace size = ui::size;

constexpr float lead_in_ms = 600;
constexpr float travel_ms = 260;
constexpr float scrub_steps = 100;
constexpr std::array speeds{1.f, 2.f, 4.f, 8.f, 0.5f};

Setup with_its_board(const Game& game) {
  Setup setup = game.setup();
  setup.board = game.board();
  return setup;
}

}  // namespace

ReplayScreen::ReplayScreen(Session& session, const Game& recorded)
    : session_(session),
      ui_(session.ui),
      moves_(recorded.moves()),
      unplayed_(with_its_board(recorded)),
      game_(unplayed_),
      score_(score_of(game_)),
      view_(ui_, game_),
      ms_(-lead_in_ms) {}

float ReplayScreen::length_ms() const { return moves_.empty() ? 0 : moves_.back().ms; }

void ReplayScreen::run() {
  ms_ = std::min(length_ms(), ms_ + 1000 * ui_.seconds() * speeds[speed_]);
  const std::size_t before = game_.moves().size();
  for (std::size_t next = before; next < moves_.size() && static_cast<float>(moves_[next].ms) <= ms_;
       ++next) {
    view_.show(ui_, game_, game_.apply(moves_[next]), session_.bomb());
    view_.reveal(moves_[next].cell);
  }
  running_ = game_.moves().size() < moves_.size();
  if (game_.moves().size() == before) return;
  score_ = score_of(game_);
  hint_.reset();
  if (const Move& last = game_.moves().back(); last.kind == Move::Kind::hint)
    hint_ = find_hint(game_, last.cell);
}

void ReplayScreen::seek(float ms) {
  if (ms < ms_) game_ = unplayed_;
  ms_ = ms;
  for (std::size_t next = game_.moves().size();
       next < moves_.size() && static_cast<float>(moves_[next].ms) <= ms_; ++next)
    game_.apply(moves_[next]);
  score_ = score_of(game_);
  hint_.reset();
  view_.forget(game_);
}

// It waits at the last move, and arrives at the next just in time.
void ReplayScreen::draw_spade() {
  const std::size_t done = game_.moves().size();
  if (done == moves_.size()) return;
  const Move& next = moves_[done];
  const Move& last = moves_[done == 0 ? 0 : done - 1];
  const float journey = std::clamp<float>(next.ms - last.ms, 1, travel_ms);
  const Vec2 at = mix(view_.area_of(last.cell).centre(), view_.area_of(next.cell).centre(),
                      gfx::ease_in_out(1 - (next.ms - ms_) / journey));
  if (view_.cell_at(at) != no_cell || !view_.pans())
    ui_.canvas.icon(next.kind == Move::Kind::flag ? icons::flag : icons::spade,
                    Rect::around(at + Vec2{14, -14}, {40, 40}));
}

void ReplayScreen::draw_controls(const Layout& layout) {
  const ui::Translator& tr = ui_.tr;
  Rect note = sheet(ui_, layout, layout.note);
  const Rect track = note.cut_bottom(size::control);
  if (note.h >= 112 + 32) note = note.centred({note.w, 112 + 32});
  if (note.h < 112 || note.h >= 112 + 32)
    ui::figure(ui_, note.cut_top(32),
               tr("mines.replay.move",
                  {{"n", tr.amount(game_.moves().size())}, {"moves", tr.amount(moves_.size())}}),
               size::body_text, ui_.theme.ink);
  if (note.h >= 112) score_tiles(ui_, note, score_, true);

  // Whole steps, since a slider rounds whatever it is shown.
  float step = std::round(scrub_steps * clamp01(ms_ / std::max(1.f, length_ms())));
  if (ui::slider(ui_, "position", track, step, {0, scrub_steps, 1})) seek(length_ms() * (step / scrub_steps));
  const bool wordy = layout.hint.w > 2 * size::control;
  const ui::Button toggle{.text = wordy ? tr(running_ ? "mines.replay.pause" : "mines.replay.play") : "",
                          .icon = running_ ? ui::icons::pause : ui::icons::play,
                          .look = ui::Look::primary,
                          .preferred = true};
  if (ui::button(ui_, "run", layout.hint, toggle)) {
    running_ = !running_;
    if (game_.moves().size() == moves_.size()) seek(-lead_in_ms);
  }
  if (ui::button(ui_, "speed", layout.mode,
                 {.text = tr.decimal(speeds[speed_]) + "×", .tooltip = tr("mines.replay.speed")}))
    speed_ = (speed_ + 1) % std::ssize(speeds);
}

bool ReplayScreen::frame() {
  ui_.begin_layer("mines.replay");
  const Layout layout = lay_out(ui_, game_.field(), false);
  view_.update(ui_, game_, layout.board);
  if (running_ && ui_.active()) run();
  draw_meadow(ui_);
  view_.draw(ui_, game_, session_.bomb(), {.hint = hint_ ? &*hint_ : nullptr});
  draw_spade();
  draw_gauges(ui_, layout, game_, std::max(0, static_cast<int>(ms_)), session_.bomb());
  draw_face(ui_, layout.face, usual_mood(ui_, game_));
  if (layout.roomy())
    ui::signboard(ui_,
                  {layout.boards.x, layout.boards.y, layout.daily.right() - layout.boards.x, layout.boards.h},
                  ui_.tr("mines.replay"), ui_.theme.sign);
  if (!layout.roomy()) ui_.canvas.icon(icons::film, layout.boards.inset(4));
  draw_controls(layout);
  zoom_controls(ui_, layout, view_, no_cell, true);
  const bool leaving =
      ui::button(ui_, "back", layout.menu,
                 {.icon = ui::icons::back, .tooltip = ui_.tr("common.close"), .last_resort = true});
  return !leaving && !ui_.take(ui::Step::back);
}

Json ReplayScreen::inspect() const {
  return Json::object({{"moves", game_.moves().size()},
                       {"of", moves_.size()},
                       {"ms", ms_},
                       {"running", running_},
                       {"over", game_.over()}});
}

}  // namespace qm::mines
