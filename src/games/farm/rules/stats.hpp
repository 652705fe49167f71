#pragma once

#include <string_view>

namespace qm::farm {

// What the player's equipment amounts to. The defaults are a farmer with no upgrades on the first field.
// Times are in seconds and distances in board units.
struct Stats {
  double damage = 1;
  double strike_interval = 0.5;
  double radius = 40;
  double crit_chance = 0;
  // A stomp's damage as a multiple of `damage`.
  double stomp_power = 2;
  double stomp_cooldown = 0.35;

  double coin_multiplier = 1;
  double magnet_radius = 50;
  double golden_chance = 0;

  double spawn_rate = 1.5;
  // On the 7×7 board; larger ones hold more in proportion.
  double max_plants = 30;
  double infestation_chance = 0.3;

  double stamina = 10;
  // Stamina returned by each plant that the player pulls, and the most in one day.
  double coffee_sip = 0;
  double coffee_cap = 0;

  double hens = 0;
  double crows = 0;
  double rain_seconds = 0;
  double scarecrow_radius = 0;
  double goat_charges = 0;
  // The share of a stomp's damage with which the plants that it pulls burst.
  double burst_share = 0;
  // The share of the coins left on the ground that is kept anyway.
  double gleaning_share = 0;

  // Coins with which the next harvest starts.
  double nest_egg = 0;
  // The share of the shed's list prices that the player pays.
  double price_share = 1;

  double stomp_damage() const;
  double stomp_radius() const;
};

// How to write a figure: 1.25, 0.45 s, 1.5/s, ×1.15, 12%, or as an amount of coins.
enum class Unit { number, seconds, per_second, multiplier, percent, coins };

// Names one member of Stats, for upgrades to change and screens to show.
struct Stat {
  std::string_view id;
  double Stats::* member;
  Unit unit;
};

namespace stat {

inline constexpr Stat damage{"damage", &Stats::damage, Unit::number};
inline constexpr Stat strike_interval{"strike_interval", &Stats::strike_interval, Unit::seconds};
inline constexpr Stat radius{"radius", &Stats::radius, Unit::number};
inline constexpr Stat crit_chance{"crit_chance", &Stats::crit_chance, Unit::percent};
inline constexpr Stat stomp_power{"stomp_power", &Stats::stomp_power, Unit::multiplier};
inline constexpr Stat stomp_cooldown{"stomp_cooldown", &Stats::stomp_cooldown, Unit::seconds};
inline constexpr Stat coin_multiplier{"coin_multiplier", &Stats::coin_multiplier, Unit::multiplier};
inline constexpr Stat magnet_radius{"magnet_radius", &Stats::magnet_radius, Unit::number};
inline constexpr Stat golden_chance{"golden_chance", &Stats::golden_chance, Unit::percent};
inline constexpr Stat spawn_rate{"spawn_rate", &Stats::spawn_rate, Unit::per_second};
inline constexpr Stat max_plants{"max_plants", &Stats::max_plants, Unit::number};
inline constexpr Stat infestation_chance{"infestation_chance", &Stats::infestation_chance, Unit::percent};
inline constexpr Stat stamina{"stamina", &Stats::stamina, Unit::seconds};
inline constexpr Stat coffee_sip{"coffee_sip", &Stats::coffee_sip, Unit::seconds};
inline constexpr Stat coffee_cap{"coffee_cap", &Stats::coffee_cap, Unit::seconds};
inline constexpr Stat hens{"hens", &Stats::hens, Unit::number};
inline constexpr Stat crows{"crows", &Stats::crows, Unit::number};
inline constexpr Stat rain_seconds{"rain_seconds", &Stats::rain_seconds, Unit::seconds};
inline constexpr Stat scarecrow_radius{"scarecrow_radius", &Stats::scarecrow_radius, Unit::number};
inline constexpr Stat goat_charges{"goat_charges", &Stats::goat_charges, Unit::number};
inline constexpr Stat burst_share{"burst_share", &Stats::burst_share, Unit::percent};
inline constexpr Stat gleaning_share{"gleaning_share", &Stats::gleaning_share, Unit::percent};
inline constexpr Stat nest_egg{"nest_egg", &Stats::nest_egg, Unit::coins};
inline constexpr Stat price_share{"price_share", &Stats::price_share, Unit::percent};

}  // namespace stat

}  // namespace qm::farm
