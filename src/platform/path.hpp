#pragma once

#include <cstdint>
#include <initializer_list>
#include <span>
#include <string_view>
#include <vector>

#include "core/geometry.hpp"

namespace qm {

// An outline made of lines and cubic curves. It is plain data, so both painters get the same shape.
class Path {
 public:
  // move and line take one point, curve takes three, close takes none.
  enum class Verb : std::uint8_t { move, line, curve, close };

  // SVG path data with M, L, H, V, C, S, Q and Z, absolute or relative; no arcs and no exponents.
  static Path svg(std::string_view data);
  static Path circle(Vec2 centre, float radius);
  static Path ellipse(Vec2 centre, Vec2 radii);
  static Path rect(Rect area, float corner_radius = 0);
  static Path polygon(std::initializer_list<Vec2> corners);
  static Path line(Vec2 from, Vec2 to);

  Path& move_to(Vec2 point);
  Path& line_to(Vec2 point);
  Path& quad_to(Vec2 control, Vec2 point);
  Path& curve_to(Vec2 first_control, Vec2 second_control, Vec2 point);
  // Angles are radians, clockwise from the right. A line joins the arc to what came before.
  Path& arc(Vec2 centre, float radius, float from_angle, float to_angle);
  Path& close();
  Path& add(const Path& other);

  Path moved(Vec2 by) const;
  Path scaled(Vec2 factors) const;

  std::span<const Verb> verbs() const { return verbs_; }
  std::span<const Vec2> points() const { return points_; }

 private:
  std::vector<Verb> verbs_;
  std::vector<Vec2> points_;
};

}  // namespace qm
