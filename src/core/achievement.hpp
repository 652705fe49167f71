#pragma once

#include <string_view>

namespace qm {

// A mark to reach in some figure that a save keeps anyway, so nothing more is stored for it.
struct Achievement {
  // Its texts are "achievement.<game>.<id>.name" and ".text", where {n} is the goal.
  std::string_view id;
  int tickets = 1;
  double goal = 1;
  double progress = 0;

  bool earned() const { return progress >= goal; }
};

}  // namespace qm
