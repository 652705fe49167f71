#include "games/mines/rules/shapes.hpp"

#include <algorithm>

#include "games/mines/rules/board.hpp"

namespace qm::mines {
namespace {

// Where the middle of a cell falls along a stencil: a cell of it, and how far on toward the next.
struct Between {
  Between(int cell, int cells, int stencil_cells) : whole(2 * cells) {
    const int along = std::clamp((2 * cell + 1) * stencil_cells - cells, 0, (stencil_cells - 1) * whole);
    first = along / whole;
    second = std::min(first + 1, stencil_cells - 1);
    share = along % whole;
  }

  int blend(int at_first, int at_second) const { return at_first * (whole - share) + at_second * share; }

  int whole;
  int first;
  int second;
  int share;
};

// Blending the four nearest cells turns the stencil's stairs into slopes.
Field stretched(std::string_view stencil, const Size& drawn, int width, int height) {
  const auto ground = [&](int x, int y) { return stencil[y * drawn.width + x] == '#' ? 1 : 0; };
  return {width, height, [&](int x, int y) {
            const Between across(x, width, drawn.width);
            const Between down(y, height, drawn.height);
            const auto along = [&](int row) {
              return across.blend(ground(across.first, row), ground(across.second, row));
            };
            return 2 * down.blend(along(down.first), along(down.second)) >= across.whole * down.whole;
          }};
}

// No number could ever speak of an island.
Field mainland(const Field& field) {
  const Board bare(field);
  std::vector<bool> seen(field.places());
  Cells largest;
  for (const Cell cell : field.cells()) {
    if (Cells piece = spread(bare, cell, seen); piece.size() > largest.size()) largest = std::move(piece);
  }
  if (largest.empty()) return {field.width(), field.height()};
  std::ranges::stable_sort(largest);
  return {field.width(), field.height(),
          [&](int x, int y) { return std::ranges::binary_search(largest, field.at(x, y)); }};
}

}  // namespace

std::size_t most_similar_size(int width, int height) {
  if (5 * width >= 7 * height) return 2;
  return std::min(width, height) < 13 ? 0 : 1;
}

Field Shape::field(int width, int height) const {
  const std::size_t drawn = most_similar_size(width, height);
  if (stencils[drawn].empty()) return {width, height};
  return mainland(stretched(stencils[drawn], sizes[drawn], width, height));
}

const Shape* find_shape(std::string_view id) {
  const auto found = std::ranges::find(shapes(), id, &Shape::id);
  return found == shapes().end() ? nullptr : &*found;
}

}  // namespace qm::mines
