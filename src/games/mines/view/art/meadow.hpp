#pragma once

#include "platform/painter.hpp"

namespace qm::mines::art {

// The ground that the plot lies in, from above, for a screen of any shape. It is darker and calmer than the
// plot, and keeps its props near the edges.
void paint_meadow(Painter& painter, Vec2 size);

}  // namespace qm::mines::art
