#pragma once

#include "games/shooter/rules/creatures.hpp"
#include "gfx/scene/renderer.hpp"

namespace qm::shooter {

// Zombies and targets as they are seen: each kind walks in its own way, and shows what it is about to do.
class CreaturesView {
 public:
  void advance(const Creatures& creatures, float seconds);
  void draw(gfx::Renderer& renderer, const World& world, const Creatures& creatures, Vec3 eye) const;

 private:
  struct Puppet {
    int id = 0;
    float phase = 0;
    // As a share of its usual speed.
    float pace = 0;
    float health = 1;
    float sting = 0;
    Act act = Act::walking;
    float act_seconds = 0;
  };

  void draw_one(gfx::Renderer& renderer, const Creature& creature, const Puppet& puppet, bool near) const;

  std::array<Puppet, max_creatures> puppets_;
  float clock_ = 0;
};

}  // namespace qm::shooter
