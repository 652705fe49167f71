#pragma once

#include <array>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "games/shooter/net/room_settings.hpp"
#include "games/shooter/rules/journal.hpp"
#include "games/shooter/rules/wardrobe.hpp"

// All that a client and a room say to each other.
namespace qm::shooter {

// Raise it for any change to a message's bytes, to a map, or to the list of maps, modes, dances or pieces.
inline constexpr int wire_version = 4;
// A client predicts with the rules, so they must match too. Both parts only grow.
inline constexpr int protocol_version = wire_version + rules_version;
inline constexpr int ticks_per_snapshot = 2;

inline constexpr std::size_t max_name_length = 16;
inline constexpr std::size_t max_name_bytes = 4 * max_name_length;
inline constexpr std::size_t max_chat_length = 120;
inline constexpr std::size_t max_chat_bytes = 4 * max_chat_length;
inline constexpr std::size_t max_id_bytes = 32;
inline constexpr std::size_t max_pass_bytes = 64;
inline constexpr int max_commands_per_message = 16;
inline constexpr int max_events_per_snapshot = 1024;
inline constexpr int longest_ping_ms = 999;
// For this long, the seat and score of someone whose link has broken are kept.
inline constexpr double seconds_to_return = 30;

struct Profile {
  std::string name;
  std::string skin;
  bool bot = false;
  std::string dance{dances.front().id};
  Pieces pieces{};
  // The room's word, never a client's.
  bool signed_in = false;

  Attire look() const { return {skin, pieces, dance}; }
  bool operator==(const Profile&) const = default;
};

// Names a person for as long as they stay in a room. It counts from 1, and is never used again.
using MemberId = int;

enum class Channel : std::uint8_t { all, team };

// From a client.

// Its place in the variant and its first field never change, so that any two versions can tell each other.
struct Hello {
  int version = protocol_version;
  Profile profile;
  Loadout loadout;
  // From an earlier Welcome, to have that seat back.
  std::string token;
  // The number of the match that is still on their screen, or 0.
  int match = 0;
  Team team = Team::none;
  // The account's token, of a player who is signed in to this server.
  std::string pass;

  bool operator==(const Hello&) const = default;
};

struct NumberedCommand {
  // From 1, on each link and in each match.
  int sequence = 0;
  Command command;

  bool operator==(const NumberedCommand&) const = default;
};

struct Commands {
  std::vector<NumberedCommand> list;
  // The number of the match that they are meant for.
  int match = 0;

  bool operator==(const Commands&) const = default;
};

struct Choice {
  Loadout loadout;
  bool at_once = false;

  bool operator==(const Choice&) const = default;
};

// The team that they wish to be on, now and in later matches.
struct Siding {
  Team team = Team::none;
  bool operator==(const Siding&) const = default;
};

// What only the host may ask. The last two name a member.
struct Order {
  enum class Kind : std::uint8_t { start, start_on_next_map, stop, remove, make_host };
  Kind kind = Kind::start;
  MemberId member = 0;

  bool operator==(const Order&) const = default;
};

struct Say {
  Channel channel = Channel::all;
  std::string text;

  bool operator==(const Say&) const = default;
};

struct Ping {
  // Comes back in the Pong.
  int number = 0;
  // The last that was measured, for the others to see.
  int round_trip_ms = 0;

  bool operator==(const Ping&) const = default;
};

// Gives up the seat at once.
struct Goodbye {
  bool operator==(const Goodbye&) const = default;
};

// A Profile is a change of name or look, and RoomSettings are the host's new ones.
using ClientMessage =
    std::variant<Hello, Commands, Choice, Profile, RoomSettings, Order, Say, Ping, Goodbye, Siding>;

// From a room.

// The last word on a link. Its place in the variant and its first two values never change.
enum class Refusal : std::uint8_t {
  client_too_old,
  server_too_old,
  full,
  bad_message,
  flooding,
  removed,
  // The same token came in by another link.
  replaced,
  closing,
};
inline constexpr std::array<std::string_view, 8> refusal_ids{
    "client_too_old", "server_too_old", "full", "bad_message", "flooding", "removed", "replaced", "closing"};

// A request that was turned down, and changed nothing.
enum class Denial : std::uint8_t {
  not_host,
  bad_settings,
  banned_weapon,
  chat_off,
  chat_too_fast,
  uneven_teams
};
inline constexpr std::array<std::string_view, 6> denial_ids{"not_host", "bad_settings",  "banned_weapon",
                                                            "chat_off", "chat_too_fast", "uneven_teams"};

struct Welcome {
  Seat seat = 0;
  std::string token;
};

struct Member {
  // 0 for a seat with no person on it.
  MemberId id = 0;
  Profile profile;
  // Their link has broken, and the seat is being kept.
  bool away = false;
  // As they wish it. A match has the last word.
  Team team = Team::none;

  bool operator==(const Member&) const = default;
};

// The room as a whole, sent whenever it changes. A person has the same seat here and in every match.
struct Lobby {
  RoomSettings settings;
  std::array<Member, max_players> members;
  Seat host = nobody;
  // The number of the match that is being played or has reached its result, from 1; 0 for none.
  int match = 0;
  bool playing = false;
  // Until the next match starts by itself; 0 if it will not.
  int starts_in_ms = 0;

  int people() const;
  // Null if they have gone.
  const Member* find(MemberId id) const;
  // Between matches: as they have chosen, where the next mode has teams.
  Team team_of(Seat seat) const;
};

// A match begins, or goes on over a new link. A Roster and a Snapshot follow.
struct Kickoff {
  int match = 0;
  std::string map;
  std::string mode;
  Permits permits;
};

// Who is in the match, bots included. Empty seats have no name.
struct Roster {
  std::array<Profile, max_players> profiles;

  bool operator==(const Roster&) const = default;
};

struct Standing {
  bool present = false;
  Score score;
  // While alive. Its velocity is not sent, since it follows from two snapshots.
  std::optional<Figure> figure;
  Team team = Team::none;
};

// The match as one client is told it. Their own fighter is exact, for prediction; the rest is rounded.
struct Snapshot {
  int tick = 0;
  // The last of their commands that has been run.
  int acknowledged = 0;
  // Their commands are coming faster than they may be run.
  bool crowded = false;
  // Ticks until play begins. Nobody moves before that, so that slow machines can load the map.
  int countdown = 0;
  int ticks_left = -1;
  bool ended = false;
  Seat winner = nobody;
  Fighter own;
  Vitals vitals;
  Prizes prizes;
  // A bit for each of the match's pickups that is there.
  std::uint32_t pickups = 0;
  std::array<Standing, max_players> standings;
  Tally team_scores;
  Objective objective;
  Doom doom;
  std::vector<Craft> crafts;
  Creatures creatures;
  std::vector<Thing> things;
  // Since the last snapshot, less those that this client predicts.
  Events events;

  // And on the ground.
  bool alive() const { return vitals.health > 0 && !vitals.aboard; }
};

constexpr bool is_turn_of_life(const Event& event, Seat seat) {
  return (event.kind == EventKind::spawned && event.actor == seat) ||
         (event.kind == EventKind::died && event.target == seat);
}

struct Said {
  MemberId speaker = 0;
  Channel channel = Channel::all;
  std::string text;
};

struct Pong {
  int number = 0;
  // By seat, as each client reported its own.
  std::array<int, max_players> round_trips_ms{};
};

using RoomMessage = std::variant<Refusal, Denial, Welcome, Lobby, Kickoff, Roster, Snapshot, Said, Pong>;

}  // namespace qm::shooter
