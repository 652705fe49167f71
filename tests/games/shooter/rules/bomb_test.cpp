#include <gtest/gtest.h>

#include "games/shooter/rules/staging.hpp"

namespace qm::shooter {
namespace {

using Phase = Round::Phase;

struct Barbecue : Staging {
  explicit Barbecue(int players = 4) : Staging("bomb", players) { run(1); }

  Round& round() { return std::get<Round>(state().objective); }
  int await(Phase phase) {
    return run_until([&] { return round().phase == phase; });
  }
  int plant(Vec3 site = site_a) {
    await(Phase::live);
    const Seat carrier = round().carrier;
    put(carrier, site);
    commands[carrier].hold(Button::use);
    const int took = await(Phase::planted);
    commands[carrier] = {};
    return took;
  }
  void let_time_run_out() {
    await(Phase::live);
    round().ticks_left = 1;
    await(Phase::over);
  }
};

TEST(Bomb, ForTenSecondsNobodyMovesOrIsHurt) {
  Barbecue game;
  const Vec3 start = game.feet(0);
  game.commands[0].walk({0, 1});
  game.run(ticks(9));
  game.levers.inflict({.news = {.actor = 1, .target = 0}, .damage = 50});
  EXPECT_EQ(game.health(0), full_health);
  EXPECT_LT(distance(game.feet(0), start), 0.01f);
  game.await(Phase::live);
  EXPECT_EQ(game.state().tick, ticks(10));
  game.run(ticks(0.3));
  EXPECT_GT(distance(game.feet(0), start), 0.5f);
}

TEST(Bomb, WithNoPlantInAHundredSecondsTheDefenceScoresAndFiveLaterAllAreBackAndWhole) {
  Barbecue game;
  game.await(Phase::live);
  game.put(0, {});
  game.fell(1);
  EXPECT_EQ(game.await(Phase::over), ticks(100));
  EXPECT_EQ(game.state().team_scores, (Tally{0, 1}));
  game.hurt(0, 40);
  EXPECT_EQ(game.await(Phase::preparing), ticks(5));
  for (Seat seat = 0; seat < 4; ++seat) {
    EXPECT_EQ(game.health(seat), full_health);
    EXPECT_NEAR(game.feet(seat).z, seat % 2 == 0 ? -27 : 27, 0.1f);
  }
}

TEST(Bomb, PlantingTakesFourSecondsAtEitherSite) {
  for (const int site : {0, 1}) {
    Barbecue game;
    EXPECT_EQ(game.plant(game.world.map().sites[site]), ticks(4));
    EXPECT_EQ(game.round().site, site);
  }
}

TEST(Bomb, OnlyTheCarrierPlantsInsideASiteAndStandingStill) {
  Barbecue game;
  game.await(Phase::live);
  const Seat carrier = game.round().carrier;
  game.put(2 - carrier, Staging::site_a);
  game.press(2 - carrier, Button::use, ticks(5));
  game.put(carrier, Staging::site_b + Vec3{4.2f, 0, 0});
  game.press(carrier, Button::use, ticks(5));
  game.put(carrier, Staging::site_b);
  game.commands[carrier].hold(Button::use);
  game.run(ticks(3.5));
  game.commands[carrier].walk({0, 1});
  game.run(ticks(0.2));
  EXPECT_EQ(game.round().work_ticks, 0);
  EXPECT_EQ(game.round().phase, Phase::live);
}

TEST(Bomb, ItFallsWithItsCarrierForAnyAttackerToPickUp) {
  for (const bool leaves : {false, true}) {
    Barbecue game;
    game.await(Phase::live);
    const Seat carrier = game.round().carrier;
    game.put(carrier, {});
    game.run(1);
    leaves ? game.match.leave(carrier) : game.fell(carrier);
    game.put(1, {});
    game.run(5);
    EXPECT_TRUE(game.round().lying);
    game.put(2 - carrier, {});
    game.run(1);
    EXPECT_EQ(game.round().carrier, 2 - carrier);
  }
}

TEST(Bomb, ItBlowsUpAfter45SecondsAndFellsEveryoneWithin16Metres) {
  Barbecue game;
  game.plant();
  for (Seat seat = 0; seat < 4; ++seat)
    game.put(seat, game.round().bomb + Vec3{seat < 2 ? 15.8f : 16.2f, 0, 0});
  EXPECT_EQ(game.await(Phase::over), ticks(45));
  EXPECT_EQ(game.state().team_scores, (Tally{1, 0}));
  for (Seat seat = 0; seat < 4; ++seat) EXPECT_EQ(game.alive(seat), seat >= 2);
}

TEST(Bomb, DefusingTakesSevenSecondsAndHalfOfItIsKept) {
  for (const auto& [begun, left] :
       {std::pair{ticks(3.4), ticks(7)}, {ticks(3.5), ticks(3.5)}, {ticks(6), ticks(3.5)}}) {
    Barbecue game;
    game.plant();
    game.put(1, Staging::site_a + Vec3{1, 0, 0});
    game.press(1, Button::use, begun);
    game.commands[1].hold(Button::use);
    EXPECT_EQ(game.await(Phase::over), left);
    EXPECT_EQ(game.round().ending, Round::Ending::defused);
    EXPECT_EQ(game.state().team_scores, (Tally{0, 1}));
  }
}

TEST(Bomb, NeitherAnAttackerNorADistantDefenderDefuses) {
  Barbecue game;
  game.plant();
  game.put(0, Staging::site_a);
  game.put(1, Staging::site_a + Vec3{3, 0, 0});
  for (const Seat seat : {0, 1}) game.press(seat, Button::use, ticks(8));
  EXPECT_EQ(game.round().phase, Phase::planted);
}

TEST(Bomb, WipingOutASideEndsNothingAndItComesBackToItsBaseInFiveSeconds) {
  Barbecue game;
  game.await(Phase::live);
  for (const Seat seat : {1, 3}) game.fell(seat, 0);
  game.commands[1].hold(Button::respawn);
  EXPECT_NEAR(game.run_until([&] { return game.alive(1); }), ticks(5), 1);
  EXPECT_NEAR(game.feet(1).z, 27, 0.1f);
  EXPECT_EQ(game.round().phase, Phase::live);
}

TEST(Bomb, SidesChangeAfterTwelveRoundsAndThirteenWin) {
  Barbecue game;
  for (int number = 1; number <= 25; ++number) {
    ASSERT_FALSE(game.state().ended);
    game.let_time_run_out();
    EXPECT_EQ(game.round().number, number);
    EXPECT_EQ(game.round().attackers, number <= 12 ? Team::red : Team::blue);
  }
  EXPECT_EQ(game.state().team_scores, (Tally{13, 12}));
  ASSERT_TRUE(game.state().ended);
  EXPECT_EQ(game.state().players[game.state().winner].team, Team::red);
}

TEST(Bomb, WeaponsChangeAtOnceOnlyInThePreparation) {
  Barbecue game;
  EXPECT_TRUE(game.match.choose(0, armed_with(WeaponId::sniper), true));
  EXPECT_EQ(game.fighter(0).hands.ammunition.front().loaded, weapon(WeaponId::sniper).magazine);
  game.await(Phase::live);
  EXPECT_FALSE(game.match.choose(0, armed_with(WeaponId::rifle), true));
  EXPECT_EQ(game.fighter(0).hands.loadout[Slot::primary], WeaponId::sniper);
}

}  // namespace
}  // namespace qm::shooter
