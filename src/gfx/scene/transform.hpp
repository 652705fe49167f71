#pragma once

#include "core/space.hpp"

namespace qm::gfx {

// A frame of reference. Models stand on Y and face −Z, with +X on their right.
//
// Each of the calls that give a new frame works within this one, so a chain reads like directions:
// `at(shoulder).pitched(swing).moved({0, -arm, 0})` is the hand.
struct Transform {
  Vec3 x{1, 0, 0};
  Vec3 y{0, 1, 0};
  Vec3 z{0, 0, 1};
  Vec3 origin;

  constexpr Vec3 direction(Vec3 v) const { return x * v.x + y * v.y + z * v.z; }
  constexpr Vec3 point(Vec3 p) const { return origin + direction(p); }
  constexpr Transform operator*(const Transform& inner) const {
    return {direction(inner.x), direction(inner.y), direction(inner.z), point(inner.origin)};
  }

  constexpr bool mirrors() const { return dot(cross(x, y), z) < 0; }
  float largest_scale() const { return std::sqrt(std::max({dot(x, x), dot(y, y), dot(z, z)})); }

  constexpr Transform moved(Vec3 by) const { return {x, y, z, point(by)}; }
  constexpr Transform scaled(Vec3 by) const { return {x * by.x, y * by.y, z * by.z, origin}; }
  constexpr Transform scaled(float by) const { return scaled({by, by, by}); }
  // To the right, nose up, and right side down.
  Transform turned(float yaw) const {
    return {x * std::cos(yaw) + z * std::sin(yaw), y, z * std::cos(yaw) - x * std::sin(yaw), origin};
  }
  Transform pitched(float pitch) const {
    return {x, y * std::cos(pitch) + z * std::sin(pitch), z * std::cos(pitch) - y * std::sin(pitch), origin};
  }
  Transform rolled(float roll) const {
    return {x * std::cos(roll) - y * std::sin(roll), y * std::cos(roll) + x * std::sin(roll), z, origin};
  }
};

constexpr Transform at(Vec3 origin) { return {.origin = origin}; }

// With its −Z along `forward`, and as upright as that allows.
inline Transform facing(Vec3 origin, Vec3 forward) {
  const Vec3 back = -normalised(forward);
  const Vec3 right = std::abs(back.y) > 0.999f ? Vec3{1, 0, 0} : normalised(cross(up(), back));
  return {right, cross(back, right), back, origin};
}

}  // namespace qm::gfx
