#include "server/room_api.hpp"

#include <algorithm>
#include <ranges>

#include "core/room_code.hpp"
#include "server/cluster/peers.hpp"
#include "server/drain.hpp"
#include "server/origins.hpp"

namespace qm::server {
namespace {

shooter::RoomSettings quick_play_settings() {
  return {
      .map = std::string(shooter::RoomSettings::random_map), .bots = 5, .listed = true, .auto_start = true};
}

Response no_such_room() { return error_response(404, "no_such_room", "There is no room with this code."); }

Json description(const std::string& code, const RoomView& view, const std::string& base) {
  Json json = Json::object({{"code", code},
                            {"url", base + "/?sala=" + code},
                            {"players", view.players},
                            {"playing", view.playing},
                            {"host", view.host ? Json(*view.host) : Json()},
                            {"protocol", shooter::protocol_version}});
  const Json settings = view.settings.to_json();
  for (const auto& [key, value] : settings.members()) json.set(key, value);
  return json;
}

Json description(const Notice& room) {
  Json json = description(room.code, room.view, room.node.url);
  json.set("node", room.node.name);
  json.set("server", room.node.url);
  return json;
}

// A proxy that knows the nodes by name sends the request on, and the player never sees this.
Response redirection(const Notice& room, bool voice) {
  Response response = json_response(description(room), 307);
  response.headers["Location"] = room.node.url + "/ws/" + room.code + (voice ? "/voice" : "");
  response.headers["Quermesse-Node"] = room.node.name;
  return response;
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
                               bool (Allowance::*ration)(double) = &Allowance::take_request) -> Handler {
    return [this, handle, ration](const Request& request) {
      return take(request.address, ration) ? (this->*handle)(request) : too_many_requests();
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
  const std::optional<Json> json = object_in(request);
  if (!json) return not_an_object();
  const auto settings = shooter::RoomSettings::from_json(*json);
  if (!settings) return error_response(400, "bad_settings", settings.error() + ".");
  return open(*settings, request);
}

Response RoomApi::show(const Request& request) {
  return find(
      request, [&](const Listing& room) { return json_response(describe(room, base_of(request))); },
      [](const Notice& room) { return json_response(description(room)); });
}

Response RoomApi::list(const Request& request) {
  std::vector<Json> all;
  if (around_.drain == nullptr || !around_.drain->begun())
    for (const Listing& room : around_.directory.listed()) all.push_back(describe(room, base_of(request)));
  for (const Notice& room : listed_elsewhere() | std::views::take(Directory::most_listed))
    all.push_back(description(room));
  std::ranges::stable_sort(all, std::greater(), [](const Json& room) { return room["players"].integer(); });
  Json rooms = Json::array();
  for (Json& room : all | std::views::take(Directory::most_listed)) rooms.push(std::move(room));
  return json_response(Json::object({{"rooms", rooms}}));
}

Response RoomApi::quick_play(const Request& request) {
  const std::optional<Json> json = object_in(request);
  if (!json) return not_an_object();
  const std::string avoided = as_room_code((*json)["avoid"].text().value_or("")).value_or("");
  if (avoided.empty() && !(*json)["avoid"].is_null())
    return error_response(400, "bad_request", "avoid must be a room's code.");

  std::optional<Listing> best = around_.directory.best_for_quick_play(avoided, around_.clock());
  if (around_.drain != nullptr && around_.drain->begun()) best.reset();
  for (const Notice& room : listed_elsewhere()) {
    const RoomView& view = room.view;
    if (view.suits_quick_play() && view.players < view.settings.max_players && room.code != avoided &&
        (!best || view.players > best->view.players))
      return json_response(description(room));
  }
  const auto keep_seat = [this, address = request.address](const std::string& code) {
    if (take(address, &Allowance::take_kept_seat)) around_.directory.expect_player(code, around_.clock());
  };
  if (!best) return open(quick_play_settings(), request, keep_seat);
  keep_seat(best->code);
  return json_response(describe(*best, base_of(request)));
}

Response RoomApi::connect(const Request& request) {
  const bool voice = request.path.ends_with("/voice");
  const auto here = [&](const Listing& room) -> Response {
    if (!asks_for_websocket(request))
      return error_response(400, "bad_request", "This address takes only a WebSocket of version 13.");
    return {.status = 101, .take_over = [&host = around_.host, room, voice](Upgrade upgrade) {
              upgrade.voice = voice;
              host.connect(room, std::move(upgrade));
            }};
  };
  return find(request, here, [voice](const Notice& room) { return redirection(room, voice); });
}

Response RoomApi::open(const shooter::RoomSettings& settings, const Request& request,
                       const std::function<void(const std::string&)>& then) {
  if (around_.drain != nullptr && around_.drain->refuses_rooms())
    return error_response(503, "busy", "This server is stopping, and makes no more rooms.");
  const Hold share = around_.rooms_by_address.take(request.address);
  if (!share) return error_response(429, "too_many_rooms", "This address has too many rooms.");
  if (around_.directory.size() >= around_.options.limits.rooms)
    return error_response(503, "busy", "The server has no space for another room.");

  const auto open_as = [this, settings, share, then, base = base_of(request)](const std::string& code) {
    const Listing room = around_.directory.add(settings, share, around_.clock(), code);
    around_.host.open(room);
    if (then) then(room.code);
    return json_response(describe(room, base));
  };
  if (around_.peers == nullptr) return open_as({});
  return {.later = [peers = around_.peers, settings, open_as](const Respond& respond) {
    peers->claim_code({settings}, [=](const std::string& code) { respond(open_as(code)); });
  }};
}

// `here` is called at once or never, and `elsewhere` later, on another thread.
Response RoomApi::find(const Request& request, const std::function<Response(const Listing&)>& here,
                       const std::function<Response(const Notice&)>& elsewhere) {
  if (const std::scoped_lock lock(mutex_); !allowances_.of(request.address).may_guess(around_.clock()))
    return too_many_requests();
  const std::optional<std::string> code = as_room_code(request.parameters.at("code"));
  if (!code) return no_such_room();
  if (const auto room = around_.directory.find(*code)) return here(*room);

  const auto wrong = [this, code, address = request.address] {
    const std::scoped_lock lock(mutex_);
    allowances_.of(address).note_wrong(*code, around_.clock());
    return no_such_room();
  };
  if (around_.peers == nullptr) return wrong();
  return {.later = [peers = around_.peers, code, elsewhere, wrong](const Respond& respond) {
    peers->find(*code, [=](const Peers::Found& room) {
      respond(!room ? room.error() : *room ? elsewhere(**room) : wrong());
    });
  }};
}

bool RoomApi::take(const std::string& address, bool (Allowance::*ration)(double)) {
  const std::scoped_lock lock(mutex_);
  return (allowances_.of(address).*ration)(around_.clock());
}

std::vector<Notice> RoomApi::listed_elsewhere() const {
  return around_.peers != nullptr ? around_.peers->listed() : std::vector<Notice>();
}

std::string RoomApi::base_of(const Request& request) const {
  return base_url(request, around_.options, around_.first_url);
}

Json RoomApi::describe(const Listing& room, const std::string& base) const {
  Json json = description(room.code, room.view, base);
  if (around_.peers != nullptr) json.set("node", around_.peers->name());
  return json;
}

}  // namespace qm::server
