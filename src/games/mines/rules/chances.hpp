#pragma once

#include "games/mines/rules/knowledge.hpp"

namespace qm::mines {

// Each cell's chance of a mine, when every layout that fits the numbers and the counter is equally likely.
struct Chances {
  static constexpr std::int64_t usual_effort = 8'000'000;

  // By cell. 0 and 1 are always proved.
  std::vector<double> of_mine;
  // False if the search gave up, so that every other figure is an estimate, and a safe cell may be missed.
  bool exact = true;
  // The covered cells that are proved safe.
  Cells safe;
};

// `seen` holds only what is true of some board.
Chances work_out_chances(const Knowledge& seen, std::int64_t effort = Chances::usual_effort);

}  // namespace qm::mines
