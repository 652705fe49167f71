#include <list>

#include "live_server.hpp"

namespace qm::server {
namespace {

using namespace shooter;

std::string repeated(const std::string& bytes, int times) {
  std::string all;
  while (times-- > 0) all += bytes;
  return all;
}

class Frames : public LiveServer {
 protected:
  void SetUp() override {
    start();
    code = make_room();
    bystander.emplace(join(here, code));
  }

  void TearDown() override {
    bystander.reset();
    LiveServer::TearDown();
  }

  // Whatever was done to the other socket, its seat is marked and the room goes on.
  int close_code_after(const std::string& bytes) {
    Visitor rogue = join(here, code);
    rogue.wire.write(bytes);
    const int close_code = rogue.wire.close_code();
    const Seat seat = ++rogues;
    bystander->await<Lobby>([&](const Lobby& lobby) { return lobby.members[seat].away; });
    return close_code;
  }

  std::string code;
  std::optional<Visitor> bystander;
  int rogues = 0;
};

TEST_F(Frames, AMessageOverTheLimitIsRefusedHoweverItIsSent) {
  const std::string most(max_client_message_bytes, 'x');
  EXPECT_EQ(close_code_after(frame_bytes(binary, most + "x")), 1009);
  EXPECT_EQ(close_code_after(frame_bytes(binary, most, false) + frame_bytes(continuation, "x")), 1009);
  // Only a header, which promises a terabyte.
  EXPECT_EQ(close_code_after(std::string("\x82\xff\0\0\x01\0\0\0\0\0\0\0\0\0", 14)), 1009);
  EXPECT_EQ(refusals("message_too_large"), 3);
}

TEST_F(Frames, AMessageAtTheLimitReachesTheRoom) {
  Visitor rogue = join(here, code);
  rogue.wire.write(frame_bytes(binary, std::string(max_client_message_bytes, '\xff')));
  EXPECT_EQ(rogue.await<Refusal>(), Refusal::bad_message);
  EXPECT_EQ(rogue.wire.close_code(), 1000);
}

TEST_F(Frames, TextAndMalformedFramesAreRefused) {
  EXPECT_EQ(close_code_after(frame_bytes(text, "hello")), 1003);
  EXPECT_EQ(close_code_after(frame_bytes(text, "\xff")), 1007);
  EXPECT_EQ(close_code_after(frame_bytes(continuation, "x")), 1002);
  EXPECT_EQ(close_code_after(frame_bytes(7, "")), 1002);
  EXPECT_EQ(close_code_after("\x82\x01x"), 1002) << "with no mask";
  EXPECT_EQ(refusals("text_message"), 1);
  EXPECT_EQ(refusals("bad_frame"), 4);
}

TEST_F(Frames, FloodsThatCarryNoMessageAreRefused) {
  EXPECT_EQ(close_code_after(repeated(frame_bytes(ping, ""), 8000)), 1008);
  EXPECT_EQ(close_code_after(repeated(frame_bytes(pong, ""), 8000)), 1008);
  EXPECT_EQ(
      close_code_after(frame_bytes(binary, "", false) + repeated(frame_bytes(continuation, "", false), 8000)),
      1008);
  EXPECT_EQ(refusals("too_many_frames"), 3);
}

TEST_F(Frames, AMessageMayComeInPiecesAmongPings) {
  Visitor visitor = join(here, code);
  const std::string bytes = visitor.codec.encode(Say{.text = "olá"});
  std::string frames = frame_bytes(binary, "", false);
  for (const char byte : bytes)
    frames += frame_bytes(continuation, {&byte, 1}, false) + frame_bytes(ping, "");
  for (const char byte : frames + frame_bytes(continuation, "")) visitor.wire.write({&byte, 1});
  EXPECT_EQ(bystander->await<Said>().text, "olá");
}

TEST_F(Frames, WholeMessagesAreNotChargedAsFraming) {
  Visitor visitor = join(here, code);
  Commands commands;
  for (int i = 1; i <= max_commands_per_message; ++i) {
    commands.list.push_back({i,
                             {.forward = static_cast<std::int8_t>(i),
                              .yaw = static_cast<std::uint16_t>(i * i * 99),
                              .seen = i * i * 999}});
  }
  std::string burst;
  for (int i = 0; i < 280; ++i) burst += visitor.bytes_of(commands);
  ASSERT_GT(burst.size(), 2 * Limits::framing_bytes_at_once);
  visitor.wire.write(burst);
  visitor.catch_up();
  EXPECT_EQ(refusals("too_many_frames"), 0);
}

TEST_F(Frames, AFloodOfMessagesIsToldWhyAndThenCutOff) {
  Visitor rogue = join(here, code);
  const std::string flood = repeated(rogue.bytes_of(Ping{}), 5000);
  rogue.wire.write(flood);
  EXPECT_EQ(rogue.await<Refusal>(), Refusal::flooding);
  while (rogue.wire.write(flood)) {
  }
  EXPECT_LT(monitor.metrics.bytes_received, 100'000);
  bystander->catch_up();
}

TEST_F(Frames, LastWordsBeforeAClosingAreHeard) {
  Visitor visitor = join(here, code);
  bystander->await<Lobby>([](const Lobby& lobby) { return lobby.people() == 2; });
  visitor.wire.write(visitor.bytes_of(Goodbye{}) + frame_bytes(closing, "\x03\xe8"));
  EXPECT_EQ(bystander->await<Lobby>().people(), 1);
  EXPECT_EQ(visitor.wire.close_code(), 1000);
}

TEST_F(Frames, ARefusedClientThatNeverClosesIsLetGo) {
  Visitor old(here, code);
  old.send(Hello{.version = protocol_version - 1});
  EXPECT_EQ(old.await<Refusal>(), Refusal::client_too_old);
  EXPECT_TRUE(eventually([&] { return monitor.metrics.sockets == 1; }));
}

TEST_F(LiveServer, SilenceIsPingedAndThenDropped) {
  options.limits.seconds = 2;
  start();
  Visitor visitor = join(here, make_room());
  for (int answered = 0; answered < 3;) {
    if (visitor.wire.read_frame().value().opcode == ping)
      answered += visitor.wire.write(frame_bytes(pong, ""));
  }
  EXPECT_EQ(visitor.wire.close_code(), 0);
  EXPECT_EQ(refusals("silent"), 1);
}

TEST_F(LiveServer, AnAddressHasOnlySoManyConnections) {
  options.limits.connections_per_address = 3;
  start();
  const std::string code = make_room();
  const Place crowded = from("127.0.0.2");
  std::list<Visitor> visitors;
  for (int i = 0; i < 3; ++i) visitors.push_back(join(crowded, code));
  EXPECT_EQ(Wire(crowded).upgrade(code).refusal(), "429 too_many_connections");
  Place pretending = crowded;
  pretending.headers = "X-Forwarded-For: 192.0.2.1\r\n";
  EXPECT_EQ(Wire(pretending).ask("GET", "/health").refusal(), "429 too_many_connections");
  join(from("127.0.0.3"), code);
  visitors.pop_back();
  EXPECT_TRUE(eventually([&] { return Wire(crowded).upgrade(code).status == 101; }));
}

TEST_F(LiveServer, WebSocketsCountAmongAllConnections) {
  options.limits.connections = 2;
  start();
  Wire first(here);
  const std::string code(first.ask("POST", "/api/rooms").json()["code"].text().value());
  const Visitor second = join(here, code);
  EXPECT_EQ(Wire(from("127.0.0.2")).upgrade(code).refusal(), "503 busy");
}

TEST_F(LiveServer, BehindAProxyLimitsApplyToTheAddressThatItGives) {
  options.trust_proxy = true;
  options.limits.connections_per_address = 2;
  options.limits.rooms_per_address = 1;
  start();
  const std::string code = make_room();
  const auto via = [&](const std::string& addresses) { return with("X-Forwarded-For: " + addresses); };
  const Visitor visitors[] = {join(via("192.0.2.1"), code), join(via("192.0.2.2"), code),
                              join(via("2001:db8::1"), code), join(via("2001:db8::2"), code)};
  EXPECT_EQ(Wire(via("192.0.2.9, 2001:db8::3")).upgrade(code).refusal(), "429 too_many_connections");
  EXPECT_EQ(Wire(via("2001:db8:0:1::3")).upgrade(code).status, 101);
  EXPECT_EQ(Wire(via("192.0.2.7")).ask("POST", "/api/rooms").status, 200);
  EXPECT_EQ(Wire(via("192.0.2.8, 192.0.2.7")).ask("POST", "/api/rooms").refusal(), "429 too_many_rooms");
}

TEST_F(LiveServer, RoomsAreLimitedByAddressAndInAll) {
  options.limits.rooms = options.limits.rooms_per_address + 1;
  start();
  for (int i = 0; i < options.limits.rooms_per_address; ++i) make_room();
  EXPECT_EQ(Wire(here).ask("POST", "/api/rooms").refusal(), "429 too_many_rooms");
  EXPECT_EQ(Wire(here).ask("POST", "/api/quick-play").refusal(), "429 too_many_rooms");
  EXPECT_EQ(Wire(from("127.0.0.2")).ask("POST", "/api/rooms").status, 200);
  EXPECT_EQ(Wire(from("127.0.0.2")).ask("POST", "/api/rooms").refusal(), "503 busy");
}

TEST_F(LiveServer, RequestsAndOpeningsAreRationed) {
  options.limits.requests_per_second = 1;
  start();
  const std::string code = make_room();
  const auto refusal_of = [](int usual, const std::function<Answer()>& ask) {
    for (int count = 0; count < 1000; ++count) {
      if (const Answer answer = ask(); answer.status != usual)
        return count < Limits::burst_seconds - 1 ? "too soon" : answer.refusal();
    }
    return std::string("none");
  };
  EXPECT_EQ(refusal_of(200, [&] { return Wire(here).ask("GET", "/api/rooms"); }), "429 too_many_requests");
  EXPECT_EQ(refusal_of(101, [&] { return Wire(here).upgrade(code); }), "429 too_many_requests");
  EXPECT_EQ(Wire(here).ask("GET", "/").status, 200);
  EXPECT_EQ(Wire(from("127.0.0.2")).ask("GET", "/api/rooms").status, 200);
}

TEST_F(LiveServer, GuessingCodesIsSlow) {
  start();
  Wire guesser(here);
  int guesses = 0;
  const auto next = [&] { return std::string{'A', 'A', char('A' + guesses / 26), char('A' + guesses % 26)}; };
  while (guesses < 200 && guesser.upgrade(next()).status == 404) ++guesses;
  EXPECT_GE(guesses, Limits::wrong_codes_at_once);
  EXPECT_EQ(refusals("too_many_requests"), 1);
}

TEST_F(LiveServer, TheRoomApiTakesOnlySmallBodies) {
  start();
  const std::string most = "{}" + std::string(Limits::small_body_bytes - 2, ' ');
  EXPECT_EQ(Wire(here).ask("POST", "/api/rooms", most).status, 200);
  EXPECT_EQ(Wire(here).ask("POST", "/api/rooms", most + " ").refusal(), "413 body_too_large");
  for (const std::string rest :
       {"Content-Length: 5000\r\n\r\n", "Transfer-Encoding: chunked\r\n\r\n2000\r\n"}) {
    Wire unsent(here);
    unsent.write("POST /api/r%6Foms HTTP/1.1\r\nHost: x\r\n" + rest);
    EXPECT_EQ(unsent.read_answer().refusal(), "413 body_too_large") << rest;
  }
}

TEST_F(LiveServer, ASocketNeedsARoomAndAnAllowedOrigin) {
  start();
  const std::string code = make_room();
  EXPECT_EQ(Wire(here).upgrade("AAAA").refusal(), "404 no_such_room");
  EXPECT_EQ(Wire(here).ask("GET", "/ws/" + code).refusal(), "400 bad_request");
  EXPECT_EQ(Wire(with("Origin: https://other.example")).upgrade(code).refusal(), "403 origin_not_allowed");
  EXPECT_EQ(Wire(with("Origin: https://fair.example")).upgrade(lower_case(code)).status, 101);
}

}  // namespace
}  // namespace qm::server
