#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string_view>

#include "games/shooter/rules/match.hpp"

namespace qm::shooter {

inline constexpr std::array<std::string_view, max_players> bot_names{
    "Farofa", "Pipoca",   "Trufa",   "Bolota",  "Torresmo",
    "Paçoca", "Linguiça", "Quindim", "Coxinha", "Pururuca"};

// The bots of one match. They work it through the same calls as people do.
class Crew {
 public:
  explicit Crew(Match& match);
  ~Crew();

  // Seats a bot with a loadout of its own choosing.
  std::optional<Seat> add(Difficulty difficulty);
  void remove(Seat seat);

  // Call both on every tick: `act` before the match's step, and `listen` after it, before its events are
  // cleared.
  void act();
  void listen();

  // Times that a travelling bot has made no progress for five seconds.
  int stuck_events() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace qm::shooter
