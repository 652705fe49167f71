#pragma once

#include <array>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "games/shooter/rules/match.hpp"

// All that a client and a room say to each other.
namespace qm::shooter {

inline constexpr int protocol_version = 1;
inline constexpr int ticks_per_snapshot = 2;

inline constexpr std::size_t max_name_length = 16;
inline constexpr std::size_t max_name_bytes = 4 * max_name_length;
inline constexpr std::size_t max_id_bytes = 32;
inline constexpr int max_commands_per_message = 16;
inline constexpr int max_events_per_snapshot = 1024;

struct Profile {
  std::string name;
  std::string skin;
  bool bot = false;

  bool operator==(const Profile&) const = default;
};

// From a client.

struct Hello {
  int version = protocol_version;
  Profile profile;
  Loadout loadout;

  bool operator==(const Hello&) const = default;
};

struct NumberedCommand {
  // From 1.
  int sequence = 0;
  Command command;

  bool operator==(const NumberedCommand&) const = default;
};

struct Commands {
  std::vector<NumberedCommand> list;

  bool operator==(const Commands&) const = default;
};

struct Choice {
  Loadout loadout;
  bool at_once = false;

  bool operator==(const Choice&) const = default;
};

using ClientMessage = std::variant<Hello, Commands, Choice>;

// From a room.

struct Welcome {
  std::string map;
  std::string mode;
  Seat seat = 0;
};

// Empty seats have no name.
struct Roster {
  std::array<Profile, max_players> profiles;
};

struct Standing {
  bool present = false;
  Score score;
  // While alive. Its velocity is not sent, since it follows from two snapshots.
  std::optional<Figure> figure;
};

// The match as one client is told it. Their own fighter is exact, for prediction; the rest is rounded.
struct Snapshot {
  int tick = 0;
  // The last of their commands that has been run.
  int acknowledged = 0;
  int ticks_left = -1;
  bool ended = false;
  Seat winner = nobody;
  Fighter own;
  Vitals vitals;
  // A bit for each of the map's pickups that is there.
  std::uint32_t pickups = 0;
  std::array<Standing, max_players> standings;
  std::vector<Thing> things;
  // Since the last snapshot, less those that this client predicts.
  Events events;

  bool alive() const { return vitals.health > 0; }
};

enum class Refusal : std::uint8_t { other_version, full, bad_message };

using RoomMessage = std::variant<Welcome, Roster, Snapshot, Refusal>;

}  // namespace qm::shooter
