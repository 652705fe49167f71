#pragma once

#include <array>
#include <span>
#include <string_view>

#include "games/mines/rules/field.hpp"

namespace qm::mines {

struct Size {
  std::string_view id;
  int width = 0;
  int height = 0;
  // On the whole rectangle.
  int mines = 0;

  // As dense, on however much ground there is.
  int mines_on(const Field& field) const {
    return (2 * mines * field.area() + width * height) / (2 * width * height);
  }
};

inline constexpr std::array sizes{Size{"sty", 9, 9, 10}, Size{"farm", 16, 16, 40}, Size{"ranch", 30, 16, 99}};

// An index into `sizes`.
std::size_t most_similar_size(int width, int height);

struct Shape {
  // Saves and replays keep it.
  std::string_view id;
  // For each of the sizes: its cells row by row, with `#` for ground. Empty for the whole rectangle.
  std::array<std::string_view, sizes.size()> stencils;

  // At any other size, the stencil of the most similar one is stretched. The ground is always in one piece.
  Field field(int width, int height) const;
};

// The first is the plain rectangle.
std::span<const Shape> shapes();
// Null if there is none.
const Shape* find_shape(std::string_view id);

}  // namespace qm::mines
