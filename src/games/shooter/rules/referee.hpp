#pragma once

#include <optional>

#include "games/shooter/rules/match.hpp"

// Every decision that depends on the mode and is more than a figure in its row.
namespace qm::shooter {

bool are_enemies(const Mode& mode, Seat one, Seat other);

// Nothing while the match goes on, and then the winner, or nobody for a tie.
std::optional<Seat> verdict(const MatchSetup& setup, const MatchState& state);

}  // namespace qm::shooter
