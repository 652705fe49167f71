#pragma once

#include <vector>

#include "core/random.hpp"
#include "games/orbita/bots/instinct.hpp"

namespace qm::orbita {

// The planner's next swap or hand in a stop, after any moves that put its amulets in a better order for it.
std::vector<Action> plan_turn(const Run& run, Random& random);

}  // namespace qm::orbita
