#pragma once

#include "games/mines/rules/game.hpp"

namespace qm::mines {

// The simplest next step, worked out from what is in sight alone. It relies on a flag only if the numbers
// prove that flag, so a wrong one cannot mislead it.
struct Hint {
  // From the simplest. In a pair, the first number is the one that needs more.
  enum class Reason {
    // One number has all its mines, or has only just room for them.
    satisfied,
    crowded,
    // The first number's cells all touch the second, and satisfy it.
    pair_clears,
    // The second number's cells cannot hold all that the first needs.
    pair_fills,
    pair_both,
    // Every mine is flagged.
    none_left,
    // No layout that fits these numbers has a mine there.
    cases,
    // The same, given also the count of mines.
    counter,
    // Nothing is safe, or nothing could be shown to be before the search gave up.
    guess,
    estimate,
  };

  Reason reason = Reason::guess;
  Cells numbers;
  // For a guess, the cell that is least likely to be a mine.
  Cells safe;
  // Those not yet flagged.
  Cells mines;
  // The cells in doubt that touch both numbers of a pair.
  Cells shared;
  // How many more mines the first two numbers need.
  std::array<int, 2> needs{};
  // Of a guess.
  double risk = 0;

  // Where the player should look.
  Cell focus() const { return safe.empty() ? mines.front() : safe.front(); }
};

// For a game that is being played. Among equals, it takes the one nearest to `near`.
Hint find_hint(const Game& game, Cell near);

}  // namespace qm::mines
