#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "games/shooter/rules/creatures.hpp"

// Whatever flies, bounces or lies about.
namespace qm::shooter {

enum class ThingKind : std::uint8_t {
  rocket,
  kernel,
  disc,
  egg,
  cup,
  smoke_can,
  cloud,
  stake,
  bacon,
  spit,
  gas,
  pumpkin,
  // The Grelha's two shells, and the blast of a missile.
  pan,
  cauldron,
  warhead,
};
inline constexpr int thing_kind_count = 15;
inline constexpr int max_things = 128;

struct Thing {
  // Counts up through a match.
  int id = 0;
  ThingKind kind = ThingKind::rocket;
  Seat owner = nobody;
  Vec3 position;
  // A stake that has stuck keeps the one that it came with.
  Vec3 velocity;
  // In ticks. A stake's starts again when it sticks.
  int age = 0;
  bool resting = false;
  // A disc's bounces so far, or a kernel's pops, and the age of the last pop.
  int count = 0;
  int popped_at = 0;
  // Only the match needs these: the factor on its damage, the shot that it belongs to, and the kind of its
  // owner if that is a creature.
  float power = 1;
  int shot = 0;
  CreatureKind maker = CreatureKind::rotten;
};

// In ticks: a fuse, or how long a cloud, a stuck stake or bacon lasts.
int lifetime(ThingKind kind);
// How far a cloud of this age hides things; it swells, and thins at the end.
float cloud_radius(int age);

// Whether a cloud hides one point from the other.
bool smoke_between(std::span<const Thing> things, Vec3 from, Vec3 to);

// One tick of flight among the solids alone, as the match does it, so a screen may run a thing ahead.
// False if it has met its end.
bool fly(Thing& thing, const World& world);

// Where the cup would be on every tick if it were let go now. It explodes at the last point.
std::vector<Vec3> cup_path(const Fighter& fighter, const World& world);

}  // namespace qm::shooter
