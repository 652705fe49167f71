#pragma once

#include <cstdint>
#include <vector>

#include "games/farm/rules/fields.hpp"
#include "games/farm/rules/letters.hpp"
#include "games/farm/rules/upgrades.hpp"

namespace qm::farm {

// Totals over every harvest. They are doubles so that no amount of play can overflow them.
struct Lifetime {
  PerPlant<double> pulled;
  // From days and harvest goals.
  double coins_earned = 0;
  double coins_lost = 0;
  double seeds_earned = 0;
  double ticks = 0;
  double stomps = 0;
  double criticals = 0;
  double infestations = 0;
  double bosses_defeated = 0;
  double kings_defeated = 0;
  double fields_cleared = 0;
  double purchases = 0;
  double best_day_coins = 0;
  double best_stomp = 0;
  // Counted from 0, like Place::field.
  double furthest_field = 0;
};

enum class Mail : std::uint8_t { unsent, pending, read };

// The farm between two days.
struct StoryState {
  std::uint64_t seed = 0;
  Place place;
  // Plants pulled on this field.
  double progress = 0;
  // Days finished, in all and in this harvest.
  int days = 0;
  int harvest_days = 0;
  // Coins have fractions; show them rounded down.
  double coins = 0;
  double seeds = 0;
  Levels levels;
  PerPlant<int> goals_claimed;
  // In the order of letters().
  std::vector<Mail> mail = std::vector<Mail>(letters().size());
  // The King has fallen for the first time, and the player has yet to choose between going on and replanting.
  bool ending_pending = false;
  // For the seed bank's "!": replanting has unlocked and the player has not looked yet.
  bool seed_bank_unseen = false;
  Lifetime lifetime;

  // The grove's goal is met, so every day is the King's until he falls.
  bool king_awaits() const { return place.field == kings_field && progress >= field_goal(place); }
};

}  // namespace qm::farm
