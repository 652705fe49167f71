#pragma once

#include <array>
#include <optional>
#include <vector>

#include "games/shooter/rules/streaks/streaks.hpp"
#include "games/shooter/rules/teams.hpp"

namespace qm::shooter {

// The match as one screen shows it on one frame: its own player predicted, and the rest interpolated.
struct Moment {
  Seat self = nobody;
  // Only of the living.
  std::array<std::optional<Figure>, max_players> figures;
  std::vector<Thing> things;
  Creatures creatures;
  std::array<Team, max_players> teams{};
  std::vector<Craft> crafts;

  bool is_mate(Seat seat) const {
    return is_player(seat) && is_player(self) && are_mates(teams[self], teams[seat]);
  }
  // As it is shown, if a living player or a creature has that seat.
  std::optional<Target> target_at(Seat seat) const;
  // All that a player's shots could hit, as they are shown.
  std::vector<Target> targets_of(Seat shooter) const;
};

// Neither a wall nor smoke is in the way.
bool in_plain_sight(const Moment& moment, const World& world, Vec3 eye, Vec3 point);

}  // namespace qm::shooter
