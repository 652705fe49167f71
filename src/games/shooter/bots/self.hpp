#pragma once

#include "core/random.hpp"
#include "games/shooter/bots/skill.hpp"

namespace qm::shooter {

// What the parts of one bot share: who it is, and what any player knows of themselves.
struct Self {
  const Match& match;
  Seat seat = nobody;
  const Skill& skill;
  Random random;

  int now() const { return match.state().tick; }
  const World& world() const { return *match.setup().world; }
  const Fighter& fighter() const { return match.state().players[seat].fighter; }
  Team team() const { return match.state().players[seat].team; }
  const Body& body() const { return fighter().body; }
  const Hands& hands() const { return fighter().hands; }
  Vec3 eye() const { return fighter().eye(); }
  int health() const { return match.vitals(seat).health; }
  // A tick between `least` and `most` from now.
  int soon(int least, int most) { return now() + random.between(least, most); }
};

}  // namespace qm::shooter
