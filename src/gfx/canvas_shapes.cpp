// The canvas's distance-field shapes. Each is a rounded box to the shader; what differs is which pixels
// are sent to it.
#include "gfx/canvas_gpu.hpp"
#include "gfx/tween.hpp"

namespace qm::gfx {
namespace {

// Room for the anti-aliased edge.
constexpr float fringe = 1;
constexpr float band_segments_per_turn = 32;

}  // namespace

void Canvas::box(Rect area, const BoxStyle& style) {
  const Rect pixels = to_pixels(area);
  const float blur = style.blur * state_.scale;
  const float margin = fringe + blur / 2;
  if (pixels.w <= 0 || pixels.h <= 0 || (style.rotation == 0 && !state_.clip.overlaps(pixels.inset(-margin))))
    return;

  const Vec2 half = pixels.size() / 2;
  const Vertex common{.accent = pack(style.border_colour),
                      .half_size = half,
                      .radius = std::min({style.radius * state_.scale, half.x, half.y}),
                      .edge = blur > 0 ? -blur : style.border * state_.scale};
  const PackedColour top = pack(style.fill);
  const PackedColour bottom = style.fill_bottom ? pack(*style.fill_bottom) : top;
  const Vec2 turn = style.rotation == 0 ? Vec2{1, 0} : direction(style.rotation);
  const auto add = [&](Rect part) {
    const auto corner = [&](float x, float y) {
      Vertex vertex = common;
      vertex.local = part.at(x, y);
      vertex.position = pixels.centre() + turn * vertex.local.x + Vec2{-turn.y, turn.x} * vertex.local.y;
      vertex.colour = y == 0 ? top : bottom;
      return vertex;
    };
    gpu_->batcher.add({corner(0, 0), corner(1, 0), corner(1, 1), corner(0, 1)});
  };

  Rect whole = Rect::around({}, pixels.size()).inset(-margin);
  if (style.fill.a > 0 || style.fill_bottom) return add(whole);
  // A frame leaves its empty middle out.
  const float side = 2 * margin + common.edge;
  add(whole.cut_top(side + common.radius));
  add(whole.cut_bottom(side + common.radius));
  add(whole.cut_left(side));
  add(whole.cut_right(side));
}

void Canvas::circle(Vec2 centre, float radius, BoxStyle style) {
  style.radius = radius;
  box(Rect::around(centre, {2 * radius, 2 * radius}), style);
}

// A circle on a squashed quad.
void Canvas::ellipse(Vec2 centre, Vec2 radii, Colour fill) {
  if (radii.x <= 0 || radii.y <= 0) return;
  const float radius = std::min(radii.x, radii.y) * state_.scale;
  const Vec2 stretch = radii * (state_.scale / radius);
  const auto corner = [&, middle = to_pixels(centre), colour = pack(fill)](float x, float y) {
    const Vec2 local = Vec2{x, y} * (radius + fringe);
    return Vertex{middle + local * stretch, local, colour, {}, {radius, radius}, radius};
  };
  gpu_->batcher.add({corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)});
}

void Canvas::line(Vec2 from, Vec2 to, float width, Colour colour) {
  const Vec2 along = to - from;
  box(Rect::around(mix(from, to, 0.5f), {length(along) + width, width}),
      {.fill = colour, .radius = width / 2, .rotation = std::atan2(along.y, along.x)});
}

void Canvas::ring(Vec2 centre, float radius, float width, Colour colour) {
  band(centre, radius, width, colour, 0, 1);
}

void Canvas::arc(Vec2 centre, float radius, float width, Colour colour, float from_turn, float to_turn) {
  if (to_turn <= from_turn) return;
  band(centre, radius, width, colour, from_turn, to_turn);
  // Round ends would show darker where they overlap a translucent band.
  if (colour.a * state_.opacity < 1) return;
  for (const float turn : {from_turn, to_turn})
    circle(centre + direction((turn - 0.25f) * full_turn) * radius, width / 2, {.fill = colour});
}

// A strip that hugs the stroke, so that a large ring costs only its own pixels.
void Canvas::band(Vec2 centre, float radius, float width, Colour colour, float from_turn, float to_turn) {
  if (width <= 0 || radius <= 0) return;
  const float outer = (radius + width / 2) * state_.scale;
  const float stroke = width * state_.scale;
  const int segments = std::ceil((to_turn - from_turn) * band_segments_per_turn);
  const float step = (to_turn - from_turn) * full_turn / segments;
  const float far = (outer + fringe) / std::cos(step / 2);
  const float near = std::max(0.f, outer - stroke - fringe);
  const auto corner = [&, middle = to_pixels(centre), accent = pack(colour)](Vec2 local) {
    return Vertex{middle + local, local, {}, accent, {outer, outer}, outer, stroke};
  };
  const float start = (from_turn - 0.25f) * full_turn;
  Vec2 behind = direction(start);
  for (int segment = 1; segment <= segments; ++segment) {
    const Vec2 ahead = direction(start + step * segment);
    gpu_->batcher.add(
        {corner(behind * far), corner(ahead * far), corner(ahead * near), corner(behind * near)});
    behind = ahead;
  }
}

}  // namespace qm::gfx
