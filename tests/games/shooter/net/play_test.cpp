#include "games/shooter/net/room.hpp"

#include <gtest/gtest.h>

#include <set>

#include "core/random.hpp"
#include "games/shooter/maps/maps.hpp"
#include "games/shooter/net/local_room.hpp"

namespace qm::shooter {
namespace {

// Carries messages between two links, each no sooner than `delay` ticks after it was sent.
struct Wire {
  std::unique_ptr<Link> ends[2];
  std::deque<std::pair<int, std::string>> on_the_way[2];
  int delay = 0;
  bool stalled = false;

  void tick(int now) {
    for (int side = 0; side < 2; ++side) {
      auto& queue = on_the_way[side];
      while (auto message = ends[side]->receive()) queue.emplace_back(now + delay, *message);
      for (; !stalled && !queue.empty() && queue.front().first <= now; queue.pop_front())
        ends[1 - side]->send(queue.front().second);
    }
  }
};

class RoomTest : public testing::Test {
 protected:
  // The clients walk the real map, so only its spawns may be changed.
  void open(int seconds = 0, std::vector<Spawn> spawns = {}) {
    Map map = maps().front().lay_out();
    if (!spawns.empty()) map.spawns = std::move(spawns);
    world.emplace(std::move(map));
    room.emplace(
        RoomOptions{{.world = &*world, .mode = find_mode("deathmatch"), .seconds = seconds, .seed = 5}});
  }

  Client& connect(int delay, const Hello& hello = {}) {
    auto [client_end, near] = make_loopback();
    auto [far, room_end] = make_loopback();
    wires.push_back({.ends = {std::move(near), std::move(far)}, .delay = delay});
    room->admit(std::move(room_end));
    Client& client = clients.emplace_back(std::move(client_end), hello);
    run(2 * delay + 6);
    return client;
  }

  void run(int count, const std::function<Command(Client&)>& choose = {}) {
    for (int i = 0; i < count; ++i, ++now) {
      for (Client& client : clients) client.tick(choose && client.playing() ? choose(client) : Command{});
      for (Wire& wire : wires) wire.tick(now);
      room->tick();
      for (Wire& wire : wires) wire.tick(now);
      for (Client& client : clients) client.receive();
    }
  }

  // Runs, jumps, crouches, turns and fires, and changes its mind every few ticks.
  Command capering() {
    if (random.chance(0.08)) {
      whim = {};
      whim.walk(normalised(Vec2{random.range(-1, 1), 0.5f}));
      for (const Button button : {Button::jump, Button::crouch, Button::fire, Button::aim})
        whim.hold(button, random.chance(0.3));
      whim.draw = random.below(12);
      whim.yaw = random.next();
    }
    return whim;
  }

  const Player& player(const Client& client) const { return room->match().state().players[client.seat()]; }

  // Two spawns that see each other, with room to step aside.
  static std::vector<Spawn> duelling_ground() {
    const World real(maps().front().lay_out());
    const Box bounds = real.map().bounds;
    for (int x = bounds.low.x + 6; x < bounds.high.x - 6; ++x) {
      for (int z = bounds.low.z + 6; z < bounds.high.z - 6; ++z) {
        const Vec3 west(x - 4, 0, z);
        const Vec3 east(x + 4, 0, z);
        const auto roomy = [&](Vec3 feet) {
          return real.fits(Box::around(feet + up(1.2f), {1.2f, 2, 6.5f}));
        };
        if (roomy(west) && roomy(east) &&
            real.fits(Box::around(mix(west, east, 0.5f) + up(1.6f), {8, 0.6f, 4})))
          return {{west}, {east}};
      }
    }
    ADD_FAILURE() << "the map has no open ground";
    return {};
  }

  std::optional<World> world;
  std::optional<Room> room;
  std::deque<Wire> wires;
  std::deque<Client> clients;
  int now = 0;
  Random random{7, 1};
  Command whim;
};

TEST_F(RoomTest, AnUntouchedPlayerIsNeverCorrectedWhateverTheDelay) {
  for (const int delay : {0, 3, 9}) {
    clients.clear();
    wires.clear();
    open();
    Client& client = connect(delay);
    const Vec3 start = player(client).fighter.body.position;
    run(ticks(12), [this](Client&) { return capering(); });
    run(ticks(2));
    EXPECT_EQ(client.prediction().corrections(), 0) << delay;
    EXPECT_EQ(client.prediction().fighter().body.position, player(client).fighter.body.position);
    EXPECT_NE(player(client).fighter.body.position, start);
  }
}

TEST_F(RoomTest, OnesOwnShotShowsAtOnceAndOnlyOnce) {
  open();
  Client& client = connect(6);
  run(ticks(1));
  client.take_events();
  run(1, [](Client&) { return Command{.buttons = 1 << static_cast<int>(Button::fire)}; });
  EXPECT_EQ(std::ranges::count(client.take_events(), EventKind::fired, &Event::kind), 1);
  run(ticks(1));
  EXPECT_EQ(std::ranges::count(client.take_events(), EventKind::fired, &Event::kind), 0);
  EXPECT_EQ(player(client).fighter.hands.ammunition[0].loaded, weapon(WeaponId::rifle).magazine - 1);
}

TEST_F(RoomTest, AShotAtWhatIsOnScreenHitsThoughTheTargetHasMovedOn) {
  open(0, duelling_ground());
  Hello marksman;
  marksman.loadout[Slot::primary] = WeaponId::sniper;
  Client& shooter = connect(6, marksman);
  Client& runner = connect(2);
  const float across =
      angles_of(player(shooter).fighter.body.position - player(runner).fighter.body.position).yaw;
  int age = 0;
  const auto play = [&](Client& client) {
    Command command;
    if (&client == &runner) {
      command.look({across, 0});
      command.walk({(age / 24) % 2 == 0 ? 1.f : -1.f, 0});
      return command;
    }
    const Moment moment = client.moment(1);
    if (const auto& target = moment.figures[runner.seat()])
      command.look(angles_of(target->eye() - moment.figures[client.seat()]->eye()));
    command.hold(Button::aim);
    command.hold(Button::fire, ++age == 24 * 8 + 6);
    return command;
  };
  run(ticks(4), play);
  EXPECT_EQ(player(shooter).score.head_kills, 1);
}

TEST_F(RoomTest, OthersMoveSmoothlyBetweenSnapshotsAndThroughJitter) {
  open();
  Client& watcher = connect(3);
  Client& runner = connect(0);
  run(ticks(1));
  Vec3 last = watcher.moment(1).figures[runner.seat()].value().position;
  float walked = 0;
  for (int tick = 0; tick < ticks(6); ++tick) {
    wires[0].delay = 3 + random.below(4);
    run(1, [&](Client& client) {
      return &client == &runner ? Command{.forward = 127, .yaw = static_cast<std::uint16_t>(tick * 700)}
                                : Command{};
    });
    for (const float share : {0.5f, 1.f}) {
      const Vec3 place = watcher.moment(share).figures[runner.seat()].value().position;
      const float stride = length(level(place - std::exchange(last, place)));
      walked += stride;
      ASSERT_TRUE(tick < ticks(1) || stride < build::run_speed * tick_seconds * 0.75f) << tick;
    }
  }
  EXPECT_GT(walked, 10);
  EXPECT_GT(watcher.timeline().delay(), Timeline::least_delay + 1);
  EXPECT_LE(watcher.timeline().delay(), Timeline::most_delay);
}

TEST_F(RoomTest, AStallIsCaughtUpWithAndLosesNothing) {
  open();
  Client& client = connect(3);
  for (int i = 0; i < 12; ++i) {
    wires[0].stalled = i % 4 == 1;
    run(ticks(0.3), [this](Client&) { return capering(); });
  }
  EXPECT_EQ(client.prediction().corrections(), 0);
  EXPECT_LE(client.prediction().ticks_ahead(),
            2 * 3 + 2 + std::ssize(wires) + static_cast<int>(CommandQueue::slack));
}

TEST(CommandQueue, SendingFasterRunsNoMoreThanOneATick) {
  CommandQueue queue;
  int ran = 0;
  for (int tick = 1; tick <= 600; ++tick) {
    for (int i = 0; tick > 100 && i < 5; ++i) queue.push({});
    for (queue.begin_tick(); queue.take();) ++ran;
    ASSERT_LE(ran, std::max(0, tick - 100) + Allowance::most_saved);
  }
  EXPECT_GE(ran, 500);
}

TEST_F(RoomTest, ACorrectionIsFadedOverATenthOfASecond) {
  open();
  Prediction prediction;
  Snapshot snapshot{.vitals = {.health = 100}};
  snapshot.own.body.position = duelling_ground().at(0).at;
  prediction.correct(snapshot, *world);
  const Vec3 before = prediction.figure(0).position;
  snapshot.own.body.position.x += 0.6f;
  prediction.correct(snapshot, *world);
  Events events;
  for (int tick = 0; tick <= ticks(0.1); ++tick) {
    EXPECT_NEAR(prediction.figure(0).position.x - before.x, 0.1f * tick, 1e-3) << tick;
    prediction.advance({tick + 1}, *world, events);
  }
}

TEST_F(RoomTest, CommandsAfterTheResultAreIgnored) {
  open(2);
  Client& client = connect(8);
  run(ticks(2), [this](Client&) { return capering(); });
  ASSERT_TRUE(room->match().state().ended);
  const std::uint64_t hash = room->match().hash();
  client.choose({{WeaponId::bazooka, WeaponId::bow, WeaponId::knife}}, true);
  run(ticks(1), [this](Client&) { return capering(); });
  EXPECT_EQ(room->match().hash(), hash);
  EXPECT_TRUE(client.newest().ended);
}

TEST_F(RoomTest, NamesStayTextAndALeaverFreesTheSeat) {
  open();
  const Client& first = connect(0, {.profile = {" \n"}});
  connect(0, {.profile = {"<b>{n}\t%s João Ç Vovô"}});
  EXPECT_EQ(first.profile(0).name, "Docão");
  EXPECT_EQ(first.profile(1).name, "<b>{n}%s João Ç ");
  clients.pop_back();
  wires.pop_back();
  run(4);
  EXPECT_EQ(first.profile(1).name, "");
  EXPECT_FALSE(first.newest().standings[1].present);
}

TEST_F(RoomTest, TurnsAwayWithAReasonWhatItCannotSeat) {
  open();
  EXPECT_EQ(connect(0, {.version = protocol_version + 1}).trouble(),
            "the room runs another version of the game");
  for (int i = 0; i < max_players; ++i) EXPECT_TRUE(connect(0).playing());
  EXPECT_EQ(connect(0).trouble(), "the room is full");
  wires[3].ends[1]->send("not a message");
  run(4);
  EXPECT_EQ(clients[3].trouble(), "the room could not read a message");
  EXPECT_EQ(clients[4].trouble(), "");
  EXPECT_TRUE(connect(0).playing());
}

TEST(LocalRoom, IsPlayingAtOnceWithItsBotsNamedApart) {
  LocalRoom local(maps().front().lay_out(),
                  {.match = {.mode = find_mode("deathmatch")}, .bots = 99, .skins = {"wizard"}}, {});
  ASSERT_TRUE(local.client().playing());
  std::set<std::string> names;
  for (Seat seat = 0; seat < max_players; ++seat) {
    const Profile& profile = local.client().profile(seat);
    EXPECT_EQ(profile.bot, seat != local.client().seat());
    EXPECT_EQ(std::ranges::contains(bot_names, profile.name) && profile.skin == "wizard", profile.bot);
    names.insert(profile.name);
  }
  EXPECT_EQ(std::ssize(names), max_players);
}

}  // namespace
}  // namespace qm::shooter
