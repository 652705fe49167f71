#pragma once

#include "games/farm/view/shed/upgrade_nodes.hpp"

namespace qm::farm {

// What the selected upgrade does, what its next level changes, and the button that buys it.
void upgrade_details(Session& session, UpgradeNodes& nodes, Rect area);

}  // namespace qm::farm
