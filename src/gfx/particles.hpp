#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "gfx/canvas.hpp"
#include "gfx/tween.hpp"

namespace qm::gfx {

// Randomness for looks alone; it has nothing to do with the rules' streams.
class Jitter {
 public:
  float between(float low, float high) {
    state_ = state_ * 747796405U + 2891336453U;
    return mix(low, high, static_cast<float>(state_ >> 8) / (1 << 24));
  }

 private:
  std::uint32_t state_ = 1;
};

struct Burst {
  // Without art the particles are discs whose radius is the size.
  Art art;
  Colour colour = palette::white;
  int count = 6;
  float size = 1;
  float speed = 140;
  // An upward push on top of the speed, which is in any direction.
  float lift = 60;
  float gravity = 520;
  float seconds = 0.5f;
};

struct Ripple {
  Colour colour = palette::white;
  float from_radius = 8;
  float to_radius = 60;
  float width = 6;
  float seconds = 0.35f;
};

// Short-lived decoration: debris, spreading rings and rising labels. Each kind has a cap, past which
// the oldest make way.
class Particles {
 public:
  static constexpr std::size_t max_specks = 140;
  static constexpr std::size_t max_ripples = 16;
  static constexpr std::size_t max_labels = 20;

  void burst(Vec2 at, const Burst& burst);
  void ripple(Vec2 at, const Ripple& ripple);
  void label(Vec2 at, std::string text, const TextStyle& style, float seconds = 0.8f);

  void advance(float seconds);
  void draw(Canvas& canvas) const;
  std::size_t count() const { return specks_.size() + ripples_.size() + labels_.size(); }

 private:
  struct Speck {
    Vec2 position;
    float age = 0;
    float seconds = 0;
    Vec2 velocity;
    float spin = 0;
    float bulk = 1;
    Burst look;
  };
  struct Wave {
    Vec2 position;
    float age = 0;
    float seconds = 0;
    Ripple look;
  };
  struct Label {
    Vec2 position;
    float age = 0;
    float seconds = 0;
    std::string text;
    TextStyle style;
  };

  std::vector<Speck> specks_;
  std::vector<Wave> ripples_;
  std::vector<Label> labels_;
  Jitter jitter_;
};

// A tremor that dies away.
class Shake {
 public:
  void kick(float units) { strength_ = std::max(strength_, units); }
  void advance(float seconds) {
    strength_ = approach(strength_, 0.f, 11, seconds);
    phase_ = strength_ < 0.1f ? 0 : phase_ + seconds;
  }
  Vec2 offset() const { return Vec2{std::sin(phase_ * 67), std::sin(phase_ * 83)} * strength_; }

 private:
  float strength_ = 0;
  float phase_ = 0;
};

}  // namespace qm::gfx
