#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "games/farm/rules/upgrades.hpp"

namespace qm::farm {

// Something that makes one Arcade stage unlike its neighbours.
struct Twist {
  enum class Side { boon, hardship };

  std::string_view id;
  // It is met first, and alone, on this stage.
  int debut = 0;
  Side side = Side::boon;
  // It changes nothing that another mission counts.
  bool only_for_coins = false;
  // What it does to a player's pace, beyond what the pace formula sees in the stats and the mix.
  double pace = 1;
  std::vector<Effect> effects;
  // Weights added to the mix.
  PlantMix sows;
};

// In order of debut.
std::span<const Twist> all_twists();

}  // namespace qm::farm
