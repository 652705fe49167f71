#include <list>

#include "games/shooter/net/room.hpp"
#include "live_server.hpp"

namespace qm::server {
namespace {

using namespace shooter;

bool is_under_way(const Snapshot& snapshot) { return snapshot.countdown == 0; }

TEST_F(LiveServer, ASeatIsTakenBackOverANewSocket) {
  start();
  const std::string code = make_room();
  Visitor host = join(here, code);
  const std::string token = join(here, code, {.profile = {"Bia"}}).token;
  EXPECT_EQ(token.size(), max_id_bytes);
  host.await<Lobby>([](const Lobby& lobby) { return lobby.members[1].away; });
  Visitor back = join(here, code, {.token = token});
  const Lobby lobby = back.await<Lobby>();
  EXPECT_EQ(lobby.people(), 2);
  EXPECT_EQ(lobby.members[1].profile.name, "Bia");
  const Visitor again = join(here, code, {.token = token});
  EXPECT_EQ(back.await<Refusal>(), Refusal::replaced);
}

TEST_F(LiveServer, WhoeverIsRemovedIsKeptOutByTheirAddress) {
  start();
  const std::string code = make_room();
  Visitor host = join(here, code);
  Visitor pest = join(from("127.0.0.2"), code);
  host.send(Order{Order::Kind::remove, pest.await<Lobby>().members[1].id});
  EXPECT_EQ(pest.await<Refusal>(), Refusal::removed);
  Visitor again(from("127.0.0.2"), code);
  again.send(Hello{});
  EXPECT_EQ(again.await<Refusal>(), Refusal::removed);
  join(from("127.0.0.3"), code);
}

// Every message wakes the room, and none of those wakings may run a tick.
TEST_F(LiveServer, SendingFasterDoesNotHurryTheMatch) {
  start();
  const double began = steady_seconds();
  Visitor cheat = join(here, make_room(R"({"bots":0,"auto_start":true})"));
  cheat.await<Snapshot>(is_under_way);
  bool crowded = false;
  for (int sequence = 1; sequence <= 480; sequence += 2) {
    constexpr Command run{.forward = Command::full_stride, .seen = 1};
    cheat.send(Commands{{{sequence, run}, {sequence + 1, run}}, 1});
    if (sequence % 8 == 7) crowded |= cheat.await<Snapshot>().crowded;
  }
  EXPECT_TRUE(crowded);
  const int ticks_run = cheat.await<Snapshot>().tick + Room::countdown_ticks;
  EXPECT_LE(ticks_run, (steady_seconds() - began) * ticks_per_second + 1);
}

TEST_F(LiveServer, ASlowReaderSkipsSnapshotsAndDelaysNobody) {
  start();
  const std::string code = make_room(R"({"auto_start":true})");
  Visitor quick = join(here, code);
  quick.await<Snapshot>(is_under_way);
  Visitor slow = join({.port = here.port, .receive_buffer = 1}, code);
  int tick = quick.await<Snapshot>().tick;
  constexpr int missed = 180;
  for (int i = 0; i < missed; ++i) ASSERT_EQ(quick.await<Snapshot>().tick, tick += ticks_per_snapshot);

  int stale = 0;
  while (slow.await<Snapshot>().tick < tick) ++stale;
  EXPECT_LT(stale, missed * 2 / 3);
  slow.catch_up();
}

TEST_F(LiveServer, AClientThatStopsReadingIsDroppedBeforeItCostsMuch) {
  start();
  const std::string code = make_room();
  Visitor deaf = join({.port = here.port, .receive_buffer = 1}, code);
  std::list<Visitor> talkers;
  while (talkers.size() < max_players - 1) talkers.push_back(join(here, code));

  // Each new name sends everyone the whole lobby.
  const std::string dropped = R"(quermesse_room_events_total{event="dropped",why="slow"})";
  for (char round = 'a'; round <= 'z' && metric(dropped) == 0; ++round) {
    for (char initial = 'A'; Visitor& talker : talkers) {
      talker.send(Profile{std::string{round, initial++} + "🐷🐷🐷🐷🐷🐷🐷🐷🐷🐷🐷🐷🐷🐷"});
      talker.catch_up();
    }
  }
  EXPECT_EQ(metric(dropped), 1);
  EXPECT_TRUE(eventually([&] { return monitor.metrics.sockets == max_players - 1; }));
  std::size_t held = 0;
  while (const auto frame = deaf.wire.read_frame()) held += frame->payload.size();
  EXPECT_LT(held, 2 * Guest::hopeless_backlog);
  for (Visitor& talker : talkers) talker.catch_up();
}

TEST_F(LiveServer, PeopleWhoAskForQuickPlayAtOnceMeet) {
  start();
  std::list<std::future<Visitor>> arriving;
  for (int i = 0; i < max_players + 2; ++i) {
    arriving.push_back(std::async(std::launch::async, [this] {
      return join(here, std::string(Wire(here).ask("POST", "/api/quick-play").json()["code"].text().value()));
    }));
  }
  std::list<Visitor> visitors;
  for (auto& visitor : arriving) visitors.push_back(visitor.get());
  for (Visitor& visitor : visitors) visitor.catch_up();
  const Json rooms = Wire(here).ask("GET", "/api/rooms").json()["rooms"];
  ASSERT_EQ(rooms.items().size(), 2U);
  EXPECT_EQ(rooms.items()[0]["players"].integer(), max_players);
  EXPECT_EQ(rooms.items()[1]["players"].integer(), 2);
}

// Under ThreadSanitizer, this is the test of all that threads share.
class BusyServer : public LiveServer {
 protected:
  Visitor play_a_while(const Place& place) {
    const std::string code = make_room(R"({"public":true,"map":"random","difficulty":"boar"})");
    Visitor host = join(place, code, {.profile = {"Ana"}});
    host.send(Order{Order::Kind::start});
    host.await<Snapshot>(is_under_way);
    std::string token;
    for (int round = 0, sequence = 0; round < 3; ++round) {
      Visitor guest = join(place, code, {.token = token});
      token = guest.token;
      guest.send(Say{.text = code});
      EXPECT_EQ(host.await<Said>().text, code);
      for (int i = 0; i < 10; ++i) {
        host.send(Commands{{{++sequence, {.buttons = 1, .forward = 127, .seen = 1}}}, 1});
        host.await<Snapshot>();
      }
      if (round == 1) guest.wire.write(frame_bytes(text, "?"));
    }
    host.send(Order{Order::Kind::stop});
    host.send(Order{Order::Kind::start_on_next_map});
    EXPECT_EQ(host.await<Kickoff>().match, 2);
    return host;
  }

  // Until the server has gone.
  int look_around() {
    int rounds = 0;
    try {
      for (Wire wire(here); wire.ask("GET", "/metrics").status == 200; ++rounds) {
        wire.ask("GET", "/api/rooms");
        const Answer room = wire.ask("POST", "/api/quick-play");
        if (room.status == 200) Wire(here).upgrade(std::string(room.json()["code"].text().value()));
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
      }
    } catch (const std::runtime_error&) {
      EXPECT_TRUE(stopping);
    }
    return rounds;
  }

  std::atomic<bool> stopping = false;
};

TEST_F(BusyServer, RoomsAreMadePlayedListedAndStoppedAllAtOnce) {
  options.limits.requests_per_second = 1000;
  start();
  auto looking = std::async(std::launch::async, [this] { return look_around(); });
  std::list<std::future<Visitor>> playing;
  for (int i = 0; i < 2 * options.threads; ++i) {
    playing.push_back(std::async(std::launch::async, [this, i] {
      return play_a_while(from("127.0.1." + std::to_string(1 + i % 2)));
    }));
  }
  for (auto& host : playing) host.wait();
  stopping = true;
  stop();
  for (auto& each : playing) {
    Visitor host = each.get();
    EXPECT_EQ(host.await<Refusal>(), Refusal::closing);
    EXPECT_EQ(host.wire.close_code(), 1000);
  }
  EXPECT_GT(looking.get(), 0);
}

}  // namespace
}  // namespace qm::server
