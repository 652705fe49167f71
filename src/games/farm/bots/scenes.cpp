#include "games/farm/bots/scenes.hpp"

#include "games/farm/rules/story.hpp"

namespace qm::farm {

DaySetup busiest_setup(std::uint64_t seed) {
  StoryState story{.seed = seed, .place = {.field = kings_field}};
  story.progress = field_goal(story.place);
  for (const Upgrade& upgrade : all_upgrades())
    story.levels[upgrade] = upgrade.is_endless() ? 1 : upgrade.top_level;
  DaySetup setup = plan_day(story);
  constexpr double stomps_per_weed = 1.4;
  setup.toughness = setup.stats.stomp_damage() * stomps_per_weed / type_of(PlantKind::weed).health;
  // With a short reach, coins pile up.
  setup.stats.magnet_radius = Stats{}.magnet_radius;
  setup.mix[PlantKind::anthill] = 20;
  setup.infestation->start_tick = ticks(1);
  return setup;
}

}  // namespace qm::farm
