#pragma once

#include "audio/mixer.hpp"
#include "games/shooter/net/moment.hpp"
#include "games/shooter/rules/bullets.hpp"

namespace qm::shooter {

struct Listener {
  Vec3 position;
  float yaw = 0;
};

// All that a match sounds, placed left and right and faded by distance and walls.
class Soundscape {
 public:
  Soundscape(audio::Mixer& mixer, const World& world);

  // Once a frame, before its events: footsteps, bolts and magazines, sabres, rockets and sizzling bacon.
  void advance(const Moment& moment, const Listener& listener, float seconds);
  // Any event. The player's own hits and kills ring in their ear, rising through a chain.
  void hear(const Event& event);
  // A bullet's impacts, and its whistle if it passes close by.
  void hear(const Event& fired, const BulletPath& path);

  // The cup's two calls, in place of its knock and its boom.
  bool cup_calls = true;
};

}  // namespace qm::shooter
