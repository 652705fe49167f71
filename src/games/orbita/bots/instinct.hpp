#pragma once

#include <tuple>

#include <vector>

#include "games/orbita/rules/run.hpp"

// What a practised player sees in a tray without thinking. These only suggest: the rules do the scoring.
namespace qm::orbita {

// The run after an action, which changes nothing if it is refused.
inline Run after(Run run, const Action& action) {
  std::ignore = run.apply(action);
  return run;
}

struct Play {
  Picks picks = 0;
  double score = 0;
  int coins = 0;
  bool passes = false;
};

// Every legal hand, previewed, the highest first.
std::vector<Play> plays_by_score(const Run& run);

// The balls that would mark nothing: strays, repeats, and the plainer of two with one number.
Picks idle_balls(const State& state, const Laws& laws);
// The first `count` of them, or all.
Picks first_of(Picks picks, int count);
// The idle balls, if there are enough to spend a swap on; otherwise none.
Picks habitual_swap(const State& state, const Laws& laws);

using Hunches = List<Picks, 4>;
// The hands of `size` balls that look best for lining up now and preparing bingos, the best first. Idle balls
// make up the number.
Hunches hunches(const State& state, const Laws& laws, int size);

}  // namespace qm::orbita
