#include "games/farm/rules/upgrades.hpp"

namespace qm::farm {
namespace {

constexpr Effect once(const Stat& target, double amount) { return {&target, Effect::Rule::once, amount}; }
constexpr Effect add(const Stat& target, double amount) { return {&target, Effect::Rule::add, amount}; }
constexpr Effect scale(const Stat& target, double amount) { return {&target, Effect::Rule::scale, amount}; }
constexpr Effect compound(const Stat& target, double amount) {
  return {&target, Effect::Rule::compound, amount};
}

constexpr auto coins = Currency::coins;
constexpr auto seeds = Currency::seeds;
constexpr int endless = Upgrade::endless;

// Fertiliser is cheap beside reach and damage, so that even a quick player has a well-stocked board.
std::vector<Upgrade> make_table() {
  using namespace stat;
  // clang-format off
  return {
    // id               parent         cell  fields       cost growth top
    {"sharp_hoe",       "",            { 0,  0}, 0, coins,     3,  3.1,  9, {add(damage, 0.25)}},
    {"steel_hoe",       "sharp_hoe",   { 0, -1}, 1, coins,   400,  5.4,  6, {compound(damage, 1.15)}},
    {"gold_hoe",        "steel_hoe",   { 0, -2}, 3, coins, 50000,  4.0,  6, {compound(damage, 1.2)}},
    {"sure_strike",     "sharp_hoe",   {-1, -1}, 1, coins,   200,  3.0,  6, {add(crit_chance, 0.04)}},
    {"callus",          "sharp_hoe",   { 1, -1}, 2, coins,  7000,  3.0, endless, {compound(damage, 1.1)}},
    {"rhythm",          "sharp_hoe",   {-1,  0}, 0, coins,     8,  2.7,  6, {compound(strike_interval, 0.9)}},
    {"watch",           "rhythm",      {-2,  0}, 2, coins,  1500,  2.4,  6, {compound(strike_interval, 0.94)}},
    {"stomp",           "rhythm",      {-2, -1}, 0, coins,    50, 32.0,  3, {add(stomp_power, 1)}},
    {"boots",           "stomp",       {-3, -2}, 3, coins, 60000,  5.0,  3, {add(stomp_power, 1), compound(stomp_cooldown, 0.92)}},
    {"width",           "sharp_hoe",   { 1,  1}, 0, coins,    10,  4.5,  6, {add(radius, 7)}},
    {"rake",            "width",       { 2,  2}, 1, coins,  2500,  4.0,  6, {add(radius, 7)}},
    {"basket",          "sharp_hoe",   { 1,  0}, 0, coins,    12,  2.4,  9, {add(coin_multiplier, 0.15)}},
    {"cart",            "basket",      { 2, -1}, 2, coins,  1800,  2.3,  9, {scale(coin_multiplier, 0.12)}},
    {"fertile_soil",    "cart",        { 3, -2}, 3, coins,  7000,  1.7, endless, {compound(coin_multiplier, 1.05)}},
    {"golden_luck",     "basket",      { 2,  1}, 0, coins,    70,  3.4,  6, {add(golden_chance, 0.02)}},
    {"deep_pocket",     "basket",      { 2,  0}, 0, coins,    12,  2.8,  6, {add(magnet_radius, 18)}},
    {"magnet",          "deep_pocket", { 3, -1}, 2, coins,  1000,  2.2,  6, {add(magnet_radius, 12)}},
    {"crows",           "deep_pocket", { 3,  1}, 0, coins,   120,  5.0,  3, {add(crows, 1)}},
    {"lunchbox",        "sharp_hoe",   {-1,  1}, 0, coins,     9,  4.8,  6, {add(stamina, 3)}},
    {"hearty_lunchbox", "lunchbox",    {-2,  2}, 2, coins,  7000,  2.8,  6, {add(stamina, 2)}},
    {"coffee",          "lunchbox",    {-2,  1}, 0, coins,   300,  9.0,  3, {add(coffee_sip, 0.1), add(coffee_cap, 3)}},
    {"fertilizer",      "sharp_hoe",   { 0,  1}, 0, coins,    10,  2.6, 12, {scale(spawn_rate, 0.35), add(max_plants, 4)}},
    {"hens",            "fertilizer",  {-1,  2}, 0, coins,    45,  3.6,  6, {add(hens, 1)}},
    {"nose",            "fertilizer",  { 1,  2}, 0, coins,   300,  5.0,  3, {add(infestation_chance, 0.12)}},

    {"strong_root",     "", {}, 0, seeds, 2, 1.9, endless, {compound(damage, 1.25)}},
    {"family_stamina",  "", {}, 0, seeds, 2, 1.7,  9, {add(stamina, 2)}},
    {"rain",            "", {}, 0, seeds, 3, 2.0,  3, {once(rain_seconds, 2), add(rain_seconds, 2)}},
    {"scarecrow",       "", {}, 0, seeds, 2, 2.0,  3, {once(scarecrow_radius, 70), add(scarecrow_radius, 40)}},
    {"goat",            "", {}, 0, seeds, 4, 1.6,  6, {add(goat_charges, 1)}},
    {"firecracker",     "", {}, 0, seeds, 5, 2.0,  3, {add(burst_share, 0.25)}},
    {"gleaning",        "", {}, 0, seeds, 1, 2.5,  3, {add(gleaning_share, 0.25)}},
    {"nest_egg",        "", {}, 0, seeds, 2, 1.7,  6, {add(nest_egg, 200)}},
    {"haggling",        "", {}, 0, seeds, 3, 1.7,  6, {compound(price_share, 0.92)}},
  };
  // clang-format on
}

}  // namespace

std::span<const Upgrade> all_upgrades() {
  static const std::vector<Upgrade> table = make_table();
  return table;
}

}  // namespace qm::farm
