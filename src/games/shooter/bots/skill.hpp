#pragma once

#include <array>

#include "games/shooter/bots/crew.hpp"

namespace qm::shooter {

// All that tells one difficulty from another. Health and damage are the same for everyone.
struct Skill {
  // From seeing an enemy to doing anything about it.
  int reaction_ticks = 0;
  // How far its aim wanders once it has settled, and how fast it turns in a second.
  float aim_error = 0;
  float turn_rate = 0;
  // Shares: of a change in its target's velocity that one glance takes in, and of recoil that it pulls
  // against.
  float tracking = 0;
  float recoil_control = 0;
  // The least time between clicks.
  int click_ticks = 0;
  // Chances: of noticing a sound, of taking cover or flanking when that would help, and of a sidestep being
  // more than a pause.
  float hearing = 0;
  float cunning = 0;
  float agility = 0;
};

inline constexpr std::array<Skill, difficulty_ids.size()> skills{{
    {ticks(0.9), 0.10f, 5, 0.25f, 0.3f, ticks(0.5), 0, 0, 0.45f},
    {ticks(0.5), 0.055f, 9, 0.4f, 0.55f, ticks(0.35), 0, 0, 0.7f},
    {ticks(0.3), 0.02f, 12, 0.6f, 0.8f, ticks(0.22), 0.6f, 0.55f, 0.9f},
    {ticks(0.2), 0.01f, 15, 0.8f, 0.92f, ticks(0.16), 0.9f, 0.85f, 1},
}};

// A bot looks about and makes up its mind once in this many ticks, and works its hands and legs on all of
// them.
inline constexpr int thought_ticks = 6;

}  // namespace qm::shooter
