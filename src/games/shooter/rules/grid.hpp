#pragma once

#include <span>
#include <vector>

#include "games/shooter/rules/map.hpp"

namespace qm::shooter {

// Upright square cells over a map, each listing the solids that come within a margin of it. The outermost
// cells stretch away for ever, so every point is in one.
class Grid {
 public:
  Grid(const Map& map, float cell_size, float margin);

  // Along X (axis 0) or Z (axis 2).
  int cell(int axis, float at) const {
    const float along = (at - origin_[axis]) * cells_per_metre_;
    return along > 0 ? static_cast<int>(std::min<float>(along, cells(axis) - 1)) : 0;
  }
  int cells(int axis) const { return axis == 0 ? columns_ : rows_; }
  float cell_size() const { return cell_size_; }
  float start_of(int axis, int cell) const { return origin_[axis] + cell * cell_size_; }

  // Indices into the map's solids.
  std::span<const int> solids(int column, int row) const {
    const int index = row * columns_ + column;
    return {solids_.data() + starts_[index], solids_.data() + starts_[index + 1]};
  }

 private:
  Vec3 origin_;
  float cell_size_;
  float cells_per_metre_;
  int columns_;
  int rows_;
  std::vector<int> starts_;
  std::vector<int> solids_;
};

}  // namespace qm::shooter
