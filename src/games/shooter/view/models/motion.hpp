#pragma once

#include <span>

#include "gfx/scene/transform.hpp"
#include "gfx/tween.hpp"

namespace qm::shooter::models {

// A placing that can be added to another and scaled, so that movements layer.
struct Pose {
  Vec3 move;
  float pitch = 0;
  float yaw = 0;
  float roll = 0;

  constexpr Pose operator+(const Pose& other) const {
    return {move + other.move, pitch + other.pitch, yaw + other.yaw, roll + other.roll};
  }
  constexpr Pose operator*(float share) const {
    return {move * share, pitch * share, yaw * share, roll * share};
  }
  constexpr Pose mirrored() const { return {{-move.x, move.y, move.z}, pitch, -yaw, -roll}; }
  gfx::Transform frame() const { return gfx::at(move).turned(yaw).pitched(pitch).rolled(roll); }
};

struct Key {
  float at = 0;
  Pose pose;
};

// Eases from each key to the next.
Pose along(std::span<const Key> keys, float progress);

// From 0 to 1 as progress goes from one point to the other.
constexpr float ramp(float progress, float from, float to) {
  return gfx::ease_in_out((progress - from) / (to - from));
}
// Up over the first stretch, and down over the second.
constexpr float swell(float progress, float from, float full, float until, float to) {
  return ramp(progress, from, full) - ramp(progress, until, to);
}

// For frames that are not scaled.
gfx::Transform blend(const gfx::Transform& from, const gfx::Transform& to, float share);
gfx::Transform inverse(const gfx::Transform& frame);
// Moves, turns and stretches a part built between two points so that it lies between two others.
gfx::Transform spanning(Vec3 built_from, Vec3 built_to, Vec3 from, Vec3 to);
// Does to a part what `change` does about the origin, but about `pivot`.
constexpr gfx::Transform about(Vec3 pivot, const gfx::Transform& change) {
  return (gfx::at(pivot) * change).moved(-pivot);
}
constexpr gfx::Transform hidden_at(Vec3 place) { return gfx::at(place).scaled(0); }

// Swings back to its target, and a little past. It is solved exactly, so it moves alike at any frame rate.
class Spring {
 public:
  // Sends it out to about `reach`, at this stiffness.
  void knock(float reach, float stiffness) { speed_ += 1.8f * reach * stiffness; }
  // `stiffness` is in radians a second.
  void advance(float target, float stiffness, float seconds);
  float value() const { return value_; }

 private:
  float value_ = 0;
  float speed_ = 0;
};

}  // namespace qm::shooter::models
