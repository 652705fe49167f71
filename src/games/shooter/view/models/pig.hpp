#pragma once

#include "games/shooter/rules/events.hpp"
#include "games/shooter/rules/figure.hpp"
#include "games/shooter/view/models/skins.hpp"
#include "gfx/scene/renderer.hpp"

namespace qm::shooter {

// One Docão as others see him, weapon included: he runs, jumps, crouches, aims, reloads, throws and flinches.
class Pig {
 public:
  // Every event that he is the actor or the target of.
  void notice(const Event& event, Seat seat);
  void advance(const Figure& figure, float seconds);
  // From 0 to 1: hops about for joy, after a win.
  void set_cheer(float cheer);
  void draw(gfx::Renderer& renderer, const Skin& skin) const;

  // In the world.
  Vec3 muzzle() const;
};

}  // namespace qm::shooter
