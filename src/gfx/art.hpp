#pragma once

#include "core/geometry.hpp"

namespace qm {
class Painter;
}

namespace qm::gfx {

// A picture, as the function that paints it. The canvas paints it once for each variant and size that
// it is shown at, so the function must depend on nothing but its arguments.
struct Art {
  void (*paint)(Painter& painter, int variant) = nullptr;
  // All that it paints, outline included, in its own units. The origin is what it is placed by and
  // turns about: an icon's middle, a plant's foot. Most pictures are drawn about 100 units across.
  Rect bounds{-50, -50, 100, 100};
  int variant = 0;

  constexpr Art with(int other_variant) const { return {paint, bounds, other_variant}; }
  constexpr explicit operator bool() const { return paint != nullptr; }
};

}  // namespace qm::gfx
