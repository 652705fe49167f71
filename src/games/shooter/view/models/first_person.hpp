#pragma once

#include "games/shooter/rules/events.hpp"
#include "games/shooter/rules/figure.hpp"
#include "games/shooter/view/models/skins.hpp"
#include "games/shooter/view/models/wielder.hpp"
#include "gfx/scene/renderer.hpp"

namespace qm::shooter {

// The player's own trotters and what they hold, with its muzzle flash. It sways, bobs, kicks and reloads.
class FirstPerson {
 public:
  // The player's own predicted events.
  void notice(const Event& event);
  // `motion` is 0 under reduced motion, which stills the sway and the bob.
  void advance(const Figure& figure, float seconds, float motion);
  // Draws nothing once a scope is at the eye.
  void draw(gfx::Renderer& renderer, const Skin& skin) const;

  // In the camera's frame.
  Vec3 muzzle() const;

 private:
  void follow_look(const Figure& figure, float seconds);
  models::Pose bob() const;

  models::Wielder wielder_;
  // Moves all that is held, within the camera's frame.
  gfx::Transform drift_;
  std::optional<Angles> last_angles_;
  models::Spring yaw_lag_, pitch_lag_, lean_, dip_;
  float stride_phase_ = 0;
  // 0 to 1.
  float running_ = 0;
  float showing_off_ = 1;
  float clock_ = 0;
};

}  // namespace qm::shooter
