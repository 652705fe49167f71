#pragma once

#include "core/random.hpp"
#include "games/orbita/rules/setup.hpp"

namespace qm::orbita {

// Setups that between them reach all of the rules: every globe, difficulty and shelf in turn, and most with
// amulets and a guardian from the start, so that even a poor player goes deep.
Setup varied_setup(int number);

// So many different amulets, at random.
std::vector<int> draw_amulets(int count, Random& random);

}  // namespace qm::orbita
