#pragma once

#include <memory>

#include "games/farm/view/mode.hpp"
#include "games/farm/view/session.hpp"

namespace qm::farm {

// The field, the shed, the letters and the ending.
std::unique_ptr<Mode> open_story(Session& session);

}  // namespace qm::farm
