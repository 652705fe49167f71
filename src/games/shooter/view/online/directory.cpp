#include "games/shooter/view/online/directory.hpp"

#include "core/room_code.hpp"
#include "core/text.hpp"
#include "games/shooter/net/words.hpp"
#include "platform/invitation.hpp"
#include "platform/platform.hpp"

namespace qm::shooter {
namespace {

constexpr int status_ok = 200;

// The player passes it on to friends, so it must at least be a web address of this very room.
std::string invitation_in(const Json& room, const std::string& code, const std::string& server) {
  const std::string_view url = room["url"].text().value_or("");
  const auto named = platform::parse_invitation(url);
  const bool sound =
      url.starts_with("http") && platform::is_server_address(url) && named && named->room == code;
  return sound ? std::string(url) : platform::http_address(server, "/?sala=" + code);
}

// The player's token goes there, so it must be no less private than the server that it is for.
std::string node_in(const Json& room, const std::string& server) {
  const std::string_view named = room["server"].text().value_or("");
  const auto secure = [](std::string_view address) {
    return platform::http_address(address, "").starts_with("https:");
  };
  return platform::is_server_address(named) && (secure(named) || !secure(server)) ? std::string(named)
                                                                                  : server;
}

std::expected<RoomCard, Problem> read_room(const Json& room, const std::string& server) {
  const std::optional<std::string> code = as_room_code(room["code"].text().value_or(""));
  const std::optional<std::int64_t> protocol = room["protocol"].integer();
  if (!code || !protocol) return std::unexpected(Problem::not_a_server);
  if (*protocol != protocol_version)
    return std::unexpected(*protocol > protocol_version ? Problem::client_too_old : Problem::server_too_old);
  const Result<RoomSettings> settings = RoomSettings::from_json(room);
  if (!settings) return std::unexpected(Problem::not_a_server);
  const std::int64_t players = room["players"].integer().value_or(0);
  return RoomCard{.code = *code,
                  .url = invitation_in(room, *code, server),
                  .node = node_in(room, server),
                  .settings = *settings,
                  .players = static_cast<int>(std::clamp<std::int64_t>(players, 0, settings->max_players)),
                  .playing = room["playing"].boolean().value_or(false),
                  .host = tidied(room["host"].text().value_or(""), max_name_length)};
}

std::expected<Json, Problem> body_of(const platform::Reply& reply) {
  if (reply.fault != platform::NetworkFault::none || reply.status != status_ok)
    return std::unexpected(problem_in(reply));
  return Json::parse(reply.body).value_or(Json());
}

std::expected<std::vector<RoomCard>, Problem> read_rooms(const Json& body, const std::string& server) {
  if (!body["rooms"].is_array()) return std::unexpected(Problem::not_a_server);
  std::vector<RoomCard> rooms;
  for (const Json& item : body["rooms"].items()) {
    if (rooms.size() == RoomList::most_rooms) break;
    const std::expected<RoomCard, Problem> room = read_room(item, server);
    if (!room && room.error() != Problem::not_a_server) return std::unexpected(room.error());
    if (room && !std::ranges::contains(rooms, room->code, &RoomCard::code)) rooms.push_back(*room);
  }
  return rooms;
}

}  // namespace

std::optional<Errand> errand_to_join(std::string_view text, const std::string& usual_server) {
  return platform::parse_invitation(text).transform([&](const platform::Destination& place) {
    return Errand{Errand::Kind::join, place.server.empty() ? usual_server : place.server, place.room};
  });
}

std::optional<std::string> as_server_address(std::string_view typed) {
  std::string address(trimmed(typed, " "));
  // A port is the mark of a server at home, which has no certificate.
  if (!address.contains("://")) address.insert(0, address.contains(':') ? "http://" : "https://");
  address = platform::http_address(address, "");
  return platform::is_server_address(address) ? std::optional(address) : std::nullopt;
}

bool is_same_server(std::string_view one, std::string_view other) {
  return platform::http_address(one, "") == platform::http_address(other, "");
}

RoomRequest::RoomRequest(platform::Network& network, const Errand& errand, const RoomSettings& settings)
    : server_(errand.server) {
  const auto ask = [&](std::string_view method, const std::string& path, std::string body) {
    fetch_ = network.fetch(method, platform::http_address(server_, path), std::move(body));
  };
  switch (errand.kind) {
    case Errand::Kind::quick_play:
      ask("POST", "/api/quick-play",
          errand.code.empty() ? "{}" : Json::object({{"avoid", errand.code}}).dump());
      break;
    case Errand::Kind::create: ask("POST", "/api/rooms", settings.to_json().dump()); break;
    case Errand::Kind::join: ask("GET", "/api/rooms/" + errand.code, ""); break;
  }
}

std::optional<std::expected<RoomCard, Problem>> RoomRequest::answer() {
  const std::optional<platform::Reply> reply = fetch_->reply();
  if (!reply) return std::nullopt;
  return body_of(*reply).and_then([this](const Json& body) { return read_room(body, server_); });
}

void RoomList::attend(platform::Network& network, const std::string& server, double now) {
  if (server != server_) *this = {};
  server_ = server;
  if (!fetch_ && now >= look_at_)
    fetch_ = network.fetch("GET", platform::http_address(server, "/api/rooms"), "");
  const std::optional<platform::Reply> reply = fetch_ ? fetch_->reply() : std::nullopt;
  if (!reply) return;
  fetch_.reset();
  look_at_ = now + seconds_between_looks;
  rooms_ = body_of(*reply).and_then([&server](const Json& body) { return read_rooms(body, server); });
}

}  // namespace qm::shooter
