#pragma once

#include "platform/painter.hpp"

namespace qm::platform {

// Begins a picture of a bonfire under bunting. One that `bleeds` fills its square and keeps to the middle,
// for systems that cut icons to a shape of their own.
void paint_app_icon(Surface& surface, int side, bool bleeds = false);

}  // namespace qm::platform
