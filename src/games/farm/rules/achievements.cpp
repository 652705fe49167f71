#include "games/farm/rules/achievements.hpp"

namespace qm::farm {

std::vector<Achievement> achievements_of(const Career& career) {
  const StoryState& story = career.story.state();
  const Lifetime& life = story.lifetime;
  return {
      {"first_day", 1, 1, 1.0 * story.days},
      {"first_field", 1, 1, life.fields_cleared},
      {"weeder", 1, 500, life.pulled.total()},
      {"stomper", 1, 200, life.stomps},
      {"shopper", 2, 100, life.purchases},
      {"bosses", 2, 10, life.bosses_defeated},
      {"replant", 2, 1, 1.0 * story.place.harvest},
      {"king", 5, 1, life.kings_defeated},
      {"reaper", 3, 25'000, life.pulled.total()},
      {"arcade", 2, 10, 1.0 * career.arcade.cleared()},
      {"stars", 3, 100, 1.0 * career.arcade.total_stars()},
      {"marathon", 5, 50, 1.0 * career.arcade.cleared()},
  };
}

}  // namespace qm::farm
