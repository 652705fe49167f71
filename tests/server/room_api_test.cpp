#include "server/room_api.hpp"

#include <gtest/gtest.h>

#include "games/shooter/net/room.hpp"
#include "server/service.hpp"

namespace qm::server {
namespace {

using shooter::RoomSettings;

class Api : public testing::Test, RoomHost {
 protected:
  Api() { service.add(api.routes()); }

  void open(const Listing& room) override { opened.push_back(room); }
  void connect(const Listing& /*room*/, Upgrade /*upgrade*/) override {}

  Response ask(const char* method, std::string path, std::string body = "", Fields headers = {}) {
    headers.emplace("host", "fair.example:81");
    Request request{
        .method = method, .path = std::move(path), .headers = std::move(headers), .body = std::move(body)};
    return service.answer(request, peer);
  }
  static Json json(const Response& response) { return Json::parse(*response.body).value(); }
  static std::string code_of(const Response& response) {
    return std::string(json(response)["code"].text().value());
  }
  std::string quick_play() { return code_of(ask("POST", "/api/quick-play")); }

  std::string room_with(const RoomView& view) {
    const std::string code = directory.add(view.settings, nullptr, now).code;
    directory.update(code, view, now);
    return code;
  }

  double now = 1000;
  std::string peer = "192.0.2.1";
  Options options;
  Monitor monitor{.log{Level::off, -1}};
  Service service{options, monitor};
  Tally made{options.limits.rooms_per_address};
  Directory directory{2};
  std::vector<Listing> opened;
  RoomApi api{{options, "http://127.0.0.1:81", directory, made, *this, [this] { return now; }}};
};

TEST_F(Api, ARoomIsItsSettingsAndWhoIsInIt) {
  const Response made_now = ask("POST", "/api/rooms", R"({"max_players":4,"chat":false})");
  const std::string code = code_of(made_now);
  const RoomSettings settings{.max_players = 4, .chat = false};
  EXPECT_EQ(opened.at(0).view.settings, settings);
  EXPECT_EQ(RoomSettings::from_json(json(made_now)), settings);
  EXPECT_TRUE(json(made_now)["host"].is_null());

  directory.update(code, {settings, 3, true, "<b>\"Zé\""}, now);
  const Json room = json(ask("GET", "/api/rooms/" + lower_case(code)));
  EXPECT_EQ(room["url"].text(), "http://fair.example:81/?sala=" + code);
  EXPECT_EQ(room["players"].integer(), 3);
  EXPECT_EQ(room["playing"].boolean(), true);
  EXPECT_EQ(room["host"].text(), "<b>\"Zé\"");
  EXPECT_EQ(room["protocol"].integer(), shooter::protocol_version);
}

TEST_F(Api, BadRequestsMakeNoRoom) {
  for (const char* body : {"{", "[]", "7", "null", "\xff"})
    EXPECT_EQ(ask("POST", "/api/rooms", body).error, "bad_request") << body;
  for (const char* body :
       {R"({"map":"moon"})", R"({"max_players":11})", R"({"weapons":[]})", R"({"chat":1})"})
    EXPECT_EQ(ask("POST", "/api/rooms", body).error, "bad_settings") << body;
  for (const char* code : {"AAAA", "A", "12345", "ÇÇ"})
    EXPECT_EQ(ask("GET", std::string("/api/rooms/") + code).error, "no_such_room") << code;
  EXPECT_EQ(ask("GET", "/api/quick-play").status, 405);
  EXPECT_TRUE(opened.empty());
  EXPECT_EQ(made.count(peer), 0);
}

TEST_F(Api, RoomsGoToTheThreadThatHasFewest) {
  for (int i = 0; i < 4; ++i) ask("POST", "/api/rooms");
  directory.remove(opened[1].code);
  ask("POST", "/api/rooms");
  for (int i = 0; const int thread : {0, 1, 0, 1, 1}) EXPECT_EQ(opened.at(i++).thread, thread);
}

TEST_F(Api, TheListHasTheFullestPublicRoomsThatAreInUse) {
  room_with({.players = 10});
  room_with({.settings = {.listed = true}});
  EXPECT_EQ(*ask("GET", "/api/rooms").body, "{\"rooms\":[]}\n");
  for (int i = 0; i < 60; ++i) room_with({.settings = {.listed = true}, .players = 1 + i % 6});
  const Json list = json(ask("GET", "/api/rooms"));
  ASSERT_EQ(list["rooms"].items().size(), Directory::most_listed);
  for (int i = 0; const Json& room : list["rooms"].items())
    EXPECT_EQ(room["players"].integer(), 6 - i++ / 10);
}

TEST_F(Api, QuickPlayPicksTheFullestRoomThatWillPlay) {
  room_with({.players = 9, .playing = true});
  room_with({.settings = {.listed = true}, .players = 9});
  room_with({.settings = {.max_players = 8, .listed = true}, .players = 8, .playing = true});
  const std::string resting = room_with({.settings = {.listed = true, .auto_start = true}, .players = 2});
  const std::string nearly_full =
      room_with({.settings = {.max_players = 4, .listed = true}, .players = 3, .playing = true});
  EXPECT_EQ(quick_play(), nearly_full);
  EXPECT_EQ(quick_play(), resting);
  now += Directory::seconds_expected;
  EXPECT_EQ(quick_play(), nearly_full) << "the first never came";
  EXPECT_TRUE(opened.empty());
}

TEST_F(Api, QuickPlayPassesOverARoomThatIsNamed) {
  const std::string first = quick_play();
  EXPECT_NE(code_of(ask("POST", "/api/quick-play", Json::object({{"avoid", first}}).dump())), first);
  for (const char* body : {"[]", R"({"avoid":7})", R"({"avoid":"ABCDE"})"})
    EXPECT_EQ(ask("POST", "/api/quick-play", body).status, 400) << body;
}

TEST_F(Api, QuickPlayFillsOneNewRoomBeforeItMakesAnother) {
  const std::string first = quick_play();
  const RoomSettings settings{.map = "random", .bots = 5, .listed = true, .auto_start = true};
  EXPECT_EQ(opened.at(0).view.settings, settings);
  for (int asked = 1; asked < shooter::max_players; ++asked) {
    directory.update(first, {settings, asked / 2}, now);
    EXPECT_EQ(quick_play(), first);
  }
  EXPECT_NE(quick_play(), first);
}

TEST_F(Api, OneAddressCannotMakeEveryRoomSeemFull) {
  for (int i = 0; i < 300; ++i) quick_play();
  EXPECT_EQ(directory.size(), Limits::kept_seats_at_once / shooter::max_players + 1);
}

TEST_F(Api, QuickPlayPassesOverARoomThatIsAboutToGo) {
  const std::string first = quick_play();
  now += shooter::Room::seconds_empty - 1;
  EXPECT_NE(quick_play(), first);
}

TEST_F(Api, AGuesserIsNotToldOfRightCodesEither) {
  const std::string path = "/api/rooms/" + room_with({});
  for (int i = 0; i < 200; ++i)
    EXPECT_EQ(ask("GET", "/api/rooms/AAAA").status, 404) << "one code is one guess";
  for (int i = 1; i < Limits::wrong_codes_at_once; ++i)
    EXPECT_EQ(ask("GET", std::string("/api/rooms/AA") + char('A' + i / 26) + char('A' + i % 26)).status, 404);
  EXPECT_EQ(ask("GET", path).error, "too_many_requests");
  now += 1 / Limits::wrong_codes_per_second;
  EXPECT_EQ(ask("GET", path).status, 200);
}

TEST_F(Api, OtherOriginsMustBeAllowed) {
  const Fields other{{"origin", "https://games.example"}};
  for (const char* method : {"POST", "OPTIONS"}) {
    const Response refused = ask(method, "/api/rooms", "", other);
    EXPECT_EQ(refused.error, "origin_not_allowed");
    EXPECT_FALSE(refused.headers.contains("Access-Control-Allow-Origin"));
  }
  EXPECT_TRUE(opened.empty());

  options.allowed_origins = {"https://games.example"};
  const Response preflight = ask("OPTIONS", "/api/rooms", "", other);
  EXPECT_EQ(preflight.status, 204);
  EXPECT_EQ(preflight.headers.at("Access-Control-Allow-Headers"), "Authorization, Content-Type");
  for (const Response& response :
       {preflight, ask("POST", "/api/rooms", "", other), ask("GET", "/api/rooms/A", "", other)}) {
    EXPECT_EQ(response.headers.at("Access-Control-Allow-Origin"), "https://games.example");
    EXPECT_EQ(response.headers.at("Vary"), "Origin");
  }
}

}  // namespace
}  // namespace qm::server
