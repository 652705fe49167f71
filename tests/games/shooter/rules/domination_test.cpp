#include <gtest/gtest.h>

#include "games/shooter/rules/staging.hpp"

namespace qm::shooter {
namespace {

struct Dominion : Staging {
  explicit Dominion(int players, const MatchSetup& setup = {}) : Staging("domination", players, setup) {
    empty_zone();
  }

  Zone& zone() { return std::get<Zone>(state().objective); }
  void empty_zone() {
    for (Seat seat = 0; seat < max_players; ++seat) leave_zone(seat);
  }
  void leave_zone(Seat seat) { put(seat, zone().at + Vec3{zone().at.x > 0 ? -12.f : 12.f, 0, 0}); }
  void enter(Seat seat) { put(seat, zone().at); }
  int capture(Seat seat) {
    enter(seat);
    const int before = state().objectives;
    const int took = run_until([&] { return state().objectives > before; });
    empty_zone();
    return took;
  }
};

TEST(Domination, ACaptureTakes26SecondsLessOneForEachPlayerInside) {
  for (const int inside : {1, 2, 5, 10}) {
    Dominion game(0);
    for (int i = 0; i < inside; ++i) game.enter(*game.match.join({}, 0, Team::blue));
    EXPECT_EQ(game.capture(0), (26 - inside) * ticks_per_second);
    EXPECT_EQ(game.state().team_scores, (Tally{0, 1}));
    EXPECT_EQ(game.state().players[inside - 1].score.objectives, 1);
  }
}

TEST(Domination, AContestedZoneStandsStill) {
  Dominion game(3);
  game.enter(0);
  game.run(ticks(5));
  game.enter(1);
  game.enter(2);
  game.run(ticks(30));
  EXPECT_TRUE(game.zone().contested());
  EXPECT_NEAR(game.zone().progress, 0.2f, 1e-3f);
}

TEST(Domination, ARivalUndoesTheProgressBeforeMakingItsOwn) {
  Dominion game(2);
  game.enter(0);
  game.run(ticks(10));
  game.leave_zone(0);
  EXPECT_EQ(game.capture(1), ticks(10 + 25));
}

TEST(Domination, AnEmptyZoneLosesATenthASecond) {
  Dominion game(1);
  game.enter(0);
  game.run(ticks(15));
  game.leave_zone(0);
  game.run(ticks(2));
  EXPECT_NEAR(game.zone().progress, 0.4f, 1e-3f);
  game.run(ticks(4.1));
  EXPECT_EQ(game.zone().progress, 0);
  EXPECT_EQ(game.zone().holder, Team::none);
}

TEST(Domination, TheDeadAndThoseOnAnotherStoreyAreNotInside) {
  Dominion game(1);
  EXPECT_TRUE(game.zone().contains(game.zone().at + Vec3{3.9f, 0, 0}));
  EXPECT_FALSE(game.zone().contains(game.zone().at + Vec3{4.1f, 0, 0}));
  EXPECT_FALSE(game.zone().contains(game.zone().at + up(3)));
  game.enter(0);
  game.fell(0);
  game.run(ticks(2));
  EXPECT_EQ(game.zone().progress, 0);
}

TEST(Domination, TheZoneMovesFarAfterEachCaptureAndTheFifthWins) {
  Dominion game(2);
  for (int captures = 0; captures < 5; ++captures) {
    EXPECT_FALSE(game.state().ended);
    const Vec3 last = game.zone().at;
    game.capture(1);
    EXPECT_GT(distance(last, game.zone().at), 25);
  }
  EXPECT_TRUE(game.state().ended);
  EXPECT_EQ(game.state().winner, 1);
}

TEST(Domination, AfterSevenMinutesTheLeaderWinsOrNobodyDoes) {
  for (const bool captured : {false, true}) {
    Dominion game(2);
    if (captured) game.capture(0);
    game.run_until([&] { return game.state().ended; });
    EXPECT_EQ(game.state().tick, ticks(7 * 60));
    EXPECT_EQ(game.state().winner, captured ? 0 : nobody);
  }
}

TEST(Domination, ACaptureCountsAsTwoKills) {
  EXPECT_EQ(merit_of({.kills = 3, .objectives = 2}, *find_mode("domination")), 7);
}

TEST(Teams, AShotHurtsOnlyARivalAndABlastItsMakerToo) {
  Staging game("domination", 3, {.steady = true});
  game.run(shield_time);
  game.put(0, {});
  game.put(2, {0, 0, -1.5f});
  game.put(1, {0, 0, -3});
  game.press(0, Button::fire);
  EXPECT_EQ(game.health(2), full_health);
  EXPECT_LT(game.health(1), full_health);

  game.commands[0].look({0, -1.5f});
  game.press(0, Button::cup, ticks(0.3));
  game.run(ticks(4));
  EXPECT_EQ(game.health(2), full_health);
  EXPECT_LT(game.health(0), full_health);
}

TEST(Teams, WhoeverNamesNoneJoinsTheSmaller) {
  Staging game("domination", 0);
  for (int i = 0; i < 3; ++i) game.match.join({}, 0, Team::red);
  for (int i = 0; i < 5; ++i) game.match.join({});
  EXPECT_EQ(game.state().team_sizes(), (Tally{4, 4}));
}

// The count of all includes whoever asks.
TEST(Teams, NoneMayGetTwoPeopleAhead) {
  EXPECT_TRUE(may_join(0, 1));
  EXPECT_FALSE(may_join(1, 2));
  EXPECT_TRUE(may_join(1, 3));
  EXPECT_FALSE(may_join(2, 4));
}

TEST(Teams, ChangingSidesCostsALifeOnceTheShieldIsGone) {
  Staging game("domination", 2);
  EXPECT_TRUE(game.match.change_team(0, Team::blue));
  EXPECT_TRUE(game.alive(0));
  game.run(shield_time + 1);
  EXPECT_FALSE(game.match.change_team(1, Team::blue));
  EXPECT_TRUE(game.match.change_team(1, Team::red));
  EXPECT_FALSE(game.alive(1));
  EXPECT_FALSE(Staging("deathmatch", 1).match.change_team(0, Team::red));
}

}  // namespace
}  // namespace qm::shooter
