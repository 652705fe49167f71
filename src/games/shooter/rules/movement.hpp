#pragma once

#include <optional>

#include "games/shooter/rules/fighter.hpp"

// A body is an upright box. It moves one axis at a time, in strides shorter than its own width, and takes a
// stride only if it fits at the end of it. So it slides along walls, has no seams to catch on, and can be
// neither inside a solid nor beyond one.
namespace qm::shooter {

inline constexpr float gravity = 24;
inline constexpr float jump_speed = 8.5f;
inline constexpr float step_height = 0.45f;
inline constexpr float top_speed = 45;

constexpr Box body_box(Vec3 feet, float crouch = 0) {
  return {{feet.x - build::radius, feet.y, feet.z - build::radius},
          {feet.x + build::radius, feet.y + build::height_at(crouch), feet.z + build::radius}};
}

// The level direction that a yaw faces.
Vec3 heading_of(float yaw);

// What the legs are asked for.
struct Stride {
  // Level, and before crouching slows it.
  Vec3 velocity;
  // Just pressed.
  bool jump = false;
  bool crouch = false;
};

struct Footwork {
  bool jumped = false;
  // The speed of a fall that has just ended.
  float landed = 0;
};

// One tick.
Footwork move(Body& body, const Stride& stride, const World& world);
void shove(Body& body, Vec3 velocity);
// As far along `by` as the world lets it go, up steps and down slopes, with no time passing.
void carry(Body& body, Vec3 by, const World& world);

// The height that a body would come to rest at, if that is no more than `drop` below its feet.
std::optional<float> floor_below(Vec3 feet, float drop, const World& world);
// Where a body stands that is put at a point on or just over a floor. On a ramp that is a little above it.
Vec3 stand_at(Vec3 point, const World& world);

}  // namespace qm::shooter
