#pragma once

#include <optional>

#include "core/random.hpp"
#include "games/mines/rules/board.hpp"

// These take fewer mines than the field has cells. The first cell to be dug is always safe, and so are its
// neighbours if the mines fit elsewhere.
namespace qm::mines {

// Every such layout is as likely as any other.
Board classic_board(const Field& field, int mines, Cell first, Random& random);

// One for which `needs_no_guess` holds, or nothing if a bounded search finds none.
std::optional<Board> no_guess_board(const Field& field, int mines, Cell first, Random& random);

// The stream that a game with this seed deals from.
Random mine_stream(std::string_view seed);

}  // namespace qm::mines
