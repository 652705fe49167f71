#include "games/mines/rules/field.hpp"

#include <algorithm>
#include <cstdlib>

namespace qm::mines {

Field::Field(int width, int height, const std::function<bool(int, int)>& is_ground)
    : width_(width),
      height_(height),
      ground_(step(width + 2 * margin, height + 2 * margin - 1)),
      steps_{step(-1, -1), step(0, -1), step(1, -1), step(-1, 0),
             step(1, 0),   step(-1, 1), step(0, 1),  step(1, 1)} {
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      if (!is_ground || is_ground(x, y)) ground_[cells_.emplace_back(step(x + margin, y + margin))] = 1;
    }
  }
}

Cell Field::at(int x, int y) const {
  if (x < 0 || x >= width_ || y < 0 || y >= height_) return no_cell;
  const Cell cell = step(x + margin, y + margin);
  return has(cell) ? cell : no_cell;
}

Neighbours Field::neighbours(Cell cell) const {
  Neighbours found;
  for (const int to : steps_)
    if (ground_[cell + to] != 0) found.add(cell + to);
  return found;
}

int Field::distance(Cell from, Cell to) const {
  return std::max(std::abs(column(from) - column(to)), std::abs(row(from) - row(to)));
}

Cell Field::nearest(int x, int y) const {
  return cells_.empty() ? no_cell : std::ranges::min(cells_, {}, [&](Cell cell) {
    return (column(cell) - x) * (column(cell) - x) + (row(cell) - y) * (row(cell) - y);
  });
}

}  // namespace qm::mines
