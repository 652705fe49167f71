#include "gfx/shelf_packer.hpp"

#include <algorithm>
#include <utility>

namespace qm::gfx {

std::optional<ShelfPacker::Spot> ShelfPacker::place(int width, int height) {
  Shelf* best = nullptr;
  for (Shelf& shelf : shelves_) {
    const bool fits = shelf.height >= height && shelf.used + width <= side_;
    if (fits && (best == nullptr || shelf.height < best->height)) best = &shelf;
  }
  const bool wasteful = best == nullptr || best->height > height + height / 2 + 4;
  if (wasteful && width <= side_ && used_height_ + height <= side_) {
    // A little taller than asked, so that slightly larger pictures can share it.
    const int shelf_height = std::min(height + height / 8 + 2, side_ - used_height_);
    best = &shelves_.emplace_back(used_height_, shelf_height);
    used_height_ += shelf_height;
  }
  if (best == nullptr) return std::nullopt;
  return Spot{std::exchange(best->used, best->used + width), best->y};
}

}  // namespace qm::gfx
