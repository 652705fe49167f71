#pragma once

#include <cstdlib>
#include <string_view>

namespace qm {

// The sanitizers look for faults of memory and not for figures, and run some ten times slower.
#ifdef __SANITIZE_ADDRESS__
inline constexpr bool sanitized = true;
#else
inline constexpr bool sanitized = false;
#endif

// Whether this is `./run test --full`. A quick run sets the variable too, to 0.
inline bool full_sweep() {
  const char* const wanted = std::getenv("QUERMESSE_FULL");
  return wanted != nullptr && std::string_view(wanted) == "1";
}

// The longest sweeps, which under the sanitizers would take hours.
inline bool longest_sweep() { return full_sweep() && !sanitized; }

}  // namespace qm
