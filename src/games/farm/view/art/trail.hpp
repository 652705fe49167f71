#pragma once

#include "core/geometry.hpp"

namespace qm {
class Painter;
}

// The Arcade's path. Places on it are heights above its start, in units; they are doubles because it runs
// for millions of them.
namespace qm::farm::art {

struct Trail {
  static constexpr double stage_spacing = 96;
  // A stream runs between each two fields.
  static constexpr double field_height = 1180;

  // Across the screen: the line that it winds about, and how far it strays from it.
  float middle = 0;
  float sway = 0;

  static double height_of(int stage);
  float x_at(double height) const;
};

// An opaque strip of the country, whose upper edge is at height `top`. Strips join without a seam.
void paint_trail(Painter& painter, const Trail& trail, double top, Vec2 size);

}  // namespace qm::farm::art
