#include "games/farm/view/day/hints.hpp"

#include "games/farm/view/actions.hpp"
#include "ui/buttons.hpp"

namespace qm::farm {
namespace {

constexpr int stomps_to_learn = 3;
constexpr int days_of_coaching = 3;
constexpr int anthills_to_learn = 12;
constexpr std::size_t bare_board = 6;

std::string_view device_id(const ui::Ui& ui) {
  constexpr std::string_view ids[] = {"mouse", "keyboard", "touch", "gamepad"};
  return ids[static_cast<std::size_t>(ui.input.device())];
}

bool coins_lie_about(const DayState& day) {
  return std::ranges::any_of(day.coins, [](const Coin& coin) {
    return coin.state == Coin::State::resting && coin.age > ticks_per_second;
  });
}

}  // namespace

std::string moving_instructions(ui::Ui& ui) {
  std::string keys;
  for (const ui::Action& action : {actions::up, actions::left, actions::down, actions::right}) {
    keys += (keys.empty() ? "" : " ") + ui::action_label(ui, action);
  }
  return ui.tr.entry("farm.controls", device_id(ui), "move", {{"keys", keys}});
}

std::string stomping_instructions(ui::Ui& ui) {
  return ui.tr.entry("farm.controls", device_id(ui), "stomp",
                     {{"key", ui::action_label(ui, actions::stomp)}});
}

std::string starting_instructions(ui::Ui& ui) { return ui.tr.entry("farm.controls", device_id(ui), "start"); }

std::string newcomer_hint(ui::Ui& ui, const Career& career, const DayState& day) {
  if (!career.blank() || day.over) return {};
  if (day.summary.pulled.total() == 0) return moving_instructions(ui);
  return day.summary.stomps < stomps_to_learn ? stomping_instructions(ui) : "";
}

std::string day_hint(ui::Ui& ui, const StoryState& story, const DayState& day) {
  const Lifetime& lifetime = story.lifetime;
  if (day.over) return {};
  if (day.boss && day.boss->guards > 0 && lifetime.kings_defeated == 0) return ui.tr("farm.hint.guards");
  if (day.boss && lifetime.bosses_defeated == 0) return ui.tr("farm.hint.boss");
  if (lifetime.pulled.total() + day.summary.pulled.total() == 0) return moving_instructions(ui);
  if (lifetime.stomps + day.summary.stomps < stomps_to_learn) return stomping_instructions(ui);
  if (story.days < days_of_coaching && coins_lie_about(day)) return ui.tr("farm.hint.coins");
  if (!day.ants.empty() && lifetime.pulled[PlantKind::anthill] < anthills_to_learn)
    return ui.tr("farm.hint.ants");
  const bool unfertilised = story.place.harvest == 0 && day.setup.stats.spawn_rate == Stats{}.spawn_rate;
  if (unfertilised && story.days > 0 && day.plants.size() < bare_board) return ui.tr("farm.hint.bare");
  return {};
}

}  // namespace qm::farm
