#pragma once

#include "games/farm/view/session.hpp"
#include "ui/panels.hpp"

namespace qm::farm {

// Sets out what replanting loses, keeps and gains, and does it on a yes.
ui::Answer replant_dialog(Session& session);

}  // namespace qm::farm
