#include <set>

#include "games/shooter/net/local_room.hpp"
#include "games/shooter/net/party.hpp"
#include "games/shooter/net/sim/netsim.hpp"
#include "games/shooter/rules/wardrobe.hpp"

namespace qm::shooter {
namespace {

class Play : public Party {
 protected:
  // Runs, jumps, crouches, turns and fires, and changes its mind every few ticks.
  Script capering() {
    return [this](Client&) {
      if (!random.chance(0.08)) return whim;
      whim = {};
      whim.walk(normalised(Vec2{random.range(-1, 1), 0.5f}));
      for (const Button button : {Button::jump, Button::crouch, Button::fire, Button::aim})
        whim.hold(button, random.chance(0.3));
      whim.draw = random.below(12);
      whim.yaw = random.next();
      return whim;
    };
  }

  Random random{7, 1};
  Command whim;
};

TEST_F(Play, AnUntouchedPlayerIsNeverCorrectedWhateverTheDelay) {
  for (const int delay : {0, 3, 9}) {
    open_match();
    Visitor& ana = connect({}, delay);
    const Vec3 start = player(ana).fighter.body.position;
    run(ticks(12), capering());
    run(ticks(2));
    EXPECT_EQ(ana.client().prediction().corrections(), 0) << delay;
    EXPECT_EQ(ana.client().prediction().fighter().body.position, player(ana).fighter.body.position);
    EXPECT_NE(player(ana).fighter.body.position, start);
    EXPECT_EQ(count("denied false_command"), 0);
  }
}

TEST_F(Play, OnesOwnShotShowsAtOnceAndOnlyOnce) {
  open_match();
  Visitor& ana = connect({}, 6);
  run(ticks(1));
  ana.client().take_events();
  run(1, [](Client&) { return Command{.buttons = 1 << static_cast<int>(Button::fire)}; });
  EXPECT_EQ(std::ranges::count(ana.client().take_events(), EventKind::fired, &Event::kind), 1);
  run(ticks(0.9));
  EXPECT_EQ(std::ranges::count(ana.client().take_events(), EventKind::fired, &Event::kind), 0);
  EXPECT_EQ(player(ana).fighter.hands.ammunition[0].loaded, weapon(WeaponId::rifle).magazine - 1);
}

TEST_F(Play, AShotAtWhatIsOnScreenHitsThoughTheTargetHasMovedOn) {
  open_match(0, duelling_ground());
  Hello marksman;
  marksman.loadout[Slot::primary] = WeaponId::sniper;
  Visitor& shooter = connect(marksman, 6);
  Visitor& runner = connect({}, 2);
  const float across =
      angles_of(player(shooter).fighter.body.position - player(runner).fighter.body.position).yaw;
  int age = 0;
  const auto play = [&](Client& client) {
    Command command;
    if (client.seat() == runner->seat()) {
      command.look({across, 0});
      command.walk({(age / 24) % 2 == 0 ? 1.f : -1.f, 0});
      return command;
    }
    const Moment moment = client.moment(1);
    if (const auto& target = moment.figures[runner->seat()])
      command.look(angles_of(target->eye() - moment.figures[client.seat()]->eye()));
    command.hold(Button::aim);
    command.hold(Button::fire, ++age == 24 * 8 + 6);
    return command;
  };
  run(ticks(4), play);
  EXPECT_EQ(player(shooter).score.head_kills, 1);
}

TEST_F(Play, OthersMoveSmoothlyBetweenSnapshotsAndThroughJitter) {
  open_match();
  Visitor& watcher = connect({}, 4);
  Visitor& runner = connect();
  run(ticks(1));
  watcher.route.weather.jitter = 0.025;
  const Client& screen = watcher.client();
  Vec3 last = screen.moment(1).figures[runner->seat()].value().position;
  float walked = 0;
  for (int tick = 0; tick < ticks(6); ++tick) {
    run(1, [&](Client& client) {
      return &client == &screen ? Command{}
                                : Command{.forward = 127, .yaw = static_cast<std::uint16_t>(tick * 700)};
    });
    for (const float share : {0.5f, 1.f}) {
      const Vec3 place = screen.moment(share).figures[runner->seat()].value().position;
      const float stride = length(level(place - std::exchange(last, place)));
      walked += stride;
      ASSERT_TRUE(tick < ticks(1) || stride < build::run_speed * tick_seconds * 0.75f) << tick;
    }
  }
  EXPECT_GT(walked, 10);
  EXPECT_GT(screen.timeline().delay(), Timeline::least_delay + 1);
  EXPECT_LE(screen.timeline().delay(), Timeline::most_delay);
}

TEST_F(Play, AStallIsCaughtUpWithAndLosesNothing) {
  open_match();
  Visitor& ana = connect({}, 3);
  for (int i = 0; i < 12; ++i) {
    ana.route.weather.stalled = i % 4 == 1;
    run(ticks(0.3), capering());
  }
  EXPECT_EQ(ana.client().prediction().corrections(), 0);
  EXPECT_LE(ana.client().prediction().ticks_ahead(), 2 * 4 + 3 + static_cast<int>(CommandQueue::slack));
}

TEST_F(Play, AClientThatHasRunAheadSlowsUntilItsCommandsNoLongerWait) {
  open_match();
  Visitor& ana = connect();
  for (int i = 0; i < 20; ++i) ana->tick({});
  run(ticks(0.5));
  ASSERT_GT(ana.client().prediction().ticks_ahead(), 10);
  double owed = 0;
  for (int i = 0; i < ticks(10); ++i) {
    owed += ana.client().pace();
    ana.hidden = owed < 1;
    owed -= ana.hidden ? 0 : 1;
    run(1);
  }
  EXPECT_LE(ana.client().prediction().ticks_ahead(), 3 + static_cast<int>(CommandQueue::slack));
  EXPECT_EQ(ana.client().pace(), 1);
}

TEST_F(Play, AHiddenTabKeepsItsSeatAndNoBacklogPlaysOut) {
  open_lobby({.bots = 5});
  Visitor& ana = connect();
  start(ana);
  ana.hidden = true;
  run(ticks(60));
  ana.hidden = false;
  run(2);
  EXPECT_EQ(ana->state(), Connection::State::connected);
  EXPECT_FALSE(room->lobby().members[ana->seat()].away);
  EXPECT_GT(ana.client().timeline().shown(), state().tick - ticks(0.2));
  const Events events = ana.client().take_events();
  const auto old = [&](const Event& event) { return event.tick < state().tick - ticks(1.1); };
  ASSERT_LE(std::ranges::count_if(events, old), 1);
  const auto turn =
      std::ranges::find_if(events, [&](const Event& event) { return is_turn_of_life(event, 0); });
  ASSERT_NE(turn, events.end());
  EXPECT_EQ(turn->kind == EventKind::spawned, player(ana).alive);
}

TEST_F(Play, ACorrectionIsFadedOverATenthOfASecond) {
  open_match();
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

TEST_F(Play, CommandsAfterTheResultAreIgnored) {
  open_match(2);
  Visitor& ana = connect({}, 8);
  run(ticks(2), capering());
  ASSERT_TRUE(state().ended);
  const std::uint64_t hash = room->match()->hash();
  ana->choose({{WeaponId::bazooka, WeaponId::bow, WeaponId::knife}}, true);
  run(ticks(1), capering());
  EXPECT_EQ(room->match()->hash(), hash);
  EXPECT_TRUE(ana.client().newest().ended);
}

TEST_F(Play, ThePingIsMeasuredAndShared) {
  open_lobby();
  Visitor& near = connect();
  Visitor& far = connect({}, 6);
  run(ticks(6));
  EXPECT_NEAR(far->traffic().round_trip_ms, 215, 35);
  EXPECT_NEAR(near->traffic().round_trips_ms[far->seat()], 215, 35);
  EXPECT_LT(near->traffic().round_trip_ms, 35);
}

TEST_F(Play, TheWaitInTheLobbyIsNoGapBetweenSnapshots) {
  open_lobby();
  Visitor& host = connect();
  run(ticks(20));
  start(host);
  EXPECT_LT(std::ranges::max(host->traffic().arrivals, {}, &Traffic::Arrival::gap_seconds).gap_seconds, 0.1);
}

TEST(Netsim, TenPlayersOnAnOrdinaryLineMeetTheTargets) {
  const NetsimReport report = run_netsim({.seconds = 60, .round_trip = 0.1, .jitter = 0.02}, venues());
  EXPECT_LE(report.most_bytes_down / 60, 4000);
  EXPECT_EQ(report.corrections, 0);
  ASSERT_GT(report.hits.confirmed, 100);
  EXPECT_GE(report.hits.confirmed, 0.98 * (report.hits.confirmed + report.hits.denied));
}

TEST(Netsim, StallsOfThreeTenthsBreakNoLinkAndMoveNobody) {
  const NetsimReport report =
      run_netsim({.seconds = 60, .round_trip = 0.1, .jitter = 0.02, .stall = 0.3}, venues());
  EXPECT_EQ(report.breaks, 0);
  EXPECT_EQ(report.corrections, 0);
  EXPECT_GE(report.hits.confirmed, 0.9 * (report.hits.confirmed + report.hits.denied));
}

// The measure itself must be able to fail.
TEST(Netsim, ALineLongerThanTheRewindLosesHits) {
  const NetsimReport report = run_netsim({.seconds = 30, .round_trip = 0.6}, venues());
  EXPECT_GT(report.hits.denied, report.hits.confirmed / 2);
}

TEST(LocalRoom, IsPlayingAtOnceWithItsBotsNamedApart) {
  const LocalRoom local(maps().front().lay_out(), {.match = {.mode = find_mode("deathmatch")}, .bots = 99},
                        {});
  std::set<std::string> names;
  for (Seat seat = 0; seat < max_players; ++seat) {
    const Profile& profile = local.client().profile(seat);
    EXPECT_EQ(profile.bot, seat != local.client().seat());
    EXPECT_EQ(std::ranges::contains(bot_names, profile.name), profile.bot);
    EXPECT_TRUE(std::ranges::contains(skin_ids, profile.skin));
    names.insert(profile.name);
  }
  EXPECT_EQ(std::ssize(names), max_players);
}

}  // namespace
}  // namespace qm::shooter
