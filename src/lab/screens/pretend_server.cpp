#include "lab/screens/pretend_server.hpp"

#include <ranges>

#include "core/room_code.hpp"

namespace qm::lab {
namespace {

using namespace shooter;

constexpr std::string_view public_address = "https://quermesse.example";
constexpr std::string_view room_route = "/api/rooms/";
constexpr std::string_view voice_route = "/voice";

const Venues& venues() {
  static const Venues all;
  return all;
}

class CableLink final : public Link {
 public:
  CableLink(std::unique_ptr<Link> link, const Cable& cable)
      : link_(std::move(link)), cable_(cable), breaks_(cable.breaks) {}

  void send(std::string message) override {
    if (intact()) link_->send(std::move(message));
  }
  std::optional<std::string> receive() override {
    return intact() && !cable_.stalled ? link_->receive() : std::nullopt;
  }
  bool open() const override { return intact() && link_->open(); }

 private:
  bool intact() const { return link_ && !cable_.unplugged && cable_.breaks == breaks_; }

  std::unique_ptr<Link> link_;
  const Cable& cable_;
  int breaks_;
};

class LinkSocket final : public platform::Socket {
 public:
  explicit LinkSocket(std::unique_ptr<Link> link) : link_(std::move(link)) {}

  void send(std::string message) override { link_->send(std::move(message)); }
  std::optional<std::string> receive() override { return link_->receive(); }
  bool open() const override { return link_->open(); }

 private:
  std::unique_ptr<Link> link_;
};

class ReadyFetch final : public platform::Fetch {
 public:
  ReadyFetch(platform::Reply reply, const bool& withheld) : reply_(std::move(reply)), withheld_(withheld) {}

  std::optional<platform::Reply> reply() override { return withheld_ ? std::nullopt : std::optional(reply_); }

 private:
  platform::Reply reply_;
  const bool& withheld_;
};

}  // namespace

Json pretend_account(std::string_view nick, int coins) {
  return Json::object({{"nick", nick},
                       {"coins", coins},
                       {"items", Json::array()},
                       {"has_look", false},
                       {"stats", Json::object()},
                       {"earned_today", 0},
                       {"daily_cap", 400},
                       {"created", 1781000000}});
}

platform::Reply json_reply(const Json& body, int status) { return {.status = status, .body = body.dump()}; }

platform::Reply error_reply(int status, std::string_view code) {
  return json_reply(Json::object({{"error", code}}), status);
}

std::unique_ptr<Link> PretendServer::dial(const std::string& code, Cable& by, bool voice) {
  const auto found = rooms_.find(code);
  if (found == rooms_.end() || by.unplugged) return std::make_unique<CableLink>(nullptr, by);
  auto [near, far] = make_loopback();
  Room& room = found->second;
  voice ? room.admit_voice(std::move(far), now_) : room.admit(std::move(far), now_);
  return std::make_unique<CableLink>(std::move(near), by);
}

std::unique_ptr<platform::Socket> PretendServer::open_socket(std::string_view url) {
  addresses.emplace_back(url);
  const bool voice = url.ends_with(voice_route);
  if (voice) url.remove_suffix(voice_route.size());
  return std::make_unique<LinkSocket>(dial(std::string(url.substr(url.rfind('/') + 1)), cable, voice));
}

std::unique_ptr<platform::Fetch> PretendServer::fetch(std::string_view method, std::string_view url,
                                                      std::string body, std::string_view token) {
  addresses.emplace_back(url);
  requests.push_back({std::string(method), std::string(url.substr(std::min(url.size(), url.find("/api/")))),
                      body, std::string(token)});
  if (!body.empty()) last_body = body;
  if (forced_reply) return std::make_unique<ReadyFetch>(*forced_reply, dawdles);
  const platform::Reply silence{platform::NetworkFault::unreachable};
  const platform::Reply reply = cable.unplugged ? silence : route(requests.back());
  return std::make_unique<ReadyFetch>(method == loses_answers_to ? silence : reply, dawdles);
}

platform::Reply PretendServer::route(const PretendRequest& request) {
  const std::string line = request.method + " " + request.path;
  if (!request.token.empty() && (request.token != pretend_token || me.is_null()))
    return error_reply(401, "not_signed_in");
  if (line == "GET /api/me" && !routes_.contains(line))
    return request.token.empty() ? error_reply(401, "not_signed_in") : json_reply(me);
  for (const auto& [start, added] : std::views::reverse(routes_)) {
    if (line.starts_with(start)) return added(request);
  }
  return answer(request.method, request.path, request.body);
}

platform::Reply PretendServer::answer(std::string_view method, std::string_view path, std::string_view body) {
  if (path.starts_with(room_route)) {
    const std::string code(path.substr(room_route.size()));
    return rooms_.contains(code) ? json_reply(describe(code)) : error_reply(404, "no_such_room");
  }
  if (path == "/api/rooms" && method == "POST") {
    const Result<RoomSettings> settings = Json::parse(body).and_then(RoomSettings::from_json);
    return settings ? json_reply(describe(open_room(*settings))) : error_reply(400, "bad_settings");
  }
  Json listed = Json::array();
  for (const auto& [code, room] : rooms_) {
    if (room.lobby().settings.listed && room.lobby().people() > 0) listed.push(describe(code));
  }
  if (path == "/api/rooms") return json_reply(Json::object({{"rooms", listed}}));
  if (path != "/api/quick-play") return error_reply(404, "not_found");
  return json_reply(describe(open_room({.bots = 5, .listed = true, .auto_start = true})));
}

Json PretendServer::describe(const std::string& code) const {
  const Lobby& lobby = rooms_.at(code).lobby();
  Json json = lobby.settings.to_json();
  json.set("code", code);
  json.set("url", std::string(public_address) + "/?sala=" + code);
  json.set("players", lobby.people());
  json.set("playing", lobby.playing);
  json.set("host", lobby.host == nobody ? Json() : Json(lobby.members[lobby.host].profile.name));
  json.set("protocol", protocol_version);
  return json;
}

std::string PretendServer::open_room(const RoomSettings& settings) {
  std::string code = draw_room_code(random_);
  RoomOptions options{.settings = settings, .venues = &venues(), .seed = rooms_.size() + 1};
  if (vouches)
    options.on_enquiry = [this, code](const Enquiry& enquiry) { enquiries_.emplace_back(code, enquiry); };
  rooms_.try_emplace(code, std::move(options), now_);
  return code;
}

void PretendServer::answer_enquiries() {
  for (const auto& [code, enquiry] : std::exchange(enquiries_, {})) {
    passes.insert(enquiry.pass);
    Credentials credentials;
    if (enquiry.pass == pretend_token) {
      credentials = {.account = 1, .nick = std::string(me["nick"].text().value_or(""))};
      for (const Json& item : me["items"].items()) credentials.items.emplace_back(item.text().value_or(""));
    }
    room(code).vouch(enquiry.number, credentials, now_);
  }
}

Friend& PretendServer::seat_friend(const std::string& code, const Profile& profile, std::string token) {
  Friend& newcomer = friends_.emplace_back();
  newcomer.connection.emplace(
      [this, code, &newcomer] { return dial(code, newcomer.cable); },
      Connection::Options{.hello = {.profile = profile, .token = std::move(token)}, .venues = &venues()},
      now_);
  room(code).attend(now_);
  newcomer->attend(now_);
  return newcomer;
}

Friend& PretendServer::join_voice(const std::string& code, Friend& who) {
  who.voice.emplace([this, code, &who] { return dial(code, who.cable, true); }, who->token());
  return who;
}

void PretendServer::talk(Friend& who) const {
  std::ranges::move(who.voice->attend(now_), std::back_inserter(who.heard));
  if (!who.hums_to) return who.hum.skip_to(now_);
  const auto kind = who.hums_to == Channel::team ? VoicePacket::Kind::to_team : VoicePacket::Kind::to_all;
  while (const std::optional<platform::Spoken> spoken = who.hum.take(now_))
    who.voice->send({.kind = kind, .number = who.frames_hummed++, .body = spoken->opus});
}

void PretendServer::advance(double now) {
  constexpr double step = 1.0 / ticks_per_second;
  while (now_ + step < now + step / 2) {
    now_ += step;
    answer_enquiries();
    for (auto& [code, room] : rooms_) {
      room.attend(now_);
      if (room.playing()) room.tick(now_);
    }
    for (Friend& each : friends_) {
      each->attend(now_);
      each->tick(each.command);
      if (each.voice) talk(each);
    }
  }
}

}  // namespace qm::lab
