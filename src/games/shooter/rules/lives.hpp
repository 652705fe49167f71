#pragma once

#include "games/shooter/rules/bullets.hpp"
#include "games/shooter/rules/fighter.hpp"

// What the parts of a match share about its players.
namespace qm::shooter {

inline constexpr int shield_time = ticks(2);
inline constexpr int shock_time = ticks(0.6);
// Less than this is only rounding, and keeps nobody alive.
inline constexpr float least_health = 0.001f;

inline int shown_health(float health) {
  return static_cast<int>(std::ceil(std::max(0.f, health - least_health)));
}

inline Target target_of(Seat seat, const Fighter& fighter) {
  return {seat, fighter.body.position, fighter.body.crouch, fighter.look.yaw};
}

}  // namespace qm::shooter
