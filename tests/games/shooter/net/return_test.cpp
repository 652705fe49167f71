#include "games/shooter/net/party.hpp"

namespace qm::shooter {
namespace {

using State = Connection::State;

// Ana, the host, has just felled Bia.
class Return : public Party {
 protected:
  void SetUp() override {
    open_match(90, duelling_ground());
    ana = &connect({.profile = {"Ana"}}, 2);
    bia = &connect({.profile = {"Bia"}}, 2);
    run(ticks(4), [](Client& client) { return client.seat() == 0 ? shooting(client) : Command{}; });
    ASSERT_EQ(player(*ana).score.kills, 1);
  }

  static int turns_of_life(Visitor& visitor, EventKind kind) {
    return std::ranges::count_if(visitor.client().take_events(), [&](const Event& event) {
      return event.kind == kind && is_turn_of_life(event, visitor->seat());
    });
  }

  Visitor* ana = nullptr;
  Visitor* bia = nullptr;
};

TEST_F(Return, ABrokenLinkIsMendedByItselfWithSeatScoreAndStar) {
  const std::shared_ptr<Client> match = (*ana)->match();
  match->take_events();
  ana->can_dial = false;
  ana->route.cut();
  run(ticks(25));
  EXPECT_EQ((*ana)->state(), State::reconnecting);
  EXPECT_NEAR((*ana)->seconds_left(), 5, 0.2);
  EXPECT_TRUE((*bia)->lobby().members[0].away);

  ana->can_dial = true;
  run(ticks(3));
  ASSERT_EQ((*ana)->state(), State::connected);
  EXPECT_EQ((*ana)->match(), match);
  EXPECT_TRUE((*ana)->is_host() && !(*bia)->lobby().members[0].away);
  EXPECT_EQ(match->newest().standings[0].score.kills, 1);
  EXPECT_EQ(turns_of_life(*ana, EventKind::spawned), 0);

  const Vec3 before = player(*ana).fighter.body.position;
  run(ticks(1), [](Client&) { return Command{.forward = 127}; });
  EXPECT_NE(player(*ana).fighter.body.position, before);
  EXPECT_EQ(match->prediction().corrections(), 0);
  EXPECT_EQ(count("denied false_command"), 0);
}

TEST_F(Return, ALinkThatFallsSilentIsGivenUpForANewOne) {
  ana->route.weather.stalled = true;
  run(ticks(4));
  EXPECT_EQ((*ana)->state(), State::connected);
  run(ticks(3));
  EXPECT_EQ((*ana)->state(), State::reconnecting);
  ana->route.weather.stalled = false;
  run(ticks(1));
  EXPECT_EQ((*ana)->state(), State::connected);
  EXPECT_EQ(room->lobby().people(), 2);
}

TEST_F(Return, AProgramThatSleptDoesNotBlameTheRoom) {
  (*ana)->attend(now() + 1);
  (*ana)->attend(now() + 20);
  EXPECT_EQ((*ana)->state(), State::connected);
}

TEST_F(Return, AReloadedPageGetsItsSeatAndIsToldThatItHasFallen) {
  const std::string token = (*bia)->token();
  bia->connection.reset();
  run(ticks(5));
  Visitor& again = connect({.profile = {"Bia"}, .token = token});
  EXPECT_EQ(again->seat(), 1);
  EXPECT_EQ(again.client().profile(1).name, "Bia");
  EXPECT_EQ(again.client().newest().standings[1].score.deaths, 1);
  EXPECT_EQ(turns_of_life(again, EventKind::died), 1);
}

TEST_F(Return, ASecondTabTakesTheSeatAndTheFirstStaysAway) {
  Visitor& twin = connect({.token = (*ana)->token()});
  run(ticks(3));
  EXPECT_TRUE((*ana)->state() == State::refused && (*ana)->refusal() == Refusal::replaced);
  EXPECT_TRUE(twin->state() == State::connected && twin->is_host());
  EXPECT_EQ(connect({.token = std::string((*ana)->token().size(), '0')})->seat(), 2);
}

TEST_F(Return, AfterThirtySecondsTheSeatAndTheStarAreGone) {
  const std::string token = (*ana)->token();
  ana->can_dial = false;
  ana->route.cut();
  run(ticks(29.9));
  EXPECT_EQ(room->lobby().people(), 2);
  run(ticks(0.3));
  EXPECT_TRUE((*bia)->is_host());
  EXPECT_EQ((*ana)->state(), State::lost);
  Visitor& again = connect({.token = token});
  EXPECT_EQ(player(again).score, Score{});
}

TEST_F(Return, WhoeverMissedTheResultIsShownIt) {
  run(state().ticks_left - ticks(2));
  ana->can_dial = false;
  ana->route.cut();
  run(ticks(4));
  ASSERT_FALSE(room->playing());
  ana->can_dial = true;
  run(ticks(3));
  EXPECT_TRUE(ana->client().newest().ended);
  EXPECT_EQ(ana->client().newest().winner, 0);
  EXPECT_EQ(connect()->match(), nullptr);
}

TEST_F(Return, ASlowReaderMissesSnapshotsAndNoEvents) {
  bia->client().take_events();
  bia->backlog = Guest::slow_backlog + 1;
  run(6);
  const std::int64_t before = (*bia)->traffic().snapshots;
  const std::int64_t others_before = (*ana)->traffic().snapshots;
  run(ticks(0.5),
      [](Client& client) { return client.seat() == 0 ? Command{.buttons = 1, .pitch = 9000} : Command{}; });
  EXPECT_EQ((*bia)->traffic().snapshots, before);
  EXPECT_EQ((*ana)->traffic().snapshots, others_before + 15);
  bia->backlog = 0;
  run(ticks(0.3));
  EXPECT_EQ(std::ranges::count(bia->client().take_events(), EventKind::fired, &Event::kind), 5);

  bia->backlog = Guest::hopeless_backlog + 1;
  run(1);
  EXPECT_EQ(count("dropped slow"), 1);
}

TEST_F(Party, ARoomCannotBuryAClientInEventsOrMaps) {
  auto [near, far] = make_loopback();
  Connection connection([&near] { return std::move(near); }, {.venues = &venues()}, 0);
  Codec codec;
  const auto send = [&](const RoomMessage& message) { far->send(codec.encode(message)); };
  send(Welcome{});
  send(Kickoff{1, "yard", "deathmatch"});
  for (int i = 0; i < 20; ++i)
    send(Snapshot{.events = Events(max_events_per_snapshot, {.kind = EventKind::died, .target = 1})});
  connection.attend(0);
  EXPECT_EQ(std::ssize(connection.match()->take_events()), 2 * max_events_per_snapshot);

  for (int match = 2; match < 100; ++match) {
    send(Kickoff{match, "yard", "deathmatch"});
    send(Snapshot{});
  }
  connection.attend(0);
  EXPECT_EQ(connection.match()->number(), 2);
}

TEST_F(Party, AFirstLinkThatCannotBeMadeIsNotTriedForEver) {
  Connection connection([] { return make_loopback().first; }, {}, 0);
  connection.attend(0.1);
  EXPECT_EQ(connection.state(), State::unreachable);
}

}  // namespace
}  // namespace qm::shooter
