#pragma once

#include <array>
#include <optional>

#include "gfx/scene/transform.hpp"

namespace qm::gfx {

// A vec4, as shaders take it.
struct Row {
  Vec3 xyz;
  float w = 0;

  constexpr float operator()(Vec3 point) const { return dot(xyz, point) + w; }
  constexpr Row operator+(Row other) const { return {xyz + other.xyz, w + other.w}; }
  constexpr Row operator*(float factor) const { return {xyz * factor, w * factor}; }
};

constexpr std::array<Row, 3> rows_of(const Transform& t) {
  return {Row{{t.x.x, t.y.x, t.z.x}, t.origin.x}, Row{{t.x.y, t.y.y, t.z.y}, t.origin.y},
          Row{{t.x.z, t.y.z, t.z.z}, t.origin.z}};
}

// Takes points to OpenGL's clip space.
struct Lens {
  // `slopes` are half the view's width and height at a distance of 1.
  static Lens perspective(const Transform& eye, Vec2 slopes, float nearest, float furthest);
  // Fits a box in the eye's frame.
  static Lens parallel(const Transform& eye, Box seen);

  float depth(Vec3 point) const { return rows[3](point); }
  // From (0, 0) at the top left to (1, 1).
  std::optional<Vec2> project(Vec3 point) const;
  // May say yes of a box just out of view.
  bool sees(Box box) const;

  std::array<Row, 4> rows;
};

// The box round these corners as the eye has them.
Box box_seen_from(const Transform& eye, Box box);

}  // namespace qm::gfx
