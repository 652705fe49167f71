#include "games/farm/view/day/day_screen.hpp"

#include "audio/mixer.hpp"
#include "core/hash.hpp"
#include "games/farm/view/actions.hpp"
#include "games/farm/view/art/items.hpp"
#include "games/farm/view/art/scenery.hpp"
#include "games/farm/view/day/board_view.hpp"
#include "games/farm/view/day/hints.hpp"
#include "games/farm/view/day/summary.hpp"
#include "games/farm/view/sounds.hpp"
#include "games/farm/view/widgets.hpp"
#include "ui/buttons.hpp"
#include "ui/icons.hpp"
#include "ui/panels.hpp"

namespace qm::farm {
namespace {

// Long enough to find the circle, when the mouse happens to be over the board already.
constexpr float least_wait_seconds = 0.35f;

constexpr float dusk_seconds = 0.9f;
constexpr double last_gasp_seconds = 3;

int hoe_metal(const Story& story) {
  const auto owns = [&story](std::string_view id) { return story.level(*find_upgrade(id)) > 0; };
  return owns("steel_hoe") + owns("gold_hoe");
}

}  // namespace

DayScreen::DayScreen(Session& session)
    : session_(session),
      ui_(session.shell.ui),
      field_(session.story.field()),
      place_(session.story.state().place),
      number_(session.story.day_number()),
      coins_at_dawn_(session.story.state().coins),
      best_day_coins_(session.story.state().lifetime.best_day_coins),
      steering_(day().farmer.position),
      effects_(ui_) {
  coins_shown_.jump_to(coins_at_dawn_ + day().summary.coins);
  if (day().tick == 0) effects_.announce(ui_.tr("farm.day.number", {{"day", ui_.tr.amount(number_)}}));
}

const DayState& DayScreen::day() const {
  const Story& story = session_.story;
  return (story.day() != nullptr ? story.day() : story.last_day())->state();
}

DayScreen::Request DayScreen::frame() {
  ui_.begin_layer("farm.day");
  const DayLayout layout(ui_);
  // Turning a phone or resizing the window stops the clock, as a pause does.
  if (std::exchange(board_, layout.board) != layout.board) wait_for_player();
  const bool over = session_.story.day() == nullptr;
  ui_.mixer.play_tune(day().boss && !over ? &sounds::boss_tune : &sounds::day_tune);
  if (!over) play(layout);
  if (ui_.active() || over) effects_.advance(ui_.seconds(), layout);

  draw_field(layout);
  const Vec2 purse_icon = draw_figures(layout);
  draw_hint(layout);
  if (ui_.active()) effects_.draw_overlay(layout, purse_icon);
  const ui::Button pause_button{
      .icon = ui::icons::pause, .key = "Escape", .pad = "PadStart", .focusable = false};
  const bool pause = ui::button(ui_, "pause", layout.pause, pause_button) || ui_.take(actions::pause) ||
                     (ui_.active() && ui_.input.lost_focus());
  if (!over) return pause ? Request::pause : Request::none;

  since_end_ += ui_.seconds();
  if (since_end_ < dusk_seconds) return Request::none;
  const SummaryChoice choice = draw_summary(
      ui_, {day(), number_, place_, day().summary.coins > best_day_coins_ && number_ > 1, ending_},
      session_.story);
  return choice == SummaryChoice::shed       ? Request::shed
         : choice == SummaryChoice::next_day ? Request::next_day
                                             : Request::none;
}

void DayScreen::wait_for_player() {
  waiting_ = true;
  waited_ = 0;
}

void DayScreen::play(const DayLayout& layout) {
  if (!ui_.active() || ui_.input.lost_focus()) return wait_for_player();
  using Presence = Steering::Presence;
  const Presence presence = steering_.read(ui_, layout);
  if (waiting_) {
    waited_ += ui_.seconds();
    waiting_ = presence == Presence::away || (presence == Presence::hovering && waited_ < least_wait_seconds);
    if (waiting_) return;
    if (day().tick == 0) ui_.play(sounds::day_start);
  }
  unspent_ += ui_.seconds();
  while (unspent_ >= tick_seconds && !day().over) tick();
  if (day().over) finish();
}

void DayScreen::tick() {
  unspent_ -= tick_seconds;
  const double before = std::ceil(day().stamina);
  effects_.react(day(), session_.story.step(steering_.take_command()));
  const double left = std::ceil(day().stamina);
  if (left < before && left <= last_gasp_seconds && left > 0) ui_.play(sounds::tick);
}

void DayScreen::finish() {
  const Outcome ended = session_.story.end_day();
  if (!session_.commit(ended)) return;
  ending_ = *ended;
  ui_.play(sounds::day_end);
  if (day().stamina <= 0) effects_.announce(ui_.tr("farm.day.over"));
}

void DayScreen::draw_field(const DayLayout& layout) {
  const art::FieldScene scene{.biome = biomes[field_.biome].id,
                              .hue_shift = field_.hue_shift / 360.f,
                              .seed = static_cast<std::uint32_t>(place_.field),
                              .size = ui_.screen().size(),
                              .board = layout.board,
                              .plots_per_side = day().setup.grid};
  const std::string name =
      "farm.field." +
      std::to_string(Hasher().add(scene.biome, scene.hue_shift, scene.seed, scene.plots_per_side).value());
  const Vec2 shake = ui_.active() ? effects_.shake() : Vec2{};
  ui_.canvas.layer(
      name, ui_.screen(), [&scene](Painter& painter) { art::paint_field(painter, scene); }, shake);

  const auto on_board = ui_.canvas.placed(layout.board.origin() + shake, layout.scale());
  const BoardMoment now{day(), day().over ? 1 : clamp01(unspent_ / tick_seconds), steering_.cursor(),
                        layout.lettering};
  effects_.draw_ground();
  if (!day().over) draw_circle_ground(ui_, now);
  draw_board(ui_, now);
  if (!day().over) draw_circle(ui_, now, hoe_metal(session_.story));
  effects_.draw_air();
}

void DayScreen::draw_stamina(Rect area) {
  const double left = std::max(0.0, day().stamina);
  const bool gasping = left < last_gasp_seconds;
  const float beat = gasping && !day().over ? std::fmod(left, 1.0) * ui_.motion() : 0;
  const Rect heart = Rect::around(area.at(0, 0.5f) + Vec2{20, 0}, {44, 44});
  area.cut_left(24);
  const Colour colour =
      mix(gasping ? palette::tomato : palette::pig, palette::paper, effects_.coffee_pulse() * 0.6f);
  ui::progress_bar(ui_, area.inset(0, 3), left / day().setup.stats.stamina, colour);
  ui_.canvas.icon(art::stamina, heart, {.stretch = Vec2{1, 1} * (1 + 0.3f * beat * beat)});
  ui_.canvas.icon(art::coffee_cup, heart.moved({36, -4}).inset(6),
                  {.tint = palette::white.faded(2 * effects_.coffee_pulse())});
  const gfx::TextStyle style{size::heading_text, Face::display, palette::paper, palette::ink,
                             gfx::Align::right};
  ui_.canvas.text(ui_.tr("number.seconds", {{"n", ui_.tr.tenths(left)}}), area.at(1, 0.5f) - Vec2{14, 0.5f},
                  style);
}

// Gives the place that coins fly to.
Vec2 DayScreen::draw_figures(const DayLayout& layout) {
  draw_stamina(layout.stamina);
  field_card(ui_, layout.field, field_, place_, day().progress());
  Rect calendar = ui::card(ui_, layout.day).inset(-4, -2);
  if (calendar.w > 120)
    ui_.canvas.icon(art::sun, calendar.cut_left(calendar.h, 4), {.rotation = ui_.sway_time() * 0.2f});
  ui::label(ui_, calendar, ui_.tr("farm.day.number", {{"day", ui_.tr.amount(number_)}}),
            {.face = Face::display, .align = ui::Align::centre});
  const double coins = coins_shown_.follow(coins_at_dawn_ + day().summary.coins, ui_.seconds());
  return purse(ui_, layout.coins, art::coin, coins, effects_.purse_pulse());
}

void DayScreen::draw_hint(const DayLayout& layout) {
  std::string hint = ui_.active() ? day_hint(ui_, session_.story.state(), day()) : "";
  if (hint.empty() && ui_.active() && waiting_ && waited_ > 1.5f) hint = moving_instructions(ui_);
  // One hint leaves before the next arrives.
  float& shown = ui_.remembered("hint", "shown");
  shown = gfx::approach(shown, !hint.empty() && hint == hint_ ? 1.f : 0.f, 14, ui_.seconds());
  if (shown < 0.02f) hint_ = hint;
  if (hint_.empty()) return;
  const auto fade = ui_.canvas.faded(shown * 1.05f);
  grandpa_says(ui_, layout.hint.moved({0, 16 * (1 - shown) * ui_.motion()}), hint_);
}

}  // namespace qm::farm
