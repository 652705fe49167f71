// Plants: where they sprout, and what follows when they are pulled.
#include <cstdint>

#include "core/maths.hpp"
#include "core/noise.hpp"
#include "games/farm/rules/systems.hpp"

namespace qm::farm::systems {
namespace {

constexpr int plots_drawn = 4;
// In board units, and board units a second: patches wander, so that no spot stays the best all day.
constexpr float patch_size = 330;
constexpr float patch_drift = 14;
// How far from its plot's centre a plant may stand, as a share of the plot.
constexpr float untidiness = 0.1f;
constexpr double rain_spawn_factor = 2.5;
constexpr int most_pieces = 5;

float fertility(const DayState& day, int plot) {
  const Vec2 drift{patch_drift * tick_seconds * day.tick, 0};
  return simplex_noise(static_cast<std::uint32_t>(day.setup.seed),
                       (day.plot_centre(plot) + drift) / patch_size);
}

int most_fertile_of_a_few(DayState& day, const std::vector<int>& plots) {
  int best = 0;
  float best_fertility = -2;
  for (int i = 0; i < plots_drawn; ++i) {
    const int plot = plots[day.random.spawns.below(static_cast<int>(plots.size()))];
    const float value = fertility(day, plot);
    if (value <= best_fertility) continue;
    best = plot;
    best_fertility = value;
  }
  return best;
}

void sprout_wild(DayState& day) {
  if (std::ssize(day.plants) >= scaled_to_board(day, day.setup.stats.max_plants)) return;
  const std::vector<int> plots = free_plots(day);
  if (plots.empty()) return;
  const int plot = most_fertile_of_a_few(day, plots);
  const auto usual = static_cast<PlantKind>(day.random.spawns.weighted(day.setup.mix.values));
  const bool golden = day.random.spawns.chance(day.setup.stats.golden_chance);
  sprout(day, golden ? PlantKind::golden : usual, plot, Plant::Role::wild, day.random.spawns);
}

void sip_coffee(DayState& day, Vec2 where) {
  const Stats& stats = day.setup.stats;
  // Sips such as 0.1 do not add up exactly; a drop in the bottom of the cup is no sip.
  constexpr double dregs = 1e-9;
  const double sip = std::min(stats.coffee_sip, stats.coffee_cap - day.summary.coffee_seconds);
  if (sip < dregs) return;
  day.stamina += sip;
  day.summary.coffee_seconds += sip;
  day.events.push_back({.kind = Kind::coffee, .position = where, .amount = sip});
}

void count_towards_goal(DayState& day) {
  if (day.summary.goal_reached || day.setup.progress >= day.setup.goal || day.progress() < day.setup.goal)
    return;
  day.summary.goal_reached = true;
  day.events.push_back({.kind = Kind::goal_reached, .position = day.farmer.position});
  call_all_coins(day);
}

void pull(DayState& day, const Plant& plant, Actor by) {
  const double base_coins = type_of(plant.kind).coins;
  const double value = capped(yield(day, base_coins, by) + plant.hoard);
  day.events.push_back({.kind = Kind::pulled,
                        .position = plant.position,
                        .amount = value,
                        .id = plant.id,
                        .plant = plant.kind,
                        .by = by});
  scatter_coins(day, plant.position, value,
                std::min(maths::round_to_int(std::sqrt(base_coins)), most_pieces));
  ++day.summary.pulled[plant.kind];
  if (plant.role == Plant::Role::plague) ++day.plague.pulled;
  if (by == Actor::strike || by == Actor::stomp || by == Actor::burst) sip_coffee(day, plant.position);
  count_towards_goal(day);
}

}  // namespace

int scaled_to_board(const DayState& day, double count_on_usual_board) {
  return maths::round_to_int(count_on_usual_board * day.plot_count() / (usual_grid * usual_grid));
}

// One plot where a board has a middle one, and the middle four where it does not.
bool boss_covers(const DayState& day, int plot) {
  if (!day.boss) return false;
  return within(day.plot_centre(plot), day.boss->landing, day.plot_size() * 0.75f);
}

std::vector<int> free_plots(const DayState& day) {
  std::vector<bool> taken(day.plot_count());
  for (const Plant& plant : day.plants) taken[plant.plot] = true;
  std::vector<int> plots;
  for (int plot = 0; plot < day.plot_count(); ++plot)
    if (!taken[plot] && !boss_covers(day, plot)) plots.push_back(plot);
  return plots;
}

void sprout(DayState& day, PlantKind kind, int plot, Plant::Role role, Random& random) {
  const float across = random.range(-untidiness, untidiness);
  const float down = random.range(-untidiness, untidiness);
  const Vec2 position = day.plot_centre(plot) + Vec2{across, down} * day.plot_size();
  const double health = capped(type_of(kind).health * day.difficulty());
  day.plants.push_back({.id = ++day.last_id,
                        .kind = kind,
                        .role = role,
                        .plot = plot,
                        .position = position,
                        .health = health,
                        .max_health = health});
  day.events.push_back({.kind = Kind::spawned, .position = position, .id = day.last_id, .plant = kind});
}

void crowd_out(DayState& day, int plot) {
  const auto plant = std::ranges::find(day.plants, plot, &Plant::plot);
  if (plant == day.plants.end()) return;
  day.events.push_back(
      {.kind = Kind::crowded_out, .position = plant->position, .id = plant->id, .plant = plant->kind});
  if (plant->hoard > 0) scatter_coins(day, plant->position, plant->hoard, 1);
  // It can no longer be pulled, so the rest of the plague carries its share.
  if (plant->role == Plant::Role::plague) --day.plague.born;
  day.plants.erase(plant);
}

void sow_first_plants(DayState& day) {
  for (int i = scaled_to_board(day, first_plants); i > 0; --i) sprout_wild(day);
}

void grow(DayState& day) {
  for (Plant& plant : day.plants) {
    ++plant.age;
    ++plant.since_hit;
  }
  if (day.surging() || day.finale > 0) return;
  const double rate = day.setup.stats.spawn_rate * (day.raining ? rain_spawn_factor : 1);
  day.spawn_charge += std::min<double>(rate / ticks_per_second, day.plot_count());
  while (day.spawn_charge >= nearly_full) {
    day.spawn_charge -= 1;
    sprout_wild(day);
  }
}

bool hurt(DayState& day, Plant& plant, Blow blow) {
  if (plant.health <= 0) return false;
  plant.health = std::max(0.0, plant.health - blow.damage);
  plant.since_hit = 0;
  day.events.push_back({.kind = Kind::hit,
                        .position = plant.position,
                        .amount = blow.damage,
                        .id = plant.id,
                        .plant = plant.kind,
                        .by = blow.by,
                        .critical = blow.critical});
  if (plant.health > 0) return false;
  pull(day, plant, blow.by);
  return true;
}

void clear_pulled(DayState& day) {
  std::erase_if(day.plants, [](const Plant& plant) { return plant.health <= 0; });
}

}  // namespace qm::farm::systems
