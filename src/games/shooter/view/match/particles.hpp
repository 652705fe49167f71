#pragma once

#include <vector>

#include "games/shooter/rules/world.hpp"
#include "gfx/scene/renderer.hpp"

namespace qm::shooter {

// One short-lived speck: a flat blot, or a small model if it has one.
struct Particle {
  enum class Fade { shrink, swell_and_shrink, thin };

  Vec3 position;
  Vec3 velocity;
  float life = 0.5f;
  // A blot's radius, or a model's scale.
  float size = 0.1f;
  Fade fade = Fade::shrink;
  // Negative rises.
  float gravity = 0;
  float drag = 0;
  float spin = 0;
  // Its colour dyes a model.
  gfx::BlotStyle style;
  gfx::Model model;
  // Drawn as a streak this many seconds of its flight long.
  float trail = 0;
  bool bounces = false;
  // It waits while this is negative.
  float age = 0;
};

class Particles {
 public:
  static constexpr std::size_t most = 600;

  void add(const Particle& particle);
  void advance(const World& world, float seconds);
  void draw(gfx::Renderer& renderer) const;

 private:
  std::vector<Particle> all_;
};

// Dyed lumps of radius 1, of which smoke, dust, foam and fire are made.
extern const gfx::Model puff_model;
extern const gfx::Model fireball_model;

}  // namespace qm::shooter
