#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <bitset>

#include "games/farm/rules/staging.hpp"

namespace qm::farm {
namespace {

DaySetup any_setup() {
  StoryState story{.seed = *rc::gen::arbitrary<std::uint64_t>(), .days = 9};
  story.place.field = *rc::gen::inRange(0, 9);
  story.progress = field_goal(story.place) - *rc::gen::inRange(0, 3);
  for (const Upgrade& each : all_upgrades())
    story.levels[each] = *rc::gen::inRange(0, std::min(each.top_level, 6) + 1);
  DaySetup setup = plan_day(story);
  setup.stats.stamina = std::min(setup.stats.stamina, 15.0);
  return setup;
}

// A hand that jumps about, lingers and mashes.
Command flail(Random& random, Command last) {
  if (random.chance(0.1)) last.stomp = !last.stomp;
  if (random.chance(0.95)) return last;
  const float x = random.range(-50, 610);
  return Command::at({x, random.range(-50, 610)}, last.stomp);
}

bool is_sound(const DayState& day) {
  std::bitset<std::size_t{largest_grid} * largest_grid> plots;
  for (const Plant& plant : day.plants) {
    if (plots[plant.plot] || plant.health <= 0 || plant.health > plant.max_health) return false;
    plots[plant.plot] = true;
  }
  const auto on_board = [](const Coin& coin) {
    return coin.value > 0 && board_area.inset(-1).contains(coin.position);
  };
  const bool carried_by_ants =
      day.over || std::ranges::count(day.coins, Coin::State::carried, &Coin::state) ==
                      std::ranges::count(day.ants, true, &Ant::laden);
  return std::ranges::all_of(day.coins, on_board) && carried_by_ants && std::ssize(day.coins) <= max_coins &&
         std::ssize(day.ants) <= max_ants && day.stamina >= 0 && day.plague.drained <= 0.5 + 1e-9;
}

// Coins that the event brought into the world.
double minted(const DayState& day, const DayEvent& event) {
  if (event.kind == Kind::pulled) return systems::yield(day, type_of(event.plant).coins, event.by);
  return event.kind == Kind::boss_defeated ? systems::yield(day, 25 * type_of(event.plant).coins, event.by)
                                           : 0;
}

RC_GTEST_PROP(AnyDay, StaysSoundAndAccountsForEveryCoinAndPlant, ()) {
  Day day(any_setup());
  const DayState& state = day.state();
  Random hand(state.setup.seed, 1);
  double coins = 0;
  auto standing = std::ssize(state.plants);
  for (Command command; !day.over(); command = flail(hand, command)) {
    for (const DayEvent& event : day.step(command)) {
      coins += minted(state, event);
      standing +=
          (event.kind == Kind::spawned) - (event.kind == Kind::pulled || event.kind == Kind::crowded_out);
    }
    if (!is_sound(state) || standing != std::ssize(state.plants))
      RC_FAIL("tick " + std::to_string(state.tick));
  }
  RC_ASSERT(std::abs(state.summary.coins + state.summary.coins_lost() - coins) <= coins * 1e-9);
}

RC_GTEST_PROP(AnyDay, GoesOnAlikeFromACopy, ()) {
  Day day(any_setup());
  Random hand(1, 1);
  Command command;
  for (int i = *rc::gen::inRange(0, 400); i > 0; --i) day.step(command = flail(hand, command));
  Day copy = day;
  while (!day.over()) {
    day.step(command = flail(hand, command));
    copy.step(command);
  }
  RC_ASSERT(copy.hash() == day.hash());
}

}  // namespace
}  // namespace qm::farm
