#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "games/shooter/rules/units.hpp"

namespace qm::shooter {

// As a wish, `none` leaves it to the room. Where all play together, all are red.
enum class Team : std::uint8_t { none, red, blue };
inline constexpr std::array<std::string_view, 3> team_ids{"automatic", "red", "blue"};
inline constexpr std::array both_teams{Team::red, Team::blue};

constexpr Team rival_of(Team team) { return team == Team::red ? Team::blue : Team::red; }
constexpr bool are_mates(Team one, Team other) { return one != Team::none && one == other; }

// Creatures are against all players, and players against all but their team.
constexpr bool are_enemies(Seat one, Seat other, const auto& team_of) {
  if (is_creature(one) || is_creature(other)) return is_creature(one) != is_creature(other);
  return one != other && !are_mates(team_of(one), team_of(other));
}

// A count for each team.
struct Tally {
  int red = 0;
  int blue = 0;

  constexpr int& operator[](Team team) { return team == Team::blue ? blue : red; }
  constexpr int operator[](Team team) const { return team == Team::blue ? blue : red; }
  constexpr Team leader() const { return red > blue ? Team::red : blue > red ? Team::blue : Team::none; }
  constexpr bool operator==(const Tally&) const = default;
};

// Whether one more person may join so many others on a team. It is refused if it would leave that team with
// two people more than the rest. `people_in_all` includes the one who asks, and no bots.
constexpr bool may_join(int people_on_team, int people_in_all) {
  const int on_team = people_on_team + 1;
  return on_team - (people_in_all - on_team) < 2;
}

}  // namespace qm::shooter
