#pragma once

#include "games/shooter/rules/fighter.hpp"

// Aiming, recoil and spread.
namespace qm::shooter {

// Below this speed a scope is exact.
inline constexpr float still_speed = 1.5f;
// A string of shots that is longer starts its pattern again.
inline constexpr int max_streak = 120;

// The recoil of a shot that has just left.
void kick(Hands& hands);
// One tick of raising or lowering the sights, and of recovering from recoil.
void steady_sights(Fighter& fighter, bool aiming);

}  // namespace qm::shooter
