#pragma once

#include <string>

#include "core/json.hpp"
#include "games/shooter/bots/crew.hpp"

namespace qm::shooter {

// What a room's host decides. A match keeps the map, mode, time and permits that it began with.
struct RoomSettings {
  static constexpr std::string_view random_map = "random";
  static constexpr int fewest_seats = 2;
  // As many bots as there are free seats.
  static constexpr int fill = shooter::max_players - 1;
  static constexpr int most_minutes = 60;

  std::string map = "arena";
  std::string mode = "deathmatch";
  int max_players = shooter::max_players;
  // At most this many, on the seats that people leave free.
  int bots = fill;
  Difficulty difficulty = Difficulty::hog;
  // 0 is the mode's usual time.
  int minutes = 0;
  Permits permits;
  bool chat = true;
  // Anyone may find it in the server's list.
  bool listed = false;
  // Matches follow one another without the host's word.
  bool auto_start = false;

  // Changes a map that does not suit the mode for the mode's usual one. Both must exist.
  void fit_map();
  // Fails with the name of the first that is wrong.
  Result<> check() const;
  // With the keys of POST /api/rooms. Absent ones keep their defaults, and the result is checked.
  static Result<RoomSettings> from_json(const Json& json);
  Json to_json() const;

  bool operator==(const RoomSettings&) const = default;
};

}  // namespace qm::shooter
