#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "games/shooter/rules/units.hpp"

namespace qm::shooter {

// What a solid is made of, which decides how it looks and sounds.
enum class Stuff : std::uint8_t {
  plaster,
  planks,
  brick,
  tin,
  straw,
  grass,
  dirt,
  concrete,
  tiles,
  paint,
  leaves
};

// The side toward which a ramp climbs, from the bottom of its box to the top. A ramp is a filled wedge.
enum class Slope : std::uint8_t { none, east, west, south, north };

enum class Stops : std::uint8_t {
  // Bodies, sight and projectiles; bullets pass if it is thin enough for them.
  most,
  // Floors, thick walls, containers and the like: bullets too.
  everything,
  // The unseen fence round a map, and railings.
  bodies,
};

struct Solid {
  Box box;
  Slope slope = Slope::none;
  Stops stops = Stops::most;
  Stuff stuff = Stuff::plaster;
  // 0xRRGGBB
  std::uint32_t colour = 0xFFFFFF;
  // False where a prop is drawn in its place.
  bool drawn = true;
};

// Only for show. Whatever of it can be bumped into is among the solids.
struct Prop {
  std::string_view kind;
  Vec3 at;
  float yaw = 0;
  Vec3 size{1, 1, 1};
  std::uint32_t colour = 0xFFFFFF;
  Stuff stuff = Stuff::paint;
};

struct Spawn {
  // Of the feet.
  Vec3 at;
  float yaw = 0;
};

enum class PickupKind : std::uint8_t { health, ammo, cup };

struct PickupSpot {
  PickupKind kind = PickupKind::health;
  // On the floor.
  Vec3 at;
};

// A place worth a picture. The first shows the map at its best, and may be in the air.
struct Viewpoint {
  std::string_view name;
  Vec3 eye;
  Angles angles;
};

// A target of the firing range, which goes to and fro between two places, or stands at the first.
struct Dummy {
  Vec3 from;
  Vec3 to;
  float speed = 0;
  float yaw = 0;
};

struct Map {
  static constexpr int max_pickups = 32;
  static constexpr int site_count = 2;
  static constexpr float site_radius = 4;

  // Its name is the text "shooter.map.<id>.name".
  std::string_view id;
  // Nothing alive ever leaves it.
  Box bounds;
  std::vector<Solid> solids;
  std::vector<Prop> props;
  std::vector<Spawn> spawns;
  std::vector<PickupSpot> pickups;
  std::vector<Viewpoint> viewpoints;
  // Bomb's: the middles of A and B, on the floor, and where each side is born.
  std::vector<Vec3> sites;
  std::vector<Spawn> attack_spawns;
  std::vector<Spawn> defence_spawns;
  std::vector<Dummy> dummies;
};

}  // namespace qm::shooter
