#pragma once

#include <optional>
#include <vector>

namespace qm::gfx {

// Finds room for rectangles in a square, on rows of like height.
class ShelfPacker {
 public:
  struct Spot {
    int x = 0;
    int y = 0;
  };

  explicit ShelfPacker(int side) : side_(side) {}

  std::optional<Spot> place(int width, int height);

 private:
  struct Shelf {
    int y = 0;
    int height = 0;
    int used = 0;
  };

  int side_;
  int used_height_ = 0;
  std::vector<Shelf> shelves_;
};

}  // namespace qm::gfx
