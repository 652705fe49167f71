#include <bit>

#include "games/shooter/net/party.hpp"

namespace qm::shooter {
namespace {

class Dishonest : public Party {
 protected:
  int present() const { return std::max(1, state().tick * Command::parts_of_a_tick); }

  void command(Rogue& rogue, Command command, int times = 1) {
    if (command.seen == 0) command.seen = present();
    Commands commands{.match = room->lobby().match};
    for (int i = 0; i < times; ++i) commands.list.push_back({++rogue.sequence, command});
    rogue.send(commands);
  }

  const Fighter& fighter(const Rogue& rogue) const { return state().players[rogue.seat()].fighter; }
};

TEST_F(Dishonest, SendingCommandsFasterGainsNoSpeedFireOrAmmunition) {
  struct Gains {
    float metres = 0;
    int shots = 0;
    int rounds = 0;
  };
  // Each sends `batch` commands, once in `interval` ticks.
  const auto gains_of = [this](int batch, int interval) {
    open_match(0, duelling_ground());
    Rogue& rogue = intrude();
    Gains gains;
    for (int tick = 0; tick < ticks(8); ++tick) {
      Command running{
          .forward = 127, .right = 127, .yaw = static_cast<std::uint16_t>(tick * 1500), .pitch = 9000};
      running.hold(Button::fire);
      if (tick % interval == 0) command(rogue, running, batch);
      const Fighter before = fighter(rogue);
      run(1);
      const Hands& hands = fighter(rogue).hands;
      gains.metres += length(level(fighter(rogue).body.position - before.body.position));
      gains.shots += std::max(0, before.hands.rounds().loaded - hands.rounds().loaded);
      gains.rounds = gains.shots + hands.rounds().loaded + hands.rounds().spare;
    }
    return gains;
  };
  const Gains honest = gains_of(1, 1);
  ASSERT_GT(honest.shots, 40);
  for (const auto& [batch, interval] : {std::pair{2, 1}, {16, 1}, {16, 7}, {16, 15}}) {
    const Gains cheat = gains_of(batch, interval);
    EXPECT_LE(cheat.metres, build::run_speed * 8) << batch;
    EXPECT_LE(cheat.shots, honest.shots) << batch;
    EXPECT_EQ(cheat.rounds, honest.rounds) << batch;
  }
}

TEST(CommandQueue, SendingFasterRunsNoMoreThanOneATick) {
  CommandQueue queue;
  int sequence = 0;
  int ran = 0;
  for (int tick = 1; tick <= 600; ++tick) {
    for (int i = 0; tick > 100 && i < 5; ++i) queue.push({++sequence, {.seen = 1}}, tick);
    for (queue.begin_tick(); queue.take();) ++ran;
    ASSERT_LE(ran, std::max(0, tick - 100) + Allowance::most_saved);
  }
  EXPECT_GE(ran, 500);
}

TEST_F(Dishonest, SendingSlowerOrNotAtAllDoesNotHangAPigInTheAir) {
  for (const int interval : {20, 1000}) {
    open_match(0, duelling_ground());
    Rogue& rogue = intrude();
    command(rogue, {.buttons = 1 << static_cast<int>(Button::jump)}, 10);
    run(10);
    ASSERT_FALSE(fighter(rogue).body.grounded);
    for (int tick = 1; tick < ticks(1.8); ++tick) {
      if (tick % interval == 0) command(rogue, {});
      run(1);
    }
    EXPECT_TRUE(fighter(rogue).body.grounded) << interval;
  }
}

TEST_F(Dishonest, DiallingAgainAndAgainDoesNotEither) {
  open_match(0, duelling_ground());
  Rogue* rogue = &intrude();
  command(*rogue, {.buttons = 1 << static_cast<int>(Button::jump)}, 10);
  run(10);
  for (int i = 0; i < 5; ++i) {
    rogue = &intrude(Hello{.token = rogue->last<Welcome>().value().token});
    command(*rogue, {});
    run(20);
  }
  EXPECT_TRUE(fighter(*rogue).body.grounded);
}

TEST_F(Dishonest, LeavingAndJoiningAgainRenewsNoAllowance) {
  open_lobby();
  Visitor& host = connect({}, 0, "home");
  for (int i = 0; i < 25; ++i) {
    Visitor& pest = connect({}, 0, "away");
    for (int line = 0; line < 4; ++line) pest->say(Channel::all, "spam");
    pest->leave();
    run(1);
  }
  EXPECT_EQ(std::ranges::count(host->take_lines(), Line::Kind::said, &Line::kind), 5);
  EXPECT_EQ(count("refused flooding"), 5);
  EXPECT_EQ(connect({}, 0, "home")->state(), Connection::State::connected);
}

TEST_F(Dishonest, SeatsThatWereOnlyTouchedKeepNobodyOut) {
  open_lobby({.max_players = 2});
  intrude();
  run(ticks(Room::seconds_to_settle));
  intrude();
  rogues.clear();
  run(2);
  EXPECT_EQ(connect()->seat(), 1);
  EXPECT_EQ(connect()->refusal(), Refusal::full);
}

TEST_F(Dishonest, ABannedWeaponIsRefusedOnArrivalAndAfter) {
  Permits permits;
  permits.allow(WeaponId::bazooka, false);
  open_match(0, {}, permits);
  const Loadout banned{{WeaponId::bazooka, WeaponId::bow, WeaponId::saber}};
  Rogue& rogue = intrude(Hello{.loadout = banned});
  for (const bool at_once : {true, false}) {
    rogue.heard.resize(1);
    rogue.send(Choice{banned, at_once});
    run(2);
    EXPECT_EQ(rogue.last<Denial>(), Denial::banned_weapon);
    EXPECT_EQ(fighter(rogue).hands.loadout, (Loadout{{WeaponId::corn, WeaponId::bow, WeaponId::saber}}));
  }
}

TEST_F(Dishonest, OnlyTheHostIsObeyed) {
  open_lobby();
  Visitor& host = connect();
  Rogue& rogue = intrude();
  using enum Order::Kind;
  for (const ClientMessage& message :
       std::vector<ClientMessage>{RoomSettings{.map = "yard"}, Order{start}, Order{start_on_next_map},
                                  Order{remove, host.id()}, Order{make_host, 2}, Order{stop}}) {
    rogue.heard.clear();
    rogue.send(message);
    run(2);
    EXPECT_EQ(rogue.last<Denial>(), Denial::not_host);
  }
  EXPECT_TRUE(host->is_host() && !room->playing());
  EXPECT_EQ(room->lobby().settings.map, "arena");
}

// Angles are whole numbers on the wire, so the nearest thing to a NaN is its bits in their place.
TEST_F(Dishonest, AnglesThatAreNoNumbersEndTheLink) {
  for (const float nonsense :
       {std::numeric_limits<float>::quiet_NaN(), -std::numeric_limits<float>::infinity()}) {
    for (const int angle : {0, 1, -1}) {
      open_match();
      Rogue& rogue = intrude();
      Words command{0, 0, 0, 0, 0, 0, 1, 1};
      if (angle >= 0) command[angle] = std::bit_cast<std::uint32_t>(nonsense);
      BitWriter out;
      out.put(ClientMessage(Commands{}).index(), 8);
      out.put_number(room->lobby().match);
      out.put_number(1);
      DeltaStream().write(out, command);
      rogue.link->send(out.finish());
      run(2);
      EXPECT_EQ(rogue.last<Refusal>(), angle >= 0 ? std::optional(Refusal::bad_message) : std::nullopt);
      EXPECT_EQ(rogue.link->open(), angle < 0);
    }
  }
}

TEST_F(Dishonest, AStaleTickHitsNobodyWhoHasSinceMovedOn) {
  for (const int age : {max_rewind_ticks - 2, ticks(1)}) {
    open_match(0, duelling_ground());
    Rogue& rogue = intrude(Hello{.loadout = {{WeaponId::sniper, WeaponId::pistol, WeaponId::knife}}});
    Visitor& victim = connect();
    const int long_ago = present();
    Command aiming{.seen = long_ago};
    aiming.look(angles_of(player(victim).fighter.body.position + up(1) - fighter(rogue).eye()));
    aiming.hold(Button::aim);
    const auto wait = [&](int count, Command moving) {
      for (int i = 0; i < count; ++i) {
        command(rogue, aiming);
        run(1, [&](Client&) { return moving; });
      }
    };
    wait(ticks(3), {});
    const int stood_there = present();
    wait(age - 2, {.forward = 127});
    aiming.seen = stood_there;
    aiming.hold(Button::fire);
    wait(6, {});
    EXPECT_EQ(player(victim).alive, age > max_rewind_ticks) << age;
  }
}

TEST_F(Dishonest, ACommandThatGoesBackOrRunsAheadIsNotRun) {
  open_match();
  Rogue& rogue = intrude();
  run(ticks(1));
  command(rogue, {.yaw = 1000});
  run(2);
  const Angles look = fighter(rogue).look;
  const int match = room->lobby().match;
  rogue.send(Commands{{{2, {.yaw = 2000, .seen = present() - 40}}}, match});
  rogue.send(Commands{{{3, {.yaw = 3000, .seen = present() + 40}}}, match});
  rogue.send(Commands{{{1, {.yaw = 4000, .seen = present()}}}, match});
  rogue.send(Commands{{{4, {.yaw = 5000, .seen = present()}}}, match + 1});
  run(6);
  EXPECT_EQ(fighter(rogue).look, look);
  EXPECT_EQ(count("denied false_command"), 3);
}

TEST_F(Dishonest, AFloodOrNonsenseEndsOnlyThatLink) {
  open_lobby();
  Visitor& host = connect();
  for (const auto& [message, times] : {std::pair<ClientMessage, int>{Ping{}, 301}, {Profile{"Zé"}, 31}}) {
    Rogue& rogue = intrude();
    for (int i = 0; i < times; ++i) rogue.send(message);
    run(2);
    EXPECT_EQ(rogue.last<Refusal>(), Refusal::flooding);
    EXPECT_FALSE(rogue.link->open());
  }
  Rogue& twice = intrude();
  twice.send(Hello{});
  Rogue& rude = intrude(std::nullopt);
  rude.send(Say{.text = "hi"});
  Rogue& babbling = intrude();
  babbling.link->send("not a message");
  run(2);
  for (const Rogue* rogue : {&twice, &rude, &babbling})
    EXPECT_EQ(rogue->last<Refusal>(), Refusal::bad_message);
  EXPECT_EQ(host->lobby().people(), 1);
}

TEST_F(Dishonest, LinksThatSayNothingAreFewAndBrief) {
  open_lobby();
  for (int i = 0; i < 40; ++i) intrude(std::nullopt);
  const auto still_open = [this] {
    return std::ranges::count_if(rogues, [](const Rogue& rogue) { return rogue.link->open(); });
  };
  EXPECT_EQ(still_open(), static_cast<int>(Room::most_strangers));
  EXPECT_EQ(connect()->state(), Connection::State::connected);
  run(ticks(Room::seconds_for_hello));
  EXPECT_EQ(still_open(), 0);
}

}  // namespace
}  // namespace qm::shooter
