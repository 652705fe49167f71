#include "games/orbita/rules/achievements.hpp"

#include <algorithm>

namespace qm::orbita {

std::vector<Achievement> achievements_of(const Career& career) {
  const Statistics& figures = career.statistics();
  const auto beaten = [](const Acquaintance& guardian) { return guardian.wins > 0; };
  const auto won = [](int difficulty) { return difficulty > 0; };
  return {
      {"bingo", 1, 1, 1.0 * figures.bingos},
      {"first_room", 1, stops_per_room, 1.0 * figures.most_stops},
      {"big_hand", 1, 10'000, figures.best_hand},
      {"constellations", 2, 10, 1.0 * figures.constellations},
      {"bingos", 2, 100, 1.0 * figures.bingos},
      {"amulets", 2, 50, 1.0 * career.progress(Feat::amulets_met)},
      {"guardians", 3, 10, 1.0 * std::ranges::count_if(career.guardians_known(), beaten)},
      {"win", 5, 1, 1.0 * figures.wins},
      {"huge_hand", 3, 250'000, figures.best_hand},
      {"beyond", 3, final_stop + stops_per_room, 1.0 * figures.most_stops},
      {"globes", 3, 3, 1.0 * std::ranges::count_if(career.hardest_wins(), won)},
      {"harder", 5, 3, 1.0 * std::ranges::max(career.hardest_wins())},
  };
}

}  // namespace qm::orbita
