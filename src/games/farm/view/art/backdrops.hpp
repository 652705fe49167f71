#pragma once

#include "core/geometry.hpp"

namespace qm {
class Painter;
}

// Opaque pictures from (0, 0) to `size`, of any shape.
namespace qm::farm::art {

// The inside of the shed: busy at the edges and calm in the middle, where the tree and the panels go.
void paint_shed(Painter& painter, Vec2 size);

// The cleared farm at sunset. Its subject is in the upper 55%, since a panel covers the rest.
void paint_ending(Painter& painter, Vec2 size);

}  // namespace qm::farm::art
