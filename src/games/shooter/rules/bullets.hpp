#pragma once

#include <span>
#include <vector>

#include "games/shooter/rules/events.hpp"
#include "games/shooter/rules/world.hpp"

// Where bullets go. The match deals damage along these paths, and screens draw tracers and holes along them.
namespace qm::shooter {

struct Target {
  Seat seat = nobody;
  Vec3 position;
  float crouch = 0;
  // Only a knife cares.
  float yaw = 0;
  // Times a pig's.
  float size = 1;
};

// A place where a bullet went into a wall, came out of one, or met a pig.
struct Strike {
  enum class Kind { entry, exit, body, head };
  Kind kind = Kind::entry;
  Vec3 point;
  Vec3 normal;
  // One or the other.
  const Solid* solid = nullptr;
  Seat seat = nobody;
  // The share of its damage that distance, walls and other pigs have left the bullet.
  float share = 1;
};

struct BulletPath {
  // Nearest first.
  std::vector<Strike> strikes;
  Vec3 end;
};

// Which way one of a `fired` event's pellets goes.
Vec3 pellet_direction(const Event& fired, int pellet);

// One for each pellet of a `fired` event. The shooter's own seat is passed over. A mode may
// have a `collateral` of its own for every weapon.
std::vector<BulletPath> bullet_paths(const Event& fired, const World& world, std::span<const Target> targets,
                                     std::optional<Collateral> collateral = {});

}  // namespace qm::shooter
