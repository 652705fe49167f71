#pragma once

#include "games/shooter/net/moment.hpp"
#include "gfx/scene/renderer.hpp"

namespace qm::shooter {

// Green for the viewer's own side, and red for any other.
Colour side_colour(const Moment& moment, Seat owner);
// Where a Chopper's owner is to be seen.
Figure door_gunner(const Craft& chopper);
void draw_craft(gfx::Renderer& renderer, const Craft& craft, Colour side, float clock);

// What killstreaks put in the picture: aircraft, the inside of the Chopper, and the cloud at the end.
class SkyView {
 public:
  explicit SkyView(const World& world) : world_(world) {}

  void notice(const Event& event, Seat self);
  // `real_seconds` pass even in slow motion.
  void advance(float seconds, float real_seconds);
  // `cockpit` is the craft that the picture is taken from, if it is from one.
  void draw(gfx::Renderer& renderer, const Moment& moment, const Craft* cockpit, bool scoped,
            float clock) const;

  // Since a Fim da chapa went off; nothing once its cloud has gone.
  std::optional<float> cloud_age() const { return cloud_age_; }
  // Has the whole of the cloud in view.
  gfx::Camera cloud_camera(float motion) const;

 private:
  void draw_door_gun(gfx::Renderer& renderer, const Craft& chopper) const;
  void draw_cloud(gfx::Renderer& renderer, float age) const;

  const World& world_;
  float kick_ = 0;
  float spin_ = 0;
  float barrel_turn_ = 0;
  std::optional<float> cloud_age_;
};

}  // namespace qm::shooter
