#pragma once

#include "core/replay.hpp"

namespace qm::farm {

// For stories and daily attempts alike.
extern const ReplayRules replay_rules;

}  // namespace qm::farm
