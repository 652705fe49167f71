#pragma once

#include "fair/hub/hub_layout.hpp"

namespace qm {
class Painter;
}

namespace qm::fair {

// All of the fair that stands still, as one opaque picture: sky, hills, chapel, ground, fence and firelight.
void paint_fairground(Painter& painter, const HubLayout& layout);

}  // namespace qm::fair
