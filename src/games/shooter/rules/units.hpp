#pragma once

#include <cstdint>

#include "core/space.hpp"

// Lengths are metres, times are seconds unless named ticks, and angles are radians.
namespace qm::shooter {

inline constexpr int ticks_per_second = 60;
inline constexpr float tick_seconds = 1.f / ticks_per_second;
// To the nearest tick.
consteval int ticks(double seconds) { return static_cast<int>((seconds * ticks_per_second * 2 + 1) / 2); }

// A place in a match, from 0. The players' come first, and then those of zombies and targets.
using Seat = int;
inline constexpr int max_players = 10;
inline constexpr int max_creatures = 48;
inline constexpr int max_seats = max_players + max_creatures;
inline constexpr Seat nobody = -1;
constexpr bool is_player(Seat seat) { return seat >= 0 && seat < max_players; }
constexpr bool is_creature(Seat seat) { return seat >= max_players; }

// Yaw 0 faces north, which is −Z, and grows turning right. Pitch grows looking up.
struct Angles {
  float yaw = 0;
  float pitch = 0;

  constexpr Angles operator+(Angles other) const { return {yaw + other.yaw, pitch + other.pitch}; }
  constexpr bool operator==(const Angles&) const = default;
};

inline constexpr float max_pitch = 1.55f;

Vec3 direction_of(Angles angles);
Angles angles_of(Vec3 direction);
// The short way round: between −π and π.
float turn_between(float from, float to);

}  // namespace qm::shooter
