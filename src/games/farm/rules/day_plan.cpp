#include "core/maths.hpp"
#include "games/farm/rules/story.hpp"

namespace qm::farm {
namespace {

constexpr int earliest_first_infestation = 3;
constexpr int latest_first_infestation = 6;
// As shares of the day's stamina: late enough for a warning, early enough for the whole surge.
constexpr float earliest_start = 0.25f;
constexpr float latest_start = 0.4f;

constexpr int first_large_field = 2;
constexpr double large_boss_health = 1.4;

constexpr InfestationPlan kings_plan{.kind = PlantKind::toadstool,
                                     .start_tick = ticks(3),
                                     .health_factor = 2,
                                     .seeds = 5,
                                     .rounds = 3,
                                     .king = true};

bool is_infested(const StoryState& story, const Stats& stats, Random& random) {
  const bool unlucky = random.chance(stats.infestation_chance);
  if (story.lifetime.infestations > 0) return unlucky;
  // From that day on, in case the player leaves the field before it begins.
  Random first = Random::named(story.seed, "first infestation");
  return story.days + 1 >= first.between(earliest_first_infestation, latest_first_infestation);
}

void plan_infestation(DaySetup& setup, Place place, Random& random) {
  InfestationPlan plan;
  plan.kind = static_cast<PlantKind>(random.weighted(setup.mix.values));
  plan.start_tick = maths::round_to_int(setup.stats.stamina * ticks_per_second *
                                        random.range(earliest_start, latest_start));
  if (place.field >= first_large_field && random.chance(0.5)) {
    setup.grid = large_grid;
    plan.health_factor = large_boss_health;
    plan.seeds *= 2;
  }
  setup.infestation = plan;
}

}  // namespace

DaySetup plan_day(const StoryState& story) {
  DaySetup setup{.seed = derive_seed(story.seed, "day", story.days + 1),
                 .stats = compute_stats(story.levels, story.place),
                 .mix = field_at(story.seed, story.place.field).mix,
                 .toughness = health_multiplier(story.place, 0),
                 .goal = field_goal(story.place),
                 .progress = story.progress};
  Random random = Random::named(setup.seed, "plan");
  if (story.king_awaits()) {
    setup.grid = largest_grid;
    setup.infestation = kings_plan;
  } else if (is_infested(story, setup.stats, random)) {
    plan_infestation(setup, story.place, random);
  }
  return setup;
}

}  // namespace qm::farm
