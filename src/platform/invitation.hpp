#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace qm::platform {

inline constexpr std::size_t max_invitation_bytes = 16384;
// The range of Launch::hz.
inline constexpr int least_hz = 4;
inline constexpr int most_hz = 60;

// Where an invitation leads.
struct Destination {
  // Four capitals.
  std::string room;
  // A link's `?server=`, or else the link's own base address. Empty for a code alone.
  std::string server;

  bool operator==(const Destination&) const = default;
};

// Takes a code, or a link with `?sala=` or `?room=`, by itself or among the words of a message. Among
// words, a code counts only if it is in capitals and no other word could be one.
std::optional<Destination> parse_invitation(std::string_view text);

// A path, such as "/api/rooms", on a server given by any of http, https, ws and wss, under that server's
// own path. With an empty path, two ways of writing a server come out alike. Empty if it is no address.
std::string http_address(std::string_view server, std::string_view path);
std::string socket_address(std::string_view server, std::string_view path);

}  // namespace qm::platform
