#pragma once

#include <expected>

#include "games/shooter/view/online/problem.hpp"

// Making and finding rooms, by a server's HTTP routes. Nothing that it says is taken on trust.
namespace qm::shooter {

struct RoomCard {
  std::string code;
  // The invitation.
  std::string url;
  // Where its sockets are: the server that was asked, or the node of its cluster that runs the room.
  std::string node;
  RoomSettings settings;
  int players = 0;
  bool playing = false;
  std::string host;
};

// How the player means to get into a room.
struct Errand {
  enum class Kind : std::uint8_t { quick_play, create, join };
  Kind kind = Kind::join;
  std::string server;
  // For quick play, a room to avoid.
  std::string code;
};

// For a code, or a link that may name another server. Nothing if the text is neither.
std::optional<Errand> errand_to_join(std::string_view text, const std::string& usual_server);
// A server's address as a player would type it, with or without its scheme.
std::optional<std::string> as_server_address(std::string_view typed);
bool is_same_server(std::string_view one, std::string_view other);

class RoomRequest {
 public:
  // The settings are for a room that is to be created.
  RoomRequest(platform::Network& network, const Errand& errand, const RoomSettings& settings);

  std::optional<std::expected<RoomCard, Problem>> answer();

 private:
  std::string server_;
  std::unique_ptr<platform::Fetch> fetch_;
};

// A server's public rooms, asked for again every few seconds for as long as it is attended.
class RoomList {
 public:
  static constexpr std::size_t most_rooms = 50;
  static constexpr double seconds_between_looks = 4;

  void attend(platform::Network& network, const std::string& server, double now);

  // Nothing until the first answer.
  const std::optional<std::expected<std::vector<RoomCard>, Problem>>& rooms() const { return rooms_; }

 private:
  std::string server_;
  std::unique_ptr<platform::Fetch> fetch_;
  double look_at_ = 0;
  std::optional<std::expected<std::vector<RoomCard>, Problem>> rooms_;
};

}  // namespace qm::shooter
