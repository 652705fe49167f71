#include "games/shooter/rules/career.hpp"

#include <algorithm>

#include "games/shooter/rules/match.hpp"

namespace qm::shooter {

void Career::count(const Finish& finish) {
  const auto add = [](int& total, int more) { total += std::clamp(more, 0, largest_count - total); };
  const Score& score = finish.score;
  add(matches, 1);
  add(wins, finish.won);
  add(online_matches, finish.online);
  best_wave = std::max(best_wave, finish.wave);
  if (finish.mode.id == "domination") add(zones, score.objectives);
  if (finish.mode.gear == Gear::bomb) add(bombs, score.objectives);
  // A horde's hundreds would drown the tally of pigs.
  if (finish.mode.lineup == Lineup::all_together) return;
  add(kills, score.kills);
  add(deaths, score.deaths);
  add(head_kills, score.head_kills);
  most_kills = std::clamp(score.kills, most_kills, largest_count);
}

}  // namespace qm::shooter
