#pragma once

#include <string>
#include <vector>

namespace qm {

// A second opinion, which shares nothing with the rules. It plays rows of `*`, `.` and `-` from a first dig,
// by one number, by two, and by the count of mines. True if it opens every safe cell.
bool plain_solver_clears(const std::vector<std::string>& rows, int first_x, int first_y);

}  // namespace qm
