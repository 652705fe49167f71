#include "lab/portable/games.hpp"

#include <algorithm>
#include <array>

namespace qm::lab {

std::span<const Game> games() {
  static const auto table = std::to_array({farm_game(), orbita_game(), mines_game(), shooter_game()});
  return table;
}

std::vector<std::string> game_ids() {
  std::vector<std::string> ids;
  for (const Game& game : games()) ids.emplace_back(game.id());
  return ids;
}

const Game* find_game(std::string_view id) {
  const auto found = std::ranges::find(games(), id, &Game::id);
  return found == games().end() ? nullptr : &*found;
}

}  // namespace qm::lab
