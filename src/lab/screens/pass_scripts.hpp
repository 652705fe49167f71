#pragma once

#include "lab/screens/rig.hpp"

namespace qm::lab {

// Saves of all four games that have earned enough tickets for every decoration, with a streak up to today.
void store_a_long_season(Rig& rig);

}  // namespace qm::lab
