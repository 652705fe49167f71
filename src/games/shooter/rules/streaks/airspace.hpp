#pragma once

#include "games/shooter/rules/streaks/streaks.hpp"

namespace qm::shooter {

// How far up a pilot may aim.
constexpr float highest_pitch(Streak kind) { return kind == Streak::chopper ? 0.35f : missile_highest_pitch; }
inline Angles pilots_aim(Streak kind, Angles wanted) {
  return {wanted.yaw, std::min(wanted.pitch, highest_pitch(kind))};
}

// Where things fly over a map. An aircraft's place follows from its age alone, so a shot at one, or from one,
// can be judged against any moment.
class Airspace {
 public:
  static constexpr int arrival_ticks = ticks(2);

  explicit Airspace(const Map& map);

  // On the ground.
  Vec3 centre() const { return centre_; }
  // As it is, or was, at that age on its round.
  Craft placed(Craft craft, float age) const;
  // From where a missile that is not steered comes down in the middle.
  Vec3 launch_point(float yaw) const;

 private:
  Vec3 centre_;
  Vec3 half_;
  float roof_ = 0;
};

}  // namespace qm::shooter
