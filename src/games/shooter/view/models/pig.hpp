#pragma once

#include "games/shooter/rules/events.hpp"
#include "games/shooter/rules/figure.hpp"
#include "games/shooter/rules/teams.hpp"
#include "games/shooter/view/models/choreography.hpp"
#include "games/shooter/view/models/pig_body.hpp"
#include "games/shooter/view/models/skins.hpp"
#include "games/shooter/view/models/wielder.hpp"
#include "gfx/scene/renderer.hpp"

namespace qm::shooter {

// What a mode puts on a pig.
struct Outfit {
  // Whose bib he wears.
  Team team = Team::none;
  // In place of an enemy's.
  std::optional<Colour> beacon;
  bool carries_bomb = false;
  bool ghostly = false;
};

// One Docão as others see him, weapon included: he runs, jumps, crouches, aims, reloads, throws, flinches
// and dances.
class Pig {
 public:
  // In place of a dance: he stands still, with empty trotters.
  static constexpr int at_ease = -1;

  // Every event that he is the actor or the target of.
  void notice(const Event& event, Seat seat);
  void advance(const Figure& figure, float seconds);
  // The step that he does while his figure is dancing: a place in `dances`.
  void set_dance(int dance);
  void draw(gfx::Renderer& renderer, const Skin& skin, const Outfit& outfit = {}) const;

  // In the world.
  Vec3 muzzle() const;
  // In the frame of his feet.
  const models::Skeleton& skeleton() const { return bones_; }
  // The same, as it is drawn in this skin: one that floats hovers, with its feet trailing.
  models::Skeleton skeleton(const Skin& skin) const;

 private:
  void follow(const Figure& figure, float seconds);
  void follow_dance(const Figure& figure, float seconds);
  void pose_trunk();
  void pose_head();
  void pose_legs();
  void pose_arms();
  void pose_arm(float side, const gfx::Transform& held);
  void draw_trail(gfx::Renderer& renderer, Colour colour) const;
  void draw_stars(gfx::Renderer& renderer) const;
  Colour flash() const;
  // Of the head, from where it would be at rest.
  Vec3 head_shift() const;

  models::Wielder wielder_;
  models::Skeleton bones_;
  gfx::Transform feet_;
  // What the weapon is held in, within the frame of the feet.
  gfx::Transform chest_;
  // As a share of running speed, in the frame of the feet.
  Vec3 travel_;
  float stride_phase_ = 0;
  float airborne_ = 0;
  int dance_ = 0;
  // From 0, not at all, to 1.
  float dancing_ = 0;
  float dance_clock_ = 0;
  // Now, and when the dance was last changed.
  models::DanceStep step_, left_off_;
  // Where he has been, by the beat of his clock that he was there on.
  std::array<Vec3, 10> wake_{};
  float clock_ = 0;
  models::Spring squash_, flinch_, ear_flop_;
  gfx::Tween hurt_{0.22f};
  gfx::Tween sting_{0.12f};
};

// A statue of him at the height of a dance, for portraits.
gfx::Model dancer_model(const Skin& skin, int dance);

}  // namespace qm::shooter
