#pragma once

#include <cstdlib>
#include <string_view>

namespace qm {

// Whether this is `./run test --full`. A quick run sets the variable too, to 0.
inline bool full_sweep() {
  const char* const wanted = std::getenv("QUERMESSE_FULL");
  return wanted != nullptr && std::string_view(wanted) == "1";
}

}  // namespace qm
