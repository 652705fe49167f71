#pragma once

#include <memory>

#include "games/farm/view/daily/screening.hpp"
#include "games/farm/view/mode.hpp"

namespace qm::farm {

// The challenge's screen, and an attempt at it.
std::unique_ptr<Mode> open_daily(Session& session, Screening& screening);

}  // namespace qm::farm
