#pragma once

#include <cstdint>

#include "gfx/art.hpp"
#include "gfx/palette.hpp"
#include "gfx/tween.hpp"
#include "platform/painter.hpp"

// The picture-book manner that all the art shares: a warm outline, light from the upper left, and a shade
// on the lower right.
namespace qm::gfx {

// A Path or SVG path data, for use as an argument only: it does not own either.
class Shape {
 public:
  Shape(const char* svg) : svg_(svg) {}
  Shape(const Path& path) : path_(&path) {}

  Path path() const { return path_ ? *path_ : Path::svg(svg_); }

 private:
  const char* svg_ = nullptr;
  const Path* path_ = nullptr;
};

// Keeps paint inside a shape until the end of the scope.
class Inside : Placed {
 public:
  Inside(Painter& painter, Shape shape) : Placed(painter) { painter.clip(shape.path()); }
};

// Outlines lie outside their shapes, so overlapping parts of one path share a single outline.
class Brush {
 public:
  // `softness`, from 0 to 1, moves each outline from ink toward its fill, which makes scenery recede.
  Brush(Painter& painter, float outline, float softness = 0)
      : painter_(painter), outline_(outline), softness_(softness) {}

  operator Painter&() const { return painter_; }
  Brush with_outline(float outline) const { return {painter_, outline, softness_}; }

  void flat(Shape shape, const Colour& colour) const;
  void wash(Shape shape, const Paint& gradient) const;
  void outlined(Shape shape, const Colour& colour) const;
  // Outline, base, shade and highlight.
  void solid(Shape shape, const Colour& colour) const;
  void ball(Vec2 centre, float radius, const Colour& colour) const;
  void dot(Vec2 centre, float radius, const Colour& colour) const;
  void spot(Vec2 centre, Vec2 radii, const Colour& colour) const;

  void line(Shape shape, const Colour& colour, float width) const;
  // A line of detail, a little finer than the outline.
  void ink(Shape shape) const;
  // An outlined line: a handle, a leg, a stalk.
  void rod(Shape shape, const Colour& colour, float width) const;
  // A white glint along a line.
  void shine(Shape shape, float width) const;

  void contact_shadow(Vec2 centre, float radius) const;
  void glow(Vec2 centre, float radius, const Colour& colour) const;
  // A white with a pupil; `glance` is at most 1 long.
  void eye(Vec2 centre, Vec2 radii, Vec2 glance = {}) const;
  // All pupil, for small faces.
  void bead_eye(Vec2 centre, float radius) const;
  void blush(Vec2 centre, float radius) const;

  // Paints another picture as a part of this one.
  void stamp(const Art& art, Vec2 origin, float scale = 1, float radians = 0) const;
  // Calls `draw` twice, the second time mirrored about x = 0.
  void both_sides(const auto& draw) const {
    draw();
    const Placed mirrored(painter_, {}, Vec2{-1, 1});
    draw();
  }

 private:
  Colour outline_for(const Colour& fill) const;

  Painter& painter_;
  float outline_;
  float softness_;
};

// The first point is straight up.
Path star_shape(Vec2 centre, int points, float outer_radius, float inner_radius);
// A four-pointed twinkle with hollow sides.
Path twinkle_shape(Vec2 centre, float radius);
// An ellipse with a scalloped edge: a cloud, a bush, a tree's crown.
Path puff_shape(Vec2 centre, Vec2 radii, int bumps, float phase = 0);
// Heaped on top and flat beneath; `base` is the middle of its underside.
Path cloud_shape(Vec2 base, float half_width);
// A pointed leaf; `bend` bows it to its right, in the same units as `width`.
Path leaf_shape(Vec2 stalk, Vec2 tip, float width, float bend = 0);

Colour hue_shifted(Colour colour, float turns);

// Repeatable irregularity for pictures. Rules have random streams of their own.
class Scatter {
 public:
  explicit Scatter(std::uint32_t seed) : state_(seed) {}

  float between(float low, float high);
  int below(int count) { return std::min(count - 1, static_cast<int>(between(0, count))); }
  Vec2 in(Rect area) { return {between(area.x, area.right()), between(area.y, area.bottom())}; }

 private:
  std::uint32_t state_;
};

}  // namespace qm::gfx
