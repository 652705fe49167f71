#pragma once

#include "games/shooter/rules/events.hpp"
#include "games/shooter/rules/things.hpp"
#include "games/shooter/view/models/hold.hpp"

namespace qm::shooter::models {

// A weapon in someone's trotters from frame to frame: its kick, its flash, and the easing from one hold to
// the next when an activity is cut short.
class Wielder {
 public:
  // The holder's own events.
  void notice(const Event& event);
  // `aim` is how far to bring the sights to the eye.
  void advance(const Figure& figure, float aim, float seconds);
  // `holder` places the frame that the hold is in.
  void draw(gfx::Renderer& renderer, const gfx::Transform& holder, gfx::ModelStyle style) const;

  const Figure& figure() const { return figure_; }
  const Hold& hold() const { return hold_; }
  // For a holder whose arm is not where the camera's would be.
  void shift_right_hand(Vec3 by) { hold_.right.origin += by; }
  void shift_left_hand(Vec3 by) { hold_.left.origin += by; }
  float kick() const { return momentum_.kick; }
  Vec3 muzzle() const;

 private:
  void draw_throwable(gfx::Renderer& renderer, const gfx::Transform& holder,
                      const gfx::ModelStyle& style) const;
  void draw_flash(gfx::Renderer& renderer, const gfx::Transform& holder, bool in_hand) const;
  void draw_trail(gfx::Renderer& renderer, const gfx::Transform& holder, bool in_hand) const;
  void draw_halos(gfx::Renderer& renderer, const gfx::Transform& holder, bool in_hand) const;

  Figure figure_;
  Momentum momentum_;
  Hold hold_;
  // Before any shift, and as it was when the activity last changed.
  Hold plain_, left_off_;
  gfx::Tween easing_{0.13f};
  bool begun_ = false;
  Spring kick_;
  // 1 on the frame of a shot, however long that frame is.
  float flash_ = 0;
  bool fresh_shot_ = false;
  int shots_ = 0;
  Cause thrown_ = Cause::cup;
};

}  // namespace qm::shooter::models
