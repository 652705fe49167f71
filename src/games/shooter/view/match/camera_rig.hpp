#pragma once

#include "games/shooter/net/moment.hpp"
#include "gfx/scene/renderer.hpp"

namespace qm::shooter {

// Where the picture is taken from: the player's eyes, their aircraft, in front of their dance, over their
// killer's shoulder, or wherever it is put.
class CameraRig {
 public:
  struct Lens {
    // Vertical, in degrees, when not aiming.
    float field_of_view = 75;
    // 0 under reduced motion.
    float motion = 1;
  };

  explicit CameraRig(const World& world) : world_(world) {}

  void notice(const Event& event, Seat self);
  // One of these for each frame.
  void look_through(const Figure& figure, Angles aim, const Lens& lens, float seconds);
  void look_from(const Craft& craft, Angles aim, bool zoomed, const Lens& lens, float seconds);
  // Looking round swings it round the dancer.
  void watch_dancer(const Figure& figure, Angles look, const Lens& lens, float seconds);
  void watch_killer(const Moment& moment, const Lens& lens, float seconds);
  // In place of the killer.
  void follow(Seat seat) { killer_ = seat; }
  void cut_to(const gfx::Camera& camera);

  const gfx::Camera& camera() const { return camera_; }
  Vec3 eye() const { return camera_.frame.origin; }
  Angles angles() const { return angles_of(-camera_.frame.z); }
  // How many times larger than usual things look.
  float magnification() const { return magnification_; }
  // Whom the dead player is being shown.
  Seat followed() const { return followed_; }

 private:
  // As far from `anchor` toward `wanted` as the walls allow.
  Vec3 within_walls(Vec3 anchor, Vec3 wanted) const;
  float roomiest_swing(const gfx::Transform& head, float present) const;
  void glide(Vec3 to, Vec3 subject, const Lens& lens, float seconds);

  const World& world_;
  gfx::Camera camera_;
  float magnification_ = 1;
  float clock_ = 0;
  // Each of these dies away.
  float step_lag_ = 0;
  float landing_ = 0;
  float shake_ = 0;
  float flinch_ = 0;
  float lean_ = 0;
  std::optional<float> last_floor_;

  float zoom_ = 0;
  float dance_seconds_ = 0;

  Vec3 fell_at_;
  Vec3 facing_at_death_;
  Seat killer_ = nobody;
  Seat followed_ = nobody;
  float dead_seconds_ = 0;
  float killer_yaw_ = 0;
  // How far round from the killer's back the camera is.
  float swing_ = 0;
};

}  // namespace qm::shooter
