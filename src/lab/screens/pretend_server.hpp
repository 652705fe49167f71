#pragma once

#include <list>
#include <map>
#include <set>

#include "games/shooter/net/connection.hpp"
#include "games/shooter/net/room.hpp"
#include "games/shooter/net/voice/line.hpp"
#include "platform/desktop/pretend_headset.hpp"
#include "platform/network.hpp"

namespace qm::lab {

// All that joins one player to the server, and what may go wrong with it.
struct Cable {
  // Nothing gets through, and new links fail.
  bool unplugged = false;
  // What the room sends is held up.
  bool stalled = false;
  // Raising it breaks the links that are open now.
  int breaks = 0;
};

// Someone else in a room, who stands still unless told what to do.
struct Friend {
  Cable cable;
  std::optional<shooter::Connection> connection;
  shooter::Command command;
  // Only once they have joined the voice chat. They hum for as long as they have someone to hum to.
  std::optional<shooter::VoiceLine> voice;
  std::optional<shooter::Channel> hums_to;
  platform::Hummer hum;
  std::uint16_t frames_hummed = 0;
  std::vector<shooter::VoicePacket> heard;

  shooter::Connection* operator->() { return &*connection; }
};

// The only token that a PretendServer takes.
inline constexpr std::string_view pretend_token = "pretend-token";

struct PretendRequest {
  std::string method;
  // With its query.
  std::string path;
  std::string body;
  std::string token;

  Json json() const { return Json::parse(body).value_or(Json()); }
};
using PretendRoute = std::function<platform::Reply(const PretendRequest&)>;

// A new account, as `GET /api/me` gives it.
Json pretend_account(std::string_view nick, int coins);
platform::Reply json_reply(const Json& body, int status = 200);
platform::Reply error_reply(int status, std::string_view code);

// A server in memory, at every address: real rooms behind the routes that the screens call.
class PretendServer final : public platform::Network {
 public:
  explicit PretendServer(double now) : now_(now) {}

  std::unique_ptr<platform::Socket> open_socket(std::string_view url) override;
  std::unique_ptr<platform::Fetch> fetch(std::string_view method, std::string_view url, std::string body,
                                         std::string_view token) override;
  // Answers the requests that start with `start`, such as "GET /api/rank". The longest that fits wins. One
  // with a wrong token gets 401 first.
  void on(std::string start, PretendRoute route) { routes_[std::move(start)] = std::move(route); }
  // Runs the rooms and the friends up to this time.
  void advance(double now);

  // Gives its code.
  std::string open_room(const shooter::RoomSettings& settings);
  shooter::Room& room(const std::string& code) { return rooms_.at(code); }
  // They are seated by the time that this returns, if there is a seat.
  Friend& seat_friend(const std::string& code, const shooter::Profile& profile, std::string token = "");
  Friend& join_voice(const std::string& code, Friend& who);

  // The app's.
  Cable cable;
  // The answer to every request, in place of the true one.
  std::optional<platform::Reply> forced_reply;
  // Requests get no answer for as long as this is set.
  bool dawdles = false;
  // Requests by this method are carried out, but their answers go astray.
  std::string loses_answers_to;
  // Every address that has been asked for or dialled.
  std::vector<std::string> addresses;
  std::string last_body;
  std::vector<PretendRequest> requests;
  // What `GET /api/me` answers. While it is null, no token is good.
  Json me;
  // Rooms opened from now on ask who each player is, and these are the passes that they have been shown.
  bool vouches = false;
  std::set<std::string> passes;

 private:
  std::unique_ptr<shooter::Link> dial(const std::string& code, Cable& by, bool voice = false);
  void talk(Friend& who) const;
  void answer_enquiries();
  platform::Reply answer(std::string_view method, std::string_view path, std::string_view body);
  platform::Reply route(const PretendRequest& request);
  Json describe(const std::string& code) const;

  double now_;
  Random random_{7, 0};
  std::map<std::string, shooter::Room> rooms_;
  std::list<Friend> friends_;
  // With their rooms' codes.
  std::vector<std::pair<std::string, shooter::Enquiry>> enquiries_;
  std::map<std::string, PretendRoute> routes_;
};

}  // namespace qm::lab
