#pragma once

#include <array>
#include <string_view>

#include "games/orbita/rules/card.hpp"

namespace qm::orbita {

enum class Pattern : std::uint8_t { duque, terno, quadra, bingo, constellation, corners, inner, outer, full };

struct Points {
  double chips = 0;
  double mult = 0;
};

struct PatternType {
  std::string_view id;
  Points base;
  Points per_level;
  // The cells that complete it, for those that are always in the same place.
  Cells shape = 0;
  // How often the shop offers a level of it.
  int shop_weight = 0;
};

// In the order of Pattern. A constellation's points are for each of its stars.
inline constexpr auto pattern_types = std::to_array<PatternType>({
    {"duque", {10, 1}, {5, 1}, 0, 8},
    {"terno", {30, 3}, {15, 2}, 0, 10},
    {"quadra", {60, 6}, {60, 6}, 0, 7},
    {"bingo", {30, 3}, {15, 2}, 0, 10},
    {"constellation", {10, 1}, {20, 2}, 0, 5},
    {"corners", {30, 3}, {100, 10}, corner_cells, 3},
    {"inner", {80, 8}, {200, 20}, inner_orbit, 2},
    {"outer", {200, 16}, {200, 16}, outer_orbit, 1},
    {"full", {400, 25}, {400, 25}, numbered_cells, 1},
});
inline constexpr int pattern_count = pattern_types.size();
inline constexpr int max_level = 999;

constexpr const PatternType& type_of(Pattern pattern) { return pattern_types[static_cast<int>(pattern)]; }

constexpr Points points_of(Pattern pattern, int level, Cells cells = 1) {
  const PatternType& type = type_of(pattern);
  const int stars = pattern == Pattern::constellation ? size_of(cells) : 1;
  return {(type.base.chips + type.per_level.chips * (level - 1)) * stars,
          (type.base.mult + type.per_level.mult * (level - 1)) * stars};
}

struct Constellation {
  std::string_view id;
  // Its cells, in the order that a pen joins them. A cell may be passed twice.
  std::array<int, 7> path;
  int path_length;

  constexpr Cells cells() const {
    Cells stars = 0;
    for (int i = 0; i < path_length; ++i) stars |= bit(path[i]);
    return stars & numbered_cells;
  }
};

inline constexpr auto constellations = std::to_array<Constellation>({
    {"three_marys", {15, 11, 7}, 3},
    {"triangle", {2, 16, 19, 2}, 4},
    {"ram", {5, 8, 14}, 3},
    {"fly", {13, 22, 24, 13}, 4},
    {"toucan", {10, 1, 3}, 3},
    {"southern_cross", {2, 12, 22, 12, 11, 12, 13}, 7},
    {"crow", {6, 8, 19, 15, 6}, 5},
    {"lyre", {1, 7, 17, 11, 7}, 5},
    {"arrow", {20, 8, 3, 8, 9}, 5},
    {"crane", {4, 7, 16, 23}, 4},
    {"tapir", {21, 11, 13, 23}, 4},
    {"cassiopeia", {5, 16, 7, 18, 9}, 5},
    {"scorpion", {0, 6, 16, 22, 18}, 5},
    {"rhea", {3, 8, 17, 21, 17, 10}, 6},
    {"dolphin", {20, 16, 6, 2, 13, 16}, 6},
});

}  // namespace qm::orbita
