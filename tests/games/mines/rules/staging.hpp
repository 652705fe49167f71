#pragma once

#include <gtest/gtest.h>

#include <string>
#include <string_view>

#include "core/random.hpp"
#include "games/mines/rules/game.hpp"

// Inside a test, `Setup` names a member of GoogleTest's own class, so the tests write `mines::Setup`.
namespace qm::mines {

// How much to try: more when QUERMESSE_FULL is 1.
int amount(int usual, int full);

// From rows of `*`, `.` and `-`, with a space between each and the next.
Board board_of(std::string rows);
// That board, after a first dig there.
Game begun(const std::string& rows, int x, int y);
// Not yet begun.
Game dealt(const Plan& plan, int seed);
Plan classic(int width, int height, int mines);

Outcome dig(Game& game, int x, int y, int ms = 0);
Outcome flag(Game& game, int x, int y, int ms = 0);
// In the form that `board_of` takes: `#` is turf, `F` a flag, and a digit an open cell.
std::string picture(const Game& game);

Cell any_of(std::span<const Cell> cells, Random& random);
// Those that are not open, and are mines or are not.
Cells covered(const Game& game, bool mined);
// A move of any kind that does not lose, unless it chords on a wrong flag.
Move wander(const Game& game, Random& random);

// With no file, nothing.
std::string contents_of(const std::string& path);

}  // namespace qm::mines
