#include "gfx/brush.hpp"

namespace qm::gfx {
namespace {

constexpr Colour shadow_colour = rgb(0x2A1020).faded(0.26f);
constexpr Colour blush_colour = rgb(0xFF6B6B).faded(0.5f);

// The lesser of a path's width and height, control points included.
float girth(const Path& path) {
  if (path.points().empty()) return 0;
  Vec2 low = path.points().front();
  Vec2 high = low;
  for (const Vec2 point : path.points()) {
    low = {std::min(low.x, point.x), std::min(low.y, point.y)};
    high = {std::max(high.x, point.x), std::max(high.y, point.y)};
  }
  return std::min(high.x - low.x, high.y - low.y);
}

// Warm light taken away, which turns yellow to amber where a mix with a dark colour would muddy it.
Colour in_shade(const Colour& lit) { return {lit.r * 0.88f, lit.g * 0.79f, lit.b * 0.76f, lit.a}; }

Vec2 right_of(Vec2 way) { return {-way.y, way.x}; }

}  // namespace

Colour Brush::outline_for(const Colour& fill) const {
  return mix(palette::ink, palette::shade(fill).faded(1 / fill.a), softness_);
}

void Brush::flat(Shape shape, const Colour& colour) const { painter_.fill(shape.path(), colour); }
void Brush::wash(Shape shape, const Paint& gradient) const { painter_.fill(shape.path(), gradient); }

void Brush::outlined(Shape shape, const Colour& colour) const {
  const Path path = shape.path();
  painter_.stroke(path, outline_for(colour), 2 * outline_);
  painter_.fill(path, colour);
}

// The shade and the highlight are the crescents left by sliding the shape toward the light and away.
void Brush::solid(Shape shape, const Colour& colour) const {
  const Path path = shape.path();
  const float depth = std::min(girth(path) * 0.14f, outline_ * 3.5f);
  outlined(path, in_shade(colour));
  const Inside whole(painter_, path);
  const Path lit = path.moved(Vec2{-0.7f, -1} * depth);
  painter_.fill(lit, palette::light(colour));
  const Inside lit_part(painter_, lit);
  painter_.fill(path.moved(Vec2{0.35f, 0.55f} * depth), colour);
}

void Brush::ball(Vec2 centre, float radius, const Colour& colour) const {
  outlined(Path::circle(centre, radius), in_shade(colour));
  dot(centre - Vec2{0.09f, 0.12f} * radius, radius * 0.85f, colour);
  dot(centre - Vec2{0.35f, 0.42f} * radius, radius * 0.22f, palette::light(colour, 0.7f));
}

void Brush::dot(Vec2 centre, float radius, const Colour& colour) const {
  painter_.fill(Path::circle(centre, radius), colour);
}

void Brush::spot(Vec2 centre, Vec2 radii, const Colour& colour) const {
  painter_.fill(Path::ellipse(centre, radii), colour);
}

void Brush::line(Shape shape, const Colour& colour, float width) const {
  painter_.stroke(shape.path(), colour, width);
}

void Brush::ink(Shape shape) const { line(shape, palette::ink, outline_ * 0.8f); }

void Brush::rod(Shape shape, const Colour& colour, float width) const {
  const Path path = shape.path();
  painter_.stroke(path, outline_for(colour), width + 2 * outline_);
  painter_.stroke(path, in_shade(colour), width);
  painter_.stroke(path.moved(Vec2{-0.09f, -0.12f} * width), colour, width * 0.7f);
}

void Brush::shine(Shape shape, float width) const { line(shape, palette::white.faded(0.7f), width); }

void Brush::contact_shadow(Vec2 centre, float radius) const {
  spot(centre, {radius, radius * 0.26f}, shadow_colour);
}

void Brush::glow(Vec2 centre, float radius, const Colour& colour) const {
  wash(Path::circle(centre, radius),
       Paint::radial(centre, radius, {{0, colour}, {0.45f, colour.faded(0.38f)}, {1, colour.faded(0)}}));
}

void Brush::eye(Vec2 centre, Vec2 radii, Vec2 glance) const {
  with_outline(std::min(outline_, radii.x * 0.28f)).outlined(Path::ellipse(centre, radii), palette::white);
  bead_eye(centre + glance * radii * 0.4f, radii.x * 0.6f);
}

void Brush::bead_eye(Vec2 centre, float radius) const {
  spot(centre, {radius, radius * 1.15f}, palette::ink);
  dot(centre - Vec2{0.3f, 0.42f} * radius, radius * 0.36f, palette::white);
}

void Brush::blush(Vec2 centre, float radius) const { spot(centre, {radius, radius * 0.66f}, blush_colour); }

void Brush::stamp(const Art& art, Vec2 origin, float scale, float radians) const {
  const Placed placed(painter_, origin, scale, radians);
  art.paint(painter_, art.variant);
}

Path star_shape(Vec2 centre, int points, float outer_radius, float inner_radius) {
  Path path;
  for (int corner = 0; corner < 2 * points; ++corner) {
    const float angle = full_turn * (corner / (2.f * points) - 0.25f);
    path.line_to(centre + direction(angle) * (corner % 2 == 0 ? outer_radius : inner_radius));
  }
  return path.close();
}

Path twinkle_shape(Vec2 centre, float radius) {
  return Path::svg("M0-1Q.16-.16 1 0Q.16 .16 0 1Q-.16 .16-1 0Q-.16-.16 0-1Z")
      .scaled({radius, radius})
      .moved(centre);
}

Path puff_shape(Vec2 centre, Vec2 radii, int bumps, float phase) {
  const auto rim = [&](int bump) {
    const float uneven = 0.16f * std::sin((bump % bumps) * 2.4f + phase * 5);
    return centre + direction(phase + full_turn * (bump + uneven) / bumps) * radii;
  };
  Path path;
  path.move_to(rim(0));
  for (int bump = 0; bump < bumps; ++bump) {
    const Vec2 from = rim(bump);
    const Vec2 to = rim(bump + 1);
    const Vec2 outward = right_of(from - to) * 0.45f;
    path.curve_to(mix(from, to, 0.08f) + outward, mix(from, to, 0.92f) + outward, to);
  }
  return path.close();
}

Path cloud_shape(Vec2 base, float half_width) {
  return Path::svg(
             "M-9 0C-11-1-9-3.4-6.6-2.6C-6.4-5.4-3.4-5.8-2.4-4.6C-1.4-8 4-7.6 4.2-3.6C6-4.4 7.6-3.4 "
             "7.4-2C10-2.4 11 0 9 0Z")
      .scaled(Vec2{0.1f, 0.1f} * half_width)
      .moved(base);
}

Path leaf_shape(Vec2 stalk, Vec2 tip, float width, float bend) {
  const Vec2 side = right_of(normalised(tip - stalk));
  const Vec2 low = mix(stalk, tip, 0.25f) + side * bend;
  const Vec2 high = mix(stalk, tip, 0.72f) + side * bend;
  const Vec2 belly = side * (width * 0.7f);
  return Path()
      .move_to(stalk)
      .curve_to(low - belly, high - belly * 0.9f, tip)
      .curve_to(high + belly * 0.9f, low + belly, stalk)
      .close();
}

// A rotation of the colour cube about its grey diagonal.
Colour hue_shifted(Colour colour, float turns) {
  const Vec2 turn = direction(turns * full_turn);
  const float grey = (colour.r + colour.g + colour.b) / 3;
  const auto channel = [&](float own, float before, float after) {
    return clamp01(grey + (own - grey) * turn.x +
                   (before - after) * turn.y * std::numbers::inv_sqrt3_v<float>);
  };
  return {channel(colour.r, colour.b, colour.g), channel(colour.g, colour.r, colour.b),
          channel(colour.b, colour.g, colour.r), colour.a};
}

// A Weyl sequence through an integer mixer, so that neighbouring seeds share nothing.
float Scatter::between(float low, float high) {
  std::uint32_t bits = state_ += 0x9E3779B9;
  bits = (bits ^ bits >> 16) * 0x21F0AAAD;
  bits = (bits ^ bits >> 15) * 0x735A2D97;
  return mix(low, high, (bits >> 8) / 16777216.f);
}

}  // namespace qm::gfx
