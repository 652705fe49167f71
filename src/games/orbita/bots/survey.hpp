#pragma once

#include <vector>

#include "games/orbita/bots/bot.hpp"

// Many runs of one policy, counted: the figures of docs/orbita-balance.md.
namespace qm::orbita {

// How one thing that the shop sells fared.
struct Sales {
  int offered = 0;
  // Runs in which it was bought, and those of them that were won.
  int bought = 0;
  int won = 0;
};

struct Meetings {
  int faced = 0;
  int beaten = 0;
};

struct Survey {
  int runs = 0;
  int wins = 0;
  std::array<int, final_stop> losses_by_stop{};
  // By Ware, and then by row of its table.
  std::array<std::vector<Sales>, 4> wares;
  // Wins that ended with the amulet held, or with one of the family.
  std::vector<int> wins_with_amulet;
  std::array<int, family_ids.size()> wins_with_family{};
  std::vector<Meetings> guardians;
  int removals = 0;
  int rerolls = 0;
  int amulets_sold = 0;

  const std::vector<Sales>& sales(Ware ware) const { return wares[static_cast<int>(ware)]; }
  double win_rate() const { return static_cast<double>(wins) / runs; }
  double share_of_wins(int count) const { return wins == 0 ? 0 : static_cast<double>(count) / wins; }
};

// Run N has the setup's seed with "-N" after it, from 1.
Survey survey(Policy policy, const Setup& setup, int runs);

// Of all that `greedy` scores in so many first stops with no amulets and every hand played, the share that
// comes from last hands.
double last_hand_share(const Setup& setup, int stops);

}  // namespace qm::orbita
