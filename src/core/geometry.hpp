#pragma once

#include <algorithm>
#include <cmath>

namespace qm {

// Only operations that round alike on every target, so rules may use all of it.
struct Vec2 {
  float x = 0;
  float y = 0;

  constexpr Vec2 operator+(Vec2 other) const { return {x + other.x, y + other.y}; }
  constexpr Vec2 operator-(Vec2 other) const { return {x - other.x, y - other.y}; }
  constexpr Vec2 operator*(Vec2 other) const { return {x * other.x, y * other.y}; }
  constexpr Vec2 operator*(float factor) const { return {x * factor, y * factor}; }
  constexpr Vec2 operator/(float divisor) const { return {x / divisor, y / divisor}; }
  constexpr Vec2 operator-() const { return {-x, -y}; }
  constexpr Vec2& operator+=(Vec2 other) { return *this = *this + other; }
  constexpr Vec2& operator-=(Vec2 other) { return *this = *this - other; }
  constexpr Vec2& operator*=(float factor) { return *this = *this * factor; }
  constexpr bool operator==(const Vec2&) const = default;
};

constexpr float dot(Vec2 a, Vec2 b) { return a.x * b.x + a.y * b.y; }
inline float length(Vec2 v) { return std::sqrt(dot(v, v)); }
inline float distance(Vec2 a, Vec2 b) { return length(b - a); }
constexpr float mix(float a, float b, float t) { return a + (b - a) * t; }
constexpr Vec2 mix(Vec2 a, Vec2 b, float t) { return a + (b - a) * t; }
constexpr float clamp01(float value) { return std::clamp(value, 0.f, 1.f); }

// The zero vector stays zero.
inline Vec2 normalised(Vec2 v) {
  const float size = length(v);
  return size > 0 ? v / size : Vec2{};
}

inline Vec2 move_toward(Vec2 from, Vec2 to, float step) {
  const float gap = distance(from, to);
  return gap <= step ? to : mix(from, to, step / gap);
}

// Y grows downward. The cut_ functions are the layout kit: each slices a strip off and returns it.
struct Rect {
  float x = 0;
  float y = 0;
  float w = 0;
  float h = 0;

  static constexpr Rect around(Vec2 middle, Vec2 extent) {
    return {middle.x - extent.x / 2, middle.y - extent.y / 2, extent.x, extent.y};
  }

  constexpr float right() const { return x + w; }
  constexpr float bottom() const { return y + h; }
  constexpr Vec2 origin() const { return {x, y}; }
  constexpr Vec2 size() const { return {w, h}; }
  constexpr Vec2 centre() const { return at(0.5f, 0.5f); }
  // The point at fractions of the width and the height.
  constexpr Vec2 at(float across, float down) const { return {x + w * across, y + h * down}; }

  constexpr bool contains(Vec2 p) const { return p.x >= x && p.x < right() && p.y >= y && p.y < bottom(); }
  constexpr bool overlaps(Rect other) const {
    return x < other.right() && other.x < right() && y < other.bottom() && other.y < bottom();
  }
  constexpr Vec2 clamp(Vec2 p) const { return {std::clamp(p.x, x, right()), std::clamp(p.y, y, bottom())}; }

  constexpr Rect moved(Vec2 by) const { return {x + by.x, y + by.y, w, h}; }
  constexpr Rect scaled(float factor) const { return {x * factor, y * factor, w * factor, h * factor}; }
  constexpr Rect inset(float across, float down) const {
    return {x + across, y + down, std::max(0.f, w - 2 * across), std::max(0.f, h - 2 * down)};
  }
  constexpr Rect inset(float margin) const { return inset(margin, margin); }
  // At most `extent` large, in the middle.
  constexpr Rect centred(Vec2 extent) const {
    return around(centre(), {std::min(w, extent.x), std::min(h, extent.y)});
  }
  constexpr Rect intersection(Rect other) const {
    const float left = std::max(x, other.x);
    const float top = std::max(y, other.y);
    return {left, top, std::max(0.f, std::min(right(), other.right()) - left),
            std::max(0.f, std::min(bottom(), other.bottom()) - top)};
  }

  constexpr Rect cut_top(float amount, float gap = 0) {
    const Rect strip{x, y, w, std::min(amount, h)};
    const float used = std::min(amount + gap, h);
    y += used;
    h -= used;
    return strip;
  }
  constexpr Rect cut_bottom(float amount, float gap = 0) {
    const Rect strip{x, bottom() - std::min(amount, h), w, std::min(amount, h)};
    h -= std::min(amount + gap, h);
    return strip;
  }
  constexpr Rect cut_left(float amount, float gap = 0) {
    const Rect strip{x, y, std::min(amount, w), h};
    const float used = std::min(amount + gap, w);
    x += used;
    w -= used;
    return strip;
  }
  constexpr Rect cut_right(float amount, float gap = 0) {
    const Rect strip{right() - std::min(amount, w), y, std::min(amount, w), h};
    w -= std::min(amount + gap, w);
    return strip;
  }

  // One of `count` equal columns or rows.
  constexpr Rect column(int index, int count, float gap = 0) const {
    const float each = (w - gap * (count - 1)) / count;
    return {x + (each + gap) * index, y, each, h};
  }
  constexpr Rect row(int index, int count, float gap = 0) const {
    const float each = (h - gap * (count - 1)) / count;
    return {x, y + (each + gap) * index, w, each};
  }

  constexpr bool operator==(const Rect&) const = default;
};

}  // namespace qm
