#include "games/farm/view/day/day_screen.hpp"

#include "games/farm/view/art/items.hpp"
#include "games/farm/view/day/hints.hpp"
#include "games/farm/view/day/summary.hpp"
#include "games/farm/view/sounds.hpp"
#include "games/farm/view/widgets.hpp"
#include "ui/panels.hpp"

namespace qm::farm {
namespace {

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
      clock_(ui_, day(), DayClock::Start::on_arrival),
      view_(ui_, field_, place_.field, hoe_metal(session.story)) {
  coins_shown_.jump_to(coins_at_dawn_ + day().summary.coins);
  if (day().tick == 0) view_.effects.announce(ui_.tr("farm.day.number", {{"day", ui_.tr.amount(number_)}}));
}

const DayState& DayScreen::day() const {
  const Story& story = session_.story;
  return (story.day() != nullptr ? story.day() : story.last_day())->state();
}

DayScreen::Request DayScreen::frame() {
  ui_.begin_layer("farm.day");
  const DayLayout layout(ui_);
  Story& story = session_.story;
  clock_.run(layout, day(), [&](Command command) { view_.effects.react(day(), story.step(command)); });
  if (day().over && story.day() != nullptr) finish();

  view_.draw(layout, {day(), clock_.blend(), clock_.cursor(), clock_.waiting()});
  const Vec2 purse_icon = draw_figures(layout);
  const std::string hint = day_hint(ui_, story.state(), day());
  view_.draw_hint(layout.hint, hint.empty() && clock_.kept_waiting() ? moving_instructions(ui_) : hint);
  if (ui_.active()) view_.effects.draw_overlay(layout, purse_icon);
  const bool pause = view_.asks_for_pause(layout.pause);
  if (!day().over) return pause ? Request::pause : Request::none;

  if (!view_.dusk_has_fallen()) return Request::none;
  const SummaryChoice choice = draw_summary(
      ui_, {day(), number_, place_, day().summary.coins > best_day_coins_ && number_ > 1, ending_}, story);
  return choice == SummaryChoice::shed       ? Request::shed
         : choice == SummaryChoice::next_day ? Request::next_day
                                             : Request::none;
}

void DayScreen::finish() {
  const Outcome ended = session_.story.end_day();
  if (!session_.commit(ended)) return;
  ending_ = *ended;
  ui_.play(sounds::day_end);
  if (day().stamina <= 0) view_.effects.announce(ui_.tr("farm.day.over"));
}

// Gives the place that coins fly to.
Vec2 DayScreen::draw_figures(const DayLayout& layout) {
  view_.draw_stamina(layout.stamina, day());
  field_card(ui_, layout.card, field_, place_, day().progress());
  title_card(ui_, layout.day, art::sun, ui_.tr("farm.day.number", {{"day", ui_.tr.amount(number_)}}),
             ui_.sway_time() * 0.2f);
  const double coins = coins_shown_.follow(coins_at_dawn_ + day().summary.coins, ui_.seconds());
  return purse(ui_, layout.coins, art::coin, coins, view_.effects.purse_pulse());
}

}  // namespace qm::farm
