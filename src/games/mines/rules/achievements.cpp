#include "games/mines/rules/achievements.hpp"

#include <algorithm>

namespace qm::mines {
namespace {

struct Win {
  const Size* size = nullptr;
  const Shape* shape = nullptr;
  bool hinted = false;
  int ms = 0;
};

// On boards of the standard sizes. A daily sets no best time, so it is looked for apart.
std::vector<Win> wins_of(const Career& career) {
  std::vector<Win> wins;
  for (const BestTime& time : career.best_times()) {
    if (const Size* const size = time.plan.size())
      wins.push_back({size, time.plan.shape, time.hinted, time.ms});
  }
  for (const DailyResult& day : career.dailies()) {
    if (day.ms) wins.push_back({&daily_size(day.date), &daily_shape(day.date), day.hinted, *day.ms});
  }
  return wins;
}

}  // namespace

std::vector<Achievement> achievements_of(const Career& career) {
  const auto& [small, medium, large] = sizes;
  const Statistics& figures = career.statistics();
  const std::vector<Win> wins = wins_of(career);
  const auto shape_won = [&wins](const Shape& shape) {
    return std::ranges::contains(wins, &shape, &Win::shape);
  };
  const auto swept = [&wins](const Size& size, int under_ms = Game::longest_ms) -> double {
    return std::ranges::any_of(
        wins, [&](const Win& win) { return win.size == &size && !win.hinted && win.ms < under_ms; });
  };
  return {
      {"win", 1, 1, 1.0 * figures.won},
      {"daily", 1, 5, 1.0 * career.dailies().size()},
      {"medium", 2, 1, swept(medium)},
      {"streak", 2, 5, 1.0 * figures.best_streak},
      {"wins", 2, 25, 1.0 * figures.won},
      {"quick", 2, 1, swept(small, 30'000)},
      {"large", 3, 1, swept(large)},
      {"shapes", 3, 1.0 * shapes().size(), 1.0 * std::ranges::count_if(shapes(), shape_won)},
      {"veteran", 3, 100, 1.0 * figures.won},
      {"master", 5, 1, swept(large, 300'000)},
  };
}

}  // namespace qm::mines
