#include "server/room_api.hpp"

#include <algorithm>

#include "core/room_code.hpp"
#include "server/origins.hpp"

namespace qm::server {
namespace {

shooter::RoomSettings quick_play_settings() {
  return {
      .map = std::string(shooter::RoomSettings::random_map), .bots = 5, .listed = true, .auto_start = true};
}

Response too_many_requests() {
  return error_response(429, "too_many_requests", "Too many requests from this address. Try again shortly.");
}

Response not_an_object() { return error_response(400, "bad_request", "The body must be a JSON object."); }

std::optional<Json> body_of(const Request& request) {
  const Result<Json> json = request.body.empty() ? Json::object() : Json::parse(request.body);
  return json && json->is_object() ? std::optional(*json) : std::nullopt;
}

bool asks_for_websocket(const Request& request) {
  const auto names = [&](std::string_view header, std::string_view word) {
    return std::ranges::contains(split(lower_case(request.header(header)), ','), word);
  };
  constexpr std::size_t key_length = 24;
  return request.method == "GET" && names("connection", "upgrade") && names("upgrade", "websocket") &&
         request.header("sec-websocket-version") == "13" &&
         request.header("sec-websocket-key").size() == key_length;
}

}  // namespace

RoomApi::RoomApi(Surroundings surroundings)
    : around_(std::move(surroundings)), allowances_(around_.options.limits) {}

std::vector<Route> RoomApi::routes() {
  const auto rationed = [this](Response (RoomApi::*handle)(const Request&),
                               bool (Allowance::*take)(double) = &Allowance::take_request) -> Handler {
    return [this, handle, take](const Request& request) {
      const bool allowed = (allowances_.of(request.address).*take)(around_.clock());
      return allowed ? (this->*handle)(request) : too_many_requests();
    };
  };
  return {
      {"POST", "/api/rooms", rationed(&RoomApi::create)},
      {"GET", "/api/rooms", rationed(&RoomApi::list)},
      {"GET", "/api/rooms/{code}", rationed(&RoomApi::show)},
      {"POST", "/api/quick-play", rationed(&RoomApi::quick_play)},
      {"GET", "/ws/{code}", rationed(&RoomApi::connect, &Allowance::take_socket)},
      {"GET", "/ws/{code}/voice", rationed(&RoomApi::connect, &Allowance::take_socket)},
  };
}

Response RoomApi::create(const Request& request) {
  const std::optional<Json> json = body_of(request);
  if (!json) return not_an_object();
  const auto settings = shooter::RoomSettings::from_json(*json);
  if (!settings) return error_response(400, "bad_settings", settings.error() + ".");
  return reply(open(*settings, request), request);
}

Response RoomApi::show(const Request& request) { return reply(find(request), request); }

Response RoomApi::list(const Request& request) {
  Json rooms = Json::array();
  for (const Listing& room : around_.directory.listed()) rooms.push(describe(room, request));
  return json_response(Json::object({{"rooms", rooms}}));
}

Response RoomApi::quick_play(const Request& request) {
  const std::optional<Json> json = body_of(request);
  if (!json) return not_an_object();
  const std::string avoided = as_room_code((*json)["avoid"].text().value_or("")).value_or("");
  if (avoided.empty() && !(*json)["avoid"].is_null())
    return error_response(400, "bad_request", "avoid must be a room's code.");
  const std::optional<Listing> best = around_.directory.best_for_quick_play(avoided, around_.clock());
  const Found room = best ? Found(*best) : open(quick_play_settings(), request);
  if (room && allowances_.of(request.address).take_kept_seat(around_.clock()))
    around_.directory.expect_player(room->code, around_.clock());
  return reply(room, request);
}

Response RoomApi::connect(const Request& request) {
  const Found room = find(request);
  if (!room) return room.error();
  if (!asks_for_websocket(request))
    return error_response(400, "bad_request", "This address takes only a WebSocket of version 13.");
  const bool voice = request.path.ends_with("/voice");
  return {.status = 101, .take_over = [&host = around_.host, listing = *room, voice](Upgrade upgrade) {
            upgrade.voice = voice;
            host.connect(listing, std::move(upgrade));
          }};
}

RoomApi::Found RoomApi::open(const shooter::RoomSettings& settings, const Request& request) {
  Hold share = around_.rooms_by_address.take(request.address);
  if (!share)
    return std::unexpected(error_response(429, "too_many_rooms", "This address has too many rooms."));
  if (around_.directory.size() >= around_.options.limits.rooms)
    return std::unexpected(error_response(503, "busy", "The server has no space for another room."));
  Listing room = around_.directory.add(settings, std::move(share), around_.clock());
  around_.host.open(room);
  return room;
}

RoomApi::Found RoomApi::find(const Request& request) {
  Allowance& allowance = allowances_.of(request.address);
  if (!allowance.may_guess(around_.clock())) return std::unexpected(too_many_requests());
  if (const auto code = as_room_code(request.parameters.at("code"))) {
    if (auto room = around_.directory.find(*code)) return std::move(*room);
    allowance.note_wrong(*code, around_.clock());
  }
  return std::unexpected(error_response(404, "no_such_room", "There is no room with this code."));
}

Json RoomApi::describe(const Listing& room, const Request& request) const {
  Json json =
      Json::object({{"code", room.code},
                    {"url", base_url(request, around_.options, around_.first_url) + "/?sala=" + room.code},
                    {"players", room.view.players},
                    {"playing", room.view.playing},
                    {"host", room.view.host ? Json(*room.view.host) : Json()},
                    {"protocol", shooter::protocol_version}});
  const Json settings = room.view.settings.to_json();
  for (const auto& [key, value] : settings.members()) json.set(key, value);
  return json;
}

Response RoomApi::reply(const Found& room, const Request& request) const {
  return room ? json_response(describe(*room, request)) : room.error();
}

}  // namespace qm::server
