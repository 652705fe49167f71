#pragma once

#include <vector>

#include "games/orbita/rules/run.hpp"

namespace qm::orbita {

// A hand that was about to be played.
struct Moment {
  State state;
  Picks picks = 0;
};

// How a build did over the next few stops, as imagined. Whatever grew in one was carried into the next.
struct Appraisal {
  // The mean logarithm of a stop's score, with every hand played.
  double strength = 0;
  // Coins a stop, less what a usual visit to the shop cost.
  double income = 0;
  // One from each stop.
  std::vector<Moment> moments;
};

// For a run in the shop. Builds appraised with the same dice meet the same luck.
Appraisal appraise(const Run& run, std::uint64_t dice);

// The slot in which the last of the amulets would have scored most in those moments.
int best_slot_for_last(const Amulets& held, std::span<const Moment> moments);

}  // namespace qm::orbita
