#include "games/shooter/rules/grid.hpp"

#include <numeric>

namespace qm::shooter {
namespace {

constexpr float max_cells_a_side = 256;

int cells_across(float extent, float cell_size) {
  return static_cast<int>(std::clamp(std::ceil(extent / cell_size), 1.f, max_cells_a_side));
}

}  // namespace

Grid::Grid(const Map& map, float cell_size, float margin)
    : origin_(map.bounds.low),
      cell_size_(cell_size),
      cells_per_metre_(1 / cell_size),
      columns_(cells_across(map.bounds.size().x, cell_size)),
      rows_(cells_across(map.bounds.size().z, cell_size)),
      starts_(columns_ * rows_ + 1) {
  const auto each_entry = [&](auto&& visit) {
    for (int index = static_cast<int>(map.solids.size()) - 1; index >= 0; --index) {
      const Box box = map.solids[index].box.grown({margin, 0, margin});
      for (int row = cell(2, box.low.z); row <= cell(2, box.high.z); ++row)
        for (int column = cell(0, box.low.x); column <= cell(0, box.high.x); ++column)
          visit(starts_[row * columns_ + column], index);
    }
  };
  // Count, sum to find where each cell's list ends, and fill backward to where it starts.
  each_entry([](int& count, int) { ++count; });
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  solids_.resize(starts_.back());
  each_entry([&](int& start, int index) { solids_[--start] = index; });
}

}  // namespace qm::shooter
