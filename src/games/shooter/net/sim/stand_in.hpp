#pragma once

#include "games/shooter/bots/pathfinder.hpp"
#include "games/shooter/net/client.hpp"
#include "games/shooter/rules/paths/walker.hpp"

namespace qm::shooter {

// Plays one match from a client's screen, as a person would: it roams, and strafes and fires at whoever it
// can see there. The room's bots cannot do this, since they read the match itself.
class StandIn {
 public:
  // The ways are of the client's map, and outlive it.
  StandIn(const Ways& ways, std::uint64_t seed);
  StandIn(const StandIn&) = delete;
  StandIn& operator=(const StandIn&) = delete;

  // For one tick, given the last frame that was drawn.
  Command play(const Client& client, const Moment& screen);

 private:
  void think(const Client& client, const Moment& screen);
  void turn_toward(Angles wanted, float keenness);
  void work_trigger(const Fighter& self, bool on_target, Command& command) const;

  Random random_;
  Pathfinder pathfinder_;
  Walker walker_;
  int ticks_ = 0;
  Angles look_;
  Seat foe_ = nobody;
  int foe_since_ = 0;
  // Where it aims, from the middle of its foe, and where that is drifting to.
  Vec3 error_;
  Vec3 next_error_;
  float strafe_ = 1;
  bool hopping_ = false;
  int cup_until_ = 0;
};

}  // namespace qm::shooter
