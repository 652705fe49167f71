#pragma once

#include "core/random.hpp"
#include "games/orbita/rules/run.hpp"

namespace qm::orbita {

// In a stop it swaps strays and plays the hand that scores most now. In a shop it buys what it can afford,
// the dearest amulet first. It never sells, removes, rerolls or reorders.
Action greedy_action(const Run& run, Random& random);

}  // namespace qm::orbita
