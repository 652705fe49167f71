#pragma once

#include "core/random.hpp"
#include "games/mines/rules/game.hpp"

namespace qm::mines {

// Plays by the hints' reasoning, at about a keen amateur's pace. It sees only what a player sees, so on a
// classic board it guesses, and may lose.
class Sweeper {
 public:
  explicit Sweeper(std::uint64_t seed = 1) : pace_(Random::named(seed, "pace")) {}

  // For a game that is not over.
  Move next(const Game& game);

 private:
  Random pace_;
};

// Plays until the game is over, or has had that many moves. A board that is too dense is left unbegun.
void sweep(Game& game, int most_moves = Game::free_moves);

}  // namespace qm::mines
