#pragma once

#include "games/orbita/rules/amulet.hpp"

namespace qm::orbita {

std::span<const Amulet> number_amulets();
std::span<const Amulet> geometry_amulets();
std::span<const Amulet> mark_amulets();
std::span<const Amulet> stray_amulets();
std::span<const Amulet> hand_amulets();
std::span<const Amulet> growth_amulets();
std::span<const Amulet> money_amulets();
std::span<const Amulet> company_amulets();
std::span<const Amulet> bargain_amulets();

// What an amulet that grows by `a` is worth.
inline Gain grown_chips(Figures figures, int count, const State& /*state*/) {
  return {.chips = figures.a * count};
}
inline Gain grown_mult(Figures figures, int count, const State& /*state*/) {
  return {.mult = figures.a * count};
}
inline Gain grown_times(Figures figures, int count, const State& /*state*/) {
  return {.times = 1 + figures.a * count};
}

constexpr double power(double base, int exponent) {
  double product = 1;
  for (; exponent > 0; --exponent) product *= base;
  return product;
}

// Calls `visit` once with each two cells of a set, the lower first.
void each_pair(Cells cells, const auto& visit) {
  for (const int first : Members(cells)) {
    cells &= ~bit(first);
    for (const int second : Members(cells)) visit(first, second);
  }
}

}  // namespace qm::orbita
