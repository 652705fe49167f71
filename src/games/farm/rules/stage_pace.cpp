#include "games/farm/rules/stage_pace.hpp"

#include <algorithm>

#include "core/maths.hpp"
#include "games/farm/rules/day.hpp"
#include "games/farm/rules/stage_run.hpp"

namespace qm::farm {
namespace {

// Plants in the stomp's reach, for each plot that it covers, when it is aimed at a patch.
constexpr double crowding = 0.7;
constexpr double seconds_between_patches = 0.36;
// Of the plants that have sprouted, those that are worth the walk.
constexpr double reachable_share = 0.95;
// Of the other kinds in a patch, those that aiming at the wanted one avoids.
constexpr double focus = 0.22;
// Coins banked for each one that the pulled plants are worth: the stomp's bonus, less what is dropped.
constexpr double takings = 1.2;
// Golden plants are few and rich, so a mission counts on only so much of their worth.
constexpr double trust_in_gold = 0.6;
// Of the time, what is spent on the boss and not on reaching it.
constexpr double time_on_boss = 0.94;
// The tougher its plague, the less of a boss's health that takes. For each point of a plant's health:
constexpr double plague_drag = 0.014;

struct Demand {
  int stage;
  double share;
};
constexpr auto demands = std::to_array<Demand>({{1, 0.5}, {20, 0.6}, {45, 0.92}, {80, 1}, {300, 1.04}});
// Each field starts this much easier than it ends.
constexpr double breather = 0.1;

double demand(int number) {
  const auto next = std::ranges::upper_bound(demands, number, {}, &Demand::stage);
  const Demand& last = *(next - 1);
  const double rise = next == demands.end()
                          ? 0
                          : (next->share - last.share) * (number - last.stage) / (next->stage - last.stage);
  const double along_field = (number - 1) % stages_per_field / (stages_per_field - 1.0);
  return (last.share + rise) * (1 + breather * (along_field - 0.5));
}

double share_asked(const Stage& stage) {
  double share = demand(stage.number);
  for (const Twist* twist : stage.twists) share *= twist->pace;
  return share;
}

double brisk_seconds(const Stats& stats) { return stats.stamina * (100 - star_percents.back()) / 100; }

// With the stomp held.
double damage_per_second(const Stats& stats) {
  const double blows = stats.stomp_damage() / stats.stomp_cooldown + stats.damage / stats.strike_interval;
  return blows * (1 + stats.crit_chance * (critical_factor - 1));
}

// Plants of this health that the hoe gets through, if they are this share of those in its reach.
double work_done(const DaySetup& setup, double health, double share) {
  const Stats& stats = setup.stats;
  const double reach_in_plots = stats.stomp_radius() * usual_grid / board_size + 0.2;
  const double patch = share * crowding * maths::pi * reach_in_plots * reach_in_plots;
  const double blows = health * setup.toughness / damage_per_second(stats);
  return patch * brisk_seconds(stats) / (std::max(blows, stats.stomp_cooldown) + seconds_between_patches);
}

double supply(const Stats& stats) {
  return reachable_share * (first_plants + stats.spawn_rate * brisk_seconds(stats));
}

// The lesser of the two, with the corner between them rounded.
double bottleneck(double a, double b) { return a * b / std::sqrt(a * a + b * b); }

double harvest(const DaySetup& setup) {
  return bottleneck(supply(setup.stats), work_done(setup, setup.mean(&PlantType::health), 1));
}

double harvest_of(const DaySetup& setup, PlantKind kind) {
  const double chance = setup.chance_of(kind);
  const double own = type_of(kind).health;
  const double usual = setup.mean(&PlantType::health);
  // Tougher plants fill the board unless they are pulled too; weaker ones fall by the way.
  const double health = own + (usual - own) * (usual > own ? 0.5 : 0.15);
  return bottleneck(supply(setup.stats) * chance, work_done(setup, health, chance + focus * (1 - chance)));
}

double coins_per_plant(const DaySetup& setup) {
  const double gold = setup.stats.golden_chance * type_of(PlantKind::golden).coins;
  return takings * (setup.mean(&PlantType::coins) - (1 - trust_in_gold) * gold);
}

// To a figure that reads well: fives from 30 on, tens from 100.
int rounded(double amount) {
  const int step = amount < 30 ? 1 : amount < 100 ? 5 : 10;
  return std::max(1, maths::round_to_int(amount / step)) * step;
}

}  // namespace

int mission_target(const Stage& stage) {
  const DaySetup& setup = stage.setup;
  const double share = share_asked(stage);
  switch (stage.mission.kind) {
    case Mission::Kind::plants: return rounded(share * harvest(setup));
    case Mission::Kind::one_kind: return rounded(share * harvest_of(setup, stage.mission.plant));
    case Mission::Kind::coins: return rounded(share * harvest(setup) * coins_per_plant(setup));
    case Mission::Kind::boss: break;
  }
  return 1;
}

double boss_health_factor(const Stage& stage) {
  const DaySetup& setup = stage.setup;
  const int ticks_away = setup.infestation->start_tick + (setup.infestation->rounds - 1) * leap_ticks;
  const double seconds = brisk_seconds(setup.stats) - ticks_away / double{ticks_per_second};
  const double health = demand(stage.number) * seconds * damage_per_second(setup.stats) * time_on_boss;
  const PlantKind kind = setup.infestation->kind;
  return health / (1 + plague_drag * type_of(kind).health) / (boss_base_health(kind) * setup.toughness);
}

}  // namespace qm::farm
