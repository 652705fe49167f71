#pragma once

#include <numbers>

#include "core/geometry.hpp"

// Easing curves take progress from 0 to 1, and clamp it.
namespace qm::gfx {

inline constexpr float pi = std::numbers::pi_v<float>;
inline constexpr float full_turn = 2 * pi;

inline Vec2 direction(float radians) { return {std::cos(radians), std::sin(radians)}; }

constexpr float ease_in(float t) { return clamp01(t) * clamp01(t); }

constexpr float ease_out(float t) {
  const float left = 1 - clamp01(t);
  return 1 - left * left * left;
}

constexpr float ease_in_out(float t) { return ease_in(t) * (3 - 2 * clamp01(t)); }

// Passes 1 by about a tenth and settles back.
constexpr float overshoot(float t) {
  const float left = clamp01(t) - 1;
  return 1 + left * left * (2.7f * left + 1.7f);
}

// Up to 1 and back to 0, as a thrown thing goes.
constexpr float hop(float t) { return 4 * clamp01(t) * (1 - clamp01(t)); }

// From 1 to 0, swinging either side of it on the way.
inline float wobble(float t) {
  return std::cos(clamp01(t) * 3 * pi) * (1 - ease_out(t * 0.6f)) * (1 - clamp01(t));
}

// Closes the same share of the gap each second, whatever the frame rate.
template <typename T>
T approach(T value, T target, float rate, float seconds) {
  return value + (target - value) * (1 - std::exp(-rate * seconds));
}

// Progress from 0 to 1 over a fixed time. It rests at 1 until started.
class Tween {
 public:
  constexpr explicit Tween(float seconds) : seconds_(seconds) {}

  void start() { progress_ = 0; }
  void advance(float seconds) { progress_ = std::min(1.f, progress_ + seconds / seconds_); }
  float progress() const { return progress_; }
  float remaining() const { return 1 - progress_; }
  bool running() const { return progress_ < 1; }

 private:
  float seconds_;
  float progress_ = 1;
};

// A number that counts toward its true value.
class Counter {
 public:
  double follow(double target, float seconds) {
    shown_ = approach(shown_, target, 12, seconds);
    if (std::abs(target - shown_) < std::max(0.5, std::abs(target) * 1e-4)) shown_ = target;
    return shown_;
  }
  void jump_to(double value) { shown_ = value; }

 private:
  double shown_ = 0;
};

}  // namespace qm::gfx
