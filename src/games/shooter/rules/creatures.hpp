#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "games/shooter/rules/bullets.hpp"
#include "games/shooter/rules/fighter.hpp"

namespace qm::shooter {

enum class CreatureKind : std::uint8_t { rotten, skeleton, spitter, gas_belly, pumpkin, dummy };
inline constexpr int creature_kind_count = 6;

// As it is in the first wave.
struct Species {
  // Its name is the text "shooter.creature.<id>.name".
  std::string_view id;
  float health = 0;
  float speed = 0;
  float damage = 0;
  // Times a pig's, where it is drawn and hit. All walk in a pig's box, so that all fit through the doors.
  float size = 1;
  // No shove moves it, and no knife fells it from behind.
  bool heavy = false;
  // The first wave that it comes in, and its weight among the others there. The boss and targets have none.
  int first_wave = 0;
  int commonness = 0;
  // Of leaving an ammunition box, and a power.
  float box_chance = 0;
  float power_chance = 0;
};
std::span<const Species, creature_kind_count> all_species();
const Species& species(CreatureKind kind);

// What a creature is busy with. The last three are the boss's: a blow on the ground, and the warning and the
// run of a charge.
enum class Act : std::uint8_t { walking, rising, striking, spitting, stunned, slamming, pawing, charging };

struct ActTiming {
  int ticks = 0;
  // When its harm is done, if it has one such moment.
  int blow = 0;
};
ActTiming timing_of(Act act);

inline constexpr float slam_radius = 7;
inline constexpr float charge_speed = 14;
inline constexpr float charge_width = 1.7f;

// A zombie, or a target.
struct Creature {
  bool present = false;
  CreatureKind kind = CreatureKind::rotten;
  // Counts up through a match, which tells one that has taken a seat from the last.
  int id = 0;
  Body body;
  float yaw = 0;
  // From 0 to 1: a tall one ducks under what is low.
  float stoop = 0;
  Act act = Act::walking;
  int act_ticks = 0;
  // As a share of its whole.
  float health = 1;
  int shock_ticks = 0;

  void begin(Act next) {
    act = next;
    act_ticks = 0;
  }
};

// Each is at its seat's place after the players'. The list only grows.
using Creatures = std::vector<Creature>;
constexpr Seat seat_of_creature(std::size_t index) { return max_players + static_cast<int>(index); }

inline Target target_of(Seat seat, const Creature& creature) {
  return {seat, creature.body.position, creature.stoop, creature.yaw, species(creature.kind).size};
}

}  // namespace qm::shooter
