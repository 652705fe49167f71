#pragma once

#include "games/farm/view/shed/upgrade_nodes.hpp"

namespace qm::farm {

// The upgrades that outlast replanting, and the way to it. True when the player asks to replant.
bool seed_bank_page(Session& session, UpgradeNodes& nodes, Rect area);

}  // namespace qm::farm
