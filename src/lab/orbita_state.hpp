#pragma once

#include "games/orbita/rules/run.hpp"

namespace qm::lab {

// All that the player sees of a run, and every legal action. It holds nothing of the dice but the hash.
Json seen_json(const orbita::Run& run);

}  // namespace qm::lab
