#include "games/shooter/rules/achievements.hpp"

namespace qm::shooter {

std::vector<Achievement> achievements_of(const Career& career) {
  return {
      {"match", 1, 1, 1.0 * career.matches},         {"win", 1, 1, 1.0 * career.wins},
      {"online", 1, 1, 1.0 * career.online_matches}, {"kills", 2, 100, 1.0 * career.kills},
      {"heads", 2, 50, 1.0 * career.head_kills},     {"zones", 2, 10, 1.0 * career.zones},
      {"bombs", 2, 5, 1.0 * career.bombs},           {"feast", 3, 20, 1.0 * career.most_kills},
      {"waves", 3, 10, 1.0 * career.best_wave},      {"wins", 3, 25, 1.0 * career.wins},
      {"smokehouse", 5, 1000, 1.0 * career.kills},
  };
}

}  // namespace qm::shooter
