#pragma once

#include "core/geometry.hpp"

// Three dimensions: X is east, Y is up and Z is south. Like geometry.hpp, all of it is safe for rules.
namespace qm {

struct Vec3 {
  float x = 0;
  float y = 0;
  float z = 0;

  constexpr Vec3 operator+(Vec3 other) const { return {x + other.x, y + other.y, z + other.z}; }
  constexpr Vec3 operator-(Vec3 other) const { return {x - other.x, y - other.y, z - other.z}; }
  constexpr Vec3 operator*(Vec3 other) const { return {x * other.x, y * other.y, z * other.z}; }
  constexpr Vec3 operator*(float factor) const { return {x * factor, y * factor, z * factor}; }
  constexpr Vec3 operator/(float divisor) const { return {x / divisor, y / divisor, z / divisor}; }
  constexpr Vec3 operator-() const { return {-x, -y, -z}; }
  constexpr Vec3& operator+=(Vec3 other) { return *this = *this + other; }
  constexpr Vec3& operator-=(Vec3 other) { return *this = *this - other; }
  constexpr Vec3& operator*=(float factor) { return *this = *this * factor; }
  constexpr float operator[](int axis) const { return axis == 0 ? x : axis == 1 ? y : z; }
  constexpr float& operator[](int axis) { return axis == 0 ? x : axis == 1 ? y : z; }
  constexpr bool operator==(const Vec3&) const = default;
};

// These are templates only so that a braced pair of numbers still means a Vec2.
template <typename = void>
constexpr float dot(Vec3 a, Vec3 b) {
  return a.x * b.x + a.y * b.y + a.z * b.z;
}
template <typename = void>
float length(Vec3 v) {
  return std::sqrt(dot(v, v));
}
template <typename = void>
float distance(Vec3 a, Vec3 b) {
  return length(b - a);
}
template <typename = void>
constexpr Vec3 mix(Vec3 a, Vec3 b, float t) {
  return a + (b - a) * t;
}
// The zero vector stays zero.
template <typename = void>
Vec3 normalised(Vec3 v) {
  const float size = length(v);
  return size > 0 ? v / size : Vec3{};
}

constexpr Vec3 cross(Vec3 a, Vec3 b) {
  return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}
constexpr Vec3 up(float height = 1) { return {0, height, 0}; }
constexpr Vec3 level(Vec3 v) { return {v.x, 0, v.z}; }

// Aligned with the axes.
struct Box {
  Vec3 low;
  Vec3 high;

  static constexpr Box around(Vec3 middle, Vec3 extent) { return {middle - extent / 2, middle + extent / 2}; }

  constexpr Vec3 centre() const { return (low + high) / 2; }
  constexpr Vec3 size() const { return high - low; }
  constexpr Box moved(Vec3 by) const { return {low + by, high + by}; }
  constexpr Box grown(Vec3 margin) const { return {low - margin, high + margin}; }
  constexpr Box joined(Box other) const {
    return {{std::min(low.x, other.low.x), std::min(low.y, other.low.y), std::min(low.z, other.low.z)},
            {std::max(high.x, other.high.x), std::max(high.y, other.high.y), std::max(high.z, other.high.z)}};
  }
  constexpr Vec3 clamp(Vec3 p) const {
    return {std::clamp(p.x, low.x, high.x), std::clamp(p.y, low.y, high.y), std::clamp(p.z, low.z, high.z)};
  }
  constexpr bool contains(Vec3 p) const { return clamp(p) == p; }
  // Boxes that only touch do not overlap.
  constexpr bool overlaps(Box other) const {
    return low.x < other.high.x && other.low.x < high.x && low.y < other.high.y && other.low.y < high.y &&
           low.z < other.high.z && other.low.z < high.z;
  }

  constexpr bool operator==(const Box&) const = default;
};

}  // namespace qm
