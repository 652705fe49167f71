#include "games/farm/rules/upgrades.hpp"

#include <algorithm>
#include <cmath>

#include "core/maths.hpp"
#include "games/farm/rules/units.hpp"

namespace qm::farm {
namespace {

constexpr int levels_per_endless_tier = 5;
constexpr double infestation_chance_per_field = 0.04;
constexpr double highest_infestation_chance = 0.85;

std::size_t tree_size() {
  return static_cast<std::size_t>(std::ranges::count(all_upgrades(), Currency::coins, &Upgrade::currency));
}

bool is_sum(const Effect& effect) {
  return effect.rule == Effect::Rule::once || effect.rule == Effect::Rule::add;
}

double affected(double value, const Effect& effect, int level) {
  switch (effect.rule) {
    case Effect::Rule::once: return value + effect.amount;
    case Effect::Rule::add: return value + effect.amount * level;
    case Effect::Rule::scale: return value * (1 + effect.amount * level);
    case Effect::Rule::compound: return value * maths::pow(effect.amount, level);
  }
  return value;
}

void apply_effects(Stats& stats, const Levels& levels, bool sums) {
  for (const Upgrade& upgrade : all_upgrades()) {
    if (levels[upgrade] == 0) continue;
    for (const Effect& effect : upgrade.effects)
      if (is_sum(effect) == sums) effect.apply(stats, levels[upgrade]);
  }
}

}  // namespace

void Effect::apply(Stats& stats, int level) const {
  double& value = stats.*stat->member;
  value = capped(affected(value, *this, level));
}

double Upgrade::list_price(int level) const {
  return capped(std::round(base_cost * maths::pow(growth, level)));
}

Tier Upgrade::tier(int level) const {
  constexpr int gold = static_cast<int>(Tier::gold);
  const int steps =
      is_endless() ? level / levels_per_endless_tier : std::min(level, top_level) * gold / top_level;
  return static_cast<Tier>(std::min(steps, gold));
}

std::span<const Upgrade> shed_tree() { return all_upgrades().first(tree_size()); }
std::span<const Upgrade> seed_bank() { return all_upgrades().subspan(tree_size()); }

const Upgrade* find_upgrade(std::string_view id) {
  const auto table = all_upgrades();
  const auto found = std::ranges::find(table, id, &Upgrade::id);
  return found == table.end() ? nullptr : &*found;
}

Stats compute_stats(const Levels& levels, Place place) {
  Stats stats;
  apply_effects(stats, levels, true);
  apply_effects(stats, levels, false);

  stats.coin_multiplier = capped(stats.coin_multiplier * field_coin_bonus(place));
  stats.nest_egg = capped(std::round(stats.nest_egg * field_coin_bonus({.harvest = place.harvest})));
  stats.infestation_chance = std::min(stats.infestation_chance + infestation_chance_per_field * place.field,
                                      highest_infestation_chance);
  stats.max_plants = std::min<double>(stats.max_plants, usual_grid * usual_grid);
  for (double* share : {&stats.crit_chance, &stats.golden_chance, &stats.gleaning_share})
    *share = std::min(*share, 1.0);
  return stats;
}

}  // namespace qm::farm
