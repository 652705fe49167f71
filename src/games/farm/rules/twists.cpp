#include "games/farm/rules/twists.hpp"

namespace qm::farm {
namespace {

constexpr Effect plus(const Stat& target, double amount) { return {&target, Effect::Rule::add, amount}; }
constexpr Effect times(const Stat& target, double amount) {
  return {&target, Effect::Rule::compound, amount};
}

constexpr PlantMix more(PlantKind kind, int weight) {
  PlantMix mix;
  mix[kind] = weight;
  return mix;
}

std::vector<Twist> make_table() {
  using namespace stat;
  using enum Twist::Side;
  // clang-format off
  return {
    // id          debut side   coins  pace
    {"hens",          4, boon,     false, 1.05, {plus(hens, 2)}},
    {"gold_rush",     6, boon,     true,  1.3,  {plus(golden_chance, 0.18)}},
    {"bumper_crop",   8, boon,     false, 1.06, {times(spawn_rate, 1.8), plus(max_plants, 7)}},
    {"crows",        12, boon,     true,  1.02, {plus(crows, 3)}},
    {"goat",         13, boon,     false, 1.03, {plus(goat_charges, 2)}},
    {"ant_season",   15, hardship, true,  1,    {}, more(PlantKind::anthill, 45)},
    {"firecrackers", 17, boon,     false, 1.12, {plus(burst_share, 0.5)}},
    {"short_hoe",    23, hardship, false, 1.06, {times(radius, 0.75)}},
    {"scarecrow",    24, boon,     true,  1,    {plus(scarecrow_radius, 170)}},
    {"mud",          26, hardship, false, 0.95, {times(stomp_cooldown, 3), times(stomp_power, 2)}},
    {"torn_pocket",  27, hardship, true,  0.68, {times(magnet_radius, 0.4)}},
    {"old_roots",    34, hardship, false, 1,    {}, more(PlantKind::stump, 25)},
    {"drought",      37, hardship, false, 0.86, {times(spawn_rate, 0.5)}},
  };
  // clang-format on
}

}  // namespace

std::span<const Twist> all_twists() {
  static const std::vector<Twist> table = make_table();
  return table;
}

}  // namespace qm::farm
