#pragma once

#include <cstdint>

#include "games/farm/rules/day.hpp"

namespace qm::farm {

// The heaviest day there is, for benchmarks: the King's 9×9 board with every helper at its top level, and
// plants tough enough to keep it full. The infestation begins after one second.
DaySetup busiest_setup(std::uint64_t seed = 1);

}  // namespace qm::farm
