#include "platform/web/page_address.hpp"

#include <algorithm>
#include <cctype>
#include <charconv>

#include "core/room_code.hpp"
#include "platform/invitation.hpp"
#include "platform/web/host.hpp"

QM_HOST(void, postQuery, (const char* name, int size))
QM_HOST(void, postBaseAddress, ())
QM_HOST(void, showRoom, (const char* room, int room_size, const char* server, int size))
QM_HOST(void, keepToken, (const char* place, int place_size, const char* token, int size))
QM_HOST(void, postToken, (const char* place, int size))

namespace qm::platform {
namespace {

std::string query(std::string_view name) {
  host_postQuery(name.data(), name.size());
  return take_text();
}

std::string one_of(const std::vector<std::string>& known, std::string_view wanted) {
  const auto lower = [](unsigned char letter) { return std::tolower(letter); };
  const auto match = std::ranges::find_if(
      known, [&](const std::string& each) { return std::ranges::equal(each, wanted, {}, lower, lower); });
  return match == known.end() ? std::string() : *match;
}

std::optional<int> parse_hz(const std::string& text) {
  int hz = 0;
  const char* const last = text.data() + text.size();
  if (std::from_chars(text.data(), last, hz).ptr != last || hz < least_hz || hz > most_hz)
    return std::nullopt;
  return hz;
}

std::string home_server() {
  host_postBaseAddress();
  const std::string base = take_text();
  return is_server_address(base) ? http_address(base, "") : Launch{}.home_server;
}

// A token is given back only for the place that it came from, so no link can send it elsewhere.
std::string place_of(const std::string& server, const std::string& room) {
  return http_address(server.empty() ? home_server() : server, room);
}

}  // namespace

Launch read_launch(const Program& program) {
  Launch launch{.game = one_of(program.games, query("game")),
                .mode = one_of(program.modes, query("mode")),
                .language = one_of(program.languages, query("lang")),
                .home_server = home_server(),
                .room = as_room_code(query("sala")).value_or(as_room_code(query("room")).value_or(""))};
  if (std::string server = query("server"); is_server_address(server)) launch.server = std::move(server);
  launch.hz = parse_hz(query("hz")).value_or(launch.hz);
  if (!launch.room.empty()) {
    const std::string place = place_of(launch.server, launch.room);
    host_postToken(place.data(), place.size());
    launch.token = take_text();
  }
  return launch;
}

void write_whereabouts(const Whereabouts& whereabouts) {
  const auto& [room, server, token] = whereabouts;
  const std::string_view elsewhere = http_address(server, "") == home_server() ? std::string_view() : server;
  host_showRoom(room.data(), room.size(), elsewhere.data(), elsewhere.size());
  const std::string place = place_of(server, room);
  host_keepToken(place.data(), place.size(), token.data(), room.empty() ? 0 : token.size());
}

}  // namespace qm::platform
