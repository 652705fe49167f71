#pragma once

#include <memory>

#include "games/farm/view/mode.hpp"
#include "games/farm/view/session.hpp"

namespace qm::farm {

// The path, and a stage of it. A stage is short and loses nothing, so one in progress is not saved.
std::unique_ptr<Mode> open_arcade(Session& session);

}  // namespace qm::farm
