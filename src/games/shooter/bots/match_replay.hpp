#pragma once

#include <string_view>

#include "core/replay.hpp"
#include "games/shooter/rules/journal.hpp"

// A match as a replay. It holds commands and no bots, but it does need the maps.
namespace qm::shooter {

extern const ReplayRules replay_rules;

// The journal has recorded the match from its start, and its seed is `seed_from_text(seed)`.
Replay replay_of(const Match& match, const Journal& journal, std::string_view seed);

}  // namespace qm::shooter
