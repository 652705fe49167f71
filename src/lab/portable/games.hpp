#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/date.hpp"
#include "core/replay.hpp"

namespace qm::lab {

// What the commands that take a GAME need of it.
struct Game {
  const ReplayRules* rules;
  Json (*catalog)();
  // A bot plays to the game's end, or for `rounds` of the game's own kind if that comes first.
  Replay (*record)(std::string_view seed, int rounds);
  // The same for that day's challenge. Null for a game that has none.
  Replay (*record_daily)(Date date, int rounds) = nullptr;

  std::string_view id() const { return rules->game; }
};

std::span<const Game> games();
std::vector<std::string> game_ids();
// Null if there is none.
const Game* find_game(std::string_view id);

Game farm_game();
Game orbita_game();
Game mines_game();
Game shooter_game();

}  // namespace qm::lab
