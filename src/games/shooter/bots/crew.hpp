#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string_view>

#include "games/shooter/rules/match.hpp"

namespace qm::shooter {

enum class Difficulty : std::uint8_t { piglet, hog, boar, tusker };
inline constexpr std::array<std::string_view, 4> difficulty_ids{"piglet", "hog", "boar", "tusker"};

inline constexpr std::array<std::string_view, max_players> bot_names{
    "Farofa", "Pipoca",   "Trufa",   "Bolota",  "Torresmo",
    "Paçoca", "Linguiça", "Quindim", "Coxinha", "Pururuca"};

class Ways;

// The bots of one match. They work it through the same calls as people do.
class Crew {
 public:
  // Surveys the match's map for ways to walk.
  explicit Crew(Match& match);
  // With a survey of that map that is already made, and outlives the crew.
  Crew(Match& match, const Ways& ways);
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
