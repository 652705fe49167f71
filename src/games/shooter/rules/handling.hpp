#pragma once

#include <string_view>

#include "games/shooter/rules/units.hpp"
#include "games/shooter/rules/weapons.hpp"

namespace qm::shooter {

// How a weapon behaves in the hands. Its damage is fixed, so this is what balances it.
struct Handling {
  // Half-angles: standing still from the hip, and aimed. Through a scope, the second is for when it moves.
  float spread = 0;
  float aimed_spread = 0;
  // The factor on them at a run, and what a long string of shots adds.
  float moving = 1;
  float bloom = 0;
  // Each shot kicks this far up, and this far to the side that its place in `drift` says: '<', '>' or '|'.
  float climb = 0;
  float sway = 0;
  std::string_view drift = "|";
  float raise_seconds = 0;
  float aim_seconds = 0;
  // The factor on speed while aiming.
  float aimed_pace = 1;
  // Its shot or cut is half as loud this far away.
  float carry = 0;

  // Of the shot with this many before it in its string.
  Angles kick(int streak) const;
};

const Handling& handling(WeaponId kind);

}  // namespace qm::shooter
