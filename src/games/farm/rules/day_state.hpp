#pragma once

#include <cmath>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/random.hpp"
#include "games/farm/rules/entities.hpp"
#include "games/farm/rules/stats.hpp"
#include "games/farm/rules/units.hpp"

namespace qm::farm {

struct InfestationPlan {
  PlantKind kind = PlantKind::weed;
  int start_tick = 0;
  double health_factor = 1;
  int seeds = 1;
  // The boss's health is in so many equal parts, and it leaps away between them.
  int rounds = 1;
  // The King lands among guards, and his fall ends the day.
  bool king = false;
};

// All that decides a day, besides the commands.
struct DaySetup {
  std::uint64_t seed = 0;
  Stats stats;
  // Plots along each side.
  int grid = usual_grid;
  PlantMix mix{{1}};
  // Multiplies health, before the rise that progress towards the goal brings.
  double toughness = 1;
  // Plants that clear the field (0 for no goal), and those pulled on earlier days.
  double goal = 0;
  double progress = 0;
  std::optional<InfestationPlan> infestation;

  // Of what sprouts wild, golden plants included.
  double chance_of(PlantKind kind) const;
  double mean(double PlantType::* figure) const;
};

// Who dealt a blow or took a coin.
enum class Actor : std::uint8_t { none, strike, stomp, burst, hen, goat, plague, magnet, crow, scarecrow };

struct DayEvent {
  // With what `amount` holds.
  enum class Kind : std::uint8_t {
    strike,  // things hit
    stomp,   // things hit
    burst,   // a firecracker's radius
    hit,     // damage; `by` and `critical` are set
    pulled,  // coins dropped; `by` is set
    spawned,
    crowded_out,     // a plant vanished to make room for an infestation
    coin_collected,  // value; `by` is set
    coin_snatched,   // value; an ant picked it up
    coin_stolen,     // value; the ant got away with it
    coin_dropped,    // value; the ant let go
    ant_routed,      // the ant is gone; `by` is set
    coffee,          // seconds
    rain_began,
    rain_ended,
    goat_arrived,
    goat_charged,
    infestation_warning,  // seconds until it begins
    infestation_began,
    boss_hit,      // damage; `by` and `critical` are set
    boss_blocked,  // a blow met the King's shield
    boss_leapt,
    boss_landed,
    boss_defeated,  // seeds
    goal_reached,
    day_ended,
  };

  Kind kind;
  Vec2 position;
  double amount = 0;
  // The plant, coin, ant or boss concerned.
  EntityId id = nobody;
  PlantKind plant = PlantKind::weed;
  Actor by = Actor::none;
  bool critical = false;
};

// It counts up during the day. The coins lost and gleaned are known only at the end.
struct DaySummary {
  enum class BossResult : std::uint8_t { none, escaped, defeated };

  PerPlant<int> pulled;
  // All that the player keeps, gleanings included.
  double coins = 0;
  double coins_gleaned = 0;
  double coins_left = 0;
  double coins_stolen = 0;
  int stomps = 0;
  // The most plants pulled by one stomp.
  int best_stomp = 0;
  int criticals = 0;
  double coffee_seconds = 0;
  BossResult boss = BossResult::none;
  int seeds = 0;
  bool goal_reached = false;
  int ticks = 0;

  // A plant's coins fall in pieces, and three thirds may add up to a hair under 1.
  double whole_coins() const { return std::floor(coins + 1e-6); }
  double coins_lost() const { return capped(coins_left + coins_stolen); }
};

// The player's circle.
struct Farmer {
  Vec2 position = board_area.centre();
  Vec2 previous = board_area.centre();
  // From 1 down to 0.5 when standing still; it scales the automatic strike.
  float strength = 1;
  int still_ticks = 0;
  Vec2 still_spot = board_area.centre();
  // Both fill from 0 to 1. A full strike lands by itself; a full stomp waits for the player.
  double strike_charge = 0;
  double stomp_charge = 1;
  // Ticks for which an early tap is still remembered.
  int stomp_wish = 0;
  bool stomp_was_down = false;
};

struct Plague {
  int born = 0;
  int pulled = 0;
  int to_come = 0;
  // The share of the boss's health that pulling it has taken so far.
  double drained = 0;
};

struct DayStreams {
  Random spawns;
  Random criticals;
  Random coins;
  Random animals;
  Random plague;
};

struct DayState {
  DaySetup setup;
  int tick = 0;
  bool over = false;
  // Seconds left.
  double stamina = 0;
  // Ticks until the day ends in triumph, once the King has fallen.
  int finale = 0;
  bool raining = false;

  Farmer farmer;
  // Plants, coins and ants are in order of id.
  std::vector<Plant> plants;
  std::vector<Coin> coins;
  std::vector<Ant> ants;
  std::vector<Hen> hens;
  std::vector<Crow> crows;
  std::optional<Goat> goat;
  std::optional<Scarecrow> scarecrow;
  std::optional<Boss> boss;
  Plague plague;

  DaySummary summary;
  // What the last step did.
  std::vector<DayEvent> events;

  DayStreams random;
  EntityId last_id = nobody;
  double spawn_charge = 0;
  int goat_charges = 0;

  int plot_count() const { return setup.grid * setup.grid; }
  float plot_size() const { return board_size / setup.grid; }
  Vec2 plot_centre(int plot) const;
  // A blow reaches a plant when it comes this close to its position.
  float plant_radius() const { return plot_size() / 5; }
  // Plants pulled on this field, today's included; it can pass the goal.
  double progress() const { return capped(setup.progress + summary.pulled.total()); }
  // Multiplies the health of whatever sprouts now.
  double difficulty() const;
  // True during the seconds in which the infestation pours in.
  bool surging() const { return plague.to_come > 0; }
};

}  // namespace qm::farm
