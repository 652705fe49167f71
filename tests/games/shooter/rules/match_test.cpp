#include <gtest/gtest.h>

#include "games/shooter/rules/paddock.hpp"

namespace qm::shooter {
namespace {

void wound(Paddock& paddock, int pig, int shots) {
  for (int shot = 0; shot < shots; ++shot) paddock.shoot(1 - pig, paddock.belly(pig));
}

TEST(Match, SeatsTenWithValidLoadouts) {
  Paddock paddock({});
  Match& match = paddock.match;
  EXPECT_FALSE(match.join({.weapons = {WeaponId::knife, WeaponId::pistol, WeaponId::knife}}));
  for (Seat seat = 2; seat < max_players; ++seat) EXPECT_EQ(match.join({}), seat);
  EXPECT_FALSE(match.join({}));
  match.leave(4);
  const std::uint64_t before = match.hash();
  for (const Seat seat : {-1, 4, max_players}) {
    match.act(seat, holding(Button::respawn));
    match.leave(seat);
    EXPECT_FALSE(match.choose(seat, {}, true));
  }
  EXPECT_EQ(match.hash(), before);
  EXPECT_EQ(match.join({}), 4);
}

TEST(Match, GivesANewcomerNoCreditForALeaversRocket) {
  Paddock paddock({.weapon = WeaponId::bazooka});
  paddock.press(0, Button::fire);
  paddock.match.leave(paddock.seat(0));
  paddock.match.join({});
  paddock.run(60);
  EXPECT_EQ(paddock.health(1), 100);
}

TEST(Score, CountsHitsKillsAndHeadKills) {
  Paddock paddock({});
  wound(paddock, 1, 5);
  EXPECT_EQ(paddock.player(0).score, (Score{.kills = 1, .points = 150}));
  EXPECT_EQ(paddock.player(1).score, Score{.deaths = 1});
  Paddock heads({});
  for (int shot = 0; shot < 3; ++shot) heads.shoot(0, heads.fighter(1).eye());
  EXPECT_EQ(heads.player(0).score, (Score{.kills = 1, .head_kills = 1, .points = 180}));
  EXPECT_EQ(heads.events(EventKind::hurt).back().amount, 20);
}

TEST(Health, ComesBackAtTenASecondAfterFive) {
  Paddock paddock({});
  wound(paddock, 1, 3);
  paddock.run(paddock.events(EventKind::hurt).back().tick + ticks(5) - paddock.match.state().tick);
  EXPECT_EQ(paddock.health(1), 40);
  paddock.run(ticks(2));
  EXPECT_EQ(paddock.health(1), 60);
  EXPECT_TRUE(paddock.match.vitals(paddock.seat(1)).regenerating);
  paddock.run(ticks(5));
  EXPECT_EQ(paddock.match.vitals(paddock.seat(1)), Vitals{.health = 100});
}

TEST(Pickups, AreTakenOnlyWhenUsefulAndComeBack) {
  Paddock paddock({.pickups = {{PickupKind::health, {0, 0, -10}}, {PickupKind::cup, {}}}, .seconds = 600});
  EXPECT_EQ(paddock.match.state().pickup_waits[0], 0);
  EXPECT_EQ(paddock.fighter(0).hands.cups, 2);
  EXPECT_EQ(paddock.fighter(0).hands.stakes, 2);
  paddock.run(ticks(18));
  EXPECT_EQ(paddock.fighter(0).hands.cups, 2);
  paddock.run(ticks(30));
  EXPECT_EQ(paddock.fighter(0).hands.cups, 3);
  EXPECT_EQ(paddock.fighter(0).hands.stakes, 2);
  EXPECT_EQ(paddock.match.state().pickup_waits[1], 0);

  Paddock carbine({.weapon = WeaponId::carbine, .pickups = {{PickupKind::health, {0, 0, -10}}}});
  wound(carbine, 1, 1);
  EXPECT_EQ(carbine.health(1), 95);
}

TEST(Pickups, FillAReserveButAddOnlyOneRocket) {
  for (const auto& [kind, spare] : {std::pair{WeaponId::bazooka, 3}, {WeaponId::crossbow, 10}}) {
    Paddock paddock({.weapon = kind, .spawns = {{{}}}, .pickups = {{PickupKind::ammo, {0, 0, -5}}}});
    for (int shot = 0; shot < 2; ++shot) paddock.press(0, Button::fire, ticks(3));
    paddock.commands[0].forward = 127;
    paddock.run(60);
    EXPECT_EQ(paddock.fighter(0).hands.rounds().spare, spare);
  }
}

TEST(Bacon, BouncesHealsWhoeverStepsOnItAndDoesNotLast) {
  for (const bool fetched : {true, false}) {
    Paddock paddock({.weapon = WeaponId::carbine});
    wound(paddock, 0, 1);
    paddock.shoot(0, paddock.fighter(1).eye());
    paddock.commands[0].forward = fetched ? 127 : 0;
    paddock.run(paddock.events(EventKind::died).at(0).tick + ticks(3.45) - 1 - paddock.match.state().tick);
    EXPECT_EQ(paddock.match.state().things.size(), fetched ? 0U : 1U);
    EXPECT_FALSE(paddock.events(EventKind::bounced).empty());
    EXPECT_EQ(paddock.health(0), fetched ? 55 : 45);
    paddock.run(1);
    EXPECT_TRUE(paddock.match.state().things.empty());
  }
}

TEST(Shield, ProtectsUntilItsOwnerAttacks) {
  Paddock paddock({.shielded = true});
  paddock.press(0, Button::fire);
  EXPECT_EQ(paddock.health(1), 100);
  paddock.press(1, Button::fire);
  EXPECT_EQ(paddock.health(0), 60);
}

TEST(Shield, CannotBeKeptBySendingNoCommands) {
  Paddock paddock({.shielded = true});
  for (int tick = 0; tick < ticks(2); ++tick) paddock.match.step();
  EXPECT_EQ(paddock.fighter(0).shield_ticks, 0);
}

TEST(Respawn, WaitsFiveSecondsAndForTheButtonAndBringsTheChosenWeapons) {
  for (const bool eager : {true, false}) {
    Paddock paddock({.weapon = WeaponId::sniper});
    paddock.press(0, Button::fire);
    EXPECT_TRUE(paddock.match.choose(paddock.seat(1), armed_with(WeaponId::disc), true));
    paddock.commands[1].hold(Button::respawn, eager);
    paddock.run(ticks(5) - 2);
    EXPECT_FALSE(paddock.player(1).alive);
    paddock.run(1);
    EXPECT_EQ(paddock.player(1).alive, eager);
    paddock.press(1, Button::respawn);
    EXPECT_EQ(figure_of(paddock.fighter(1)).weapon, WeaponId::disc);
    EXPECT_EQ(paddock.player(1).score.deaths, 1);
  }
}

TEST(Respawn, IsFarFromEnemiesAndOutOfTheirSight) {
  Map map = field({wall_ahead(5, 1)});
  map.spawns = {{{}}, {{0, 0, 4}}, {{0, 0, 30}}, {{0, 0, -7}}, {{0, 0, -25}}};
  const World world(map);
  for (std::uint64_t seed = 0; seed < 50; ++seed) {
    Match match({.world = &world, .mode = find_mode("deathmatch"), .seed = seed});
    const Fighter& first = match.state().players[*match.join({})].fighter;
    const Fighter& second = match.state().players[*match.join({})].fighter;
    EXPECT_FALSE(world.clear_between(first.eye(), second.eye()));
    EXPECT_GE(distance(first.eye(), second.eye()), 25);
  }
}

TEST(Choosing, AtOnceFellsAPlayerAtMostEveryTenSecondsButIsFreeUnderTheShield) {
  Paddock paddock({});
  Match& match = paddock.match;
  EXPECT_TRUE(match.choose(paddock.seat(0), armed_with(WeaponId::pump), true));
  EXPECT_EQ(paddock.events(EventKind::died).at(0).cause, Cause::change_of_weapons);
  EXPECT_TRUE(match.choose(paddock.seat(0), armed_with(WeaponId::corn), true));
  EXPECT_EQ(paddock.player(0).score, Score{.deaths = 1});
  paddock.run(ticks(10) - 1);
  EXPECT_FALSE(match.choose(paddock.seat(0), armed_with(WeaponId::lmg), true));
  EXPECT_TRUE(match.choose(paddock.seat(0), armed_with(WeaponId::lmg), false));
  EXPECT_EQ(figure_of(paddock.fighter(0)).weapon, WeaponId::corn);
  paddock.run(1);
  EXPECT_TRUE(match.choose(paddock.seat(0), armed_with(WeaponId::p90), true));
  EXPECT_EQ(figure_of(paddock.fighter(0)).weapon, WeaponId::p90);
}

TEST(Explore, HasNoClockEndlessAmmunitionFreeChangesAndAQuickReturn) {
  Paddock paddock({.spawns = {{{}}}, .mode = "explore", .seconds = 1});
  for (const WeaponId kind : {WeaponId::pump, WeaponId::bazooka})
    EXPECT_TRUE(paddock.match.choose(0, armed_with(kind), true));
  for (int shot = 0; shot < 8; ++shot) paddock.press(0, Button::fire, ticks(3.1));
  EXPECT_EQ(paddock.fighter(0).hands.rounds().loaded, 1);
  EXPECT_EQ(paddock.player(0).score.deaths, 0);
  paddock.commands[0].look({0, -max_pitch});
  for (int shot = 0; shot < 3; ++shot) paddock.press(0, Button::fire, ticks(3));
  EXPECT_EQ(paddock.events(EventKind::spawned).at(0).tick - paddock.events(EventKind::died).at(0).tick,
            ticks(1));
  EXPECT_EQ(paddock.match.state().ticks_left, -1);
}

TEST(Result, GoesToTheFirstToTwentyAndThenNothingChanges) {
  Paddock paddock({.weapon = WeaponId::carbine});
  paddock.commands[1].hold(Button::respawn);
  while (!paddock.match.state().ended) {
    paddock.shoot(0, paddock.fighter(1).eye());
    paddock.run(ticks(7));
  }
  EXPECT_EQ(paddock.match.state().winner, paddock.seat(0));
  EXPECT_EQ(paddock.player(0).score.kills, 20);
  const std::uint64_t hash = paddock.match.hash();
  paddock.commands[0].forward = 127;
  paddock.run(ticks(6));
  paddock.match.leave(paddock.seat(0));
  EXPECT_FALSE(paddock.match.join({}));
  EXPECT_EQ(paddock.match.hash(), hash);
  EXPECT_EQ(paddock.match.events().back().kind, EventKind::ended);
  EXPECT_EQ(paddock.events(EventKind::ended).size(), 1U);
}

TEST(Result, AtTimeGoesToTheLeaderOrIsATie) {
  for (const int shots : {4, 5}) {
    Paddock paddock({.seconds = 10});
    wound(paddock, 0, shots);
    paddock.run(ticks(10));
    EXPECT_TRUE(paddock.match.state().ended);
    EXPECT_EQ(paddock.match.state().tick, ticks(10));
    EXPECT_EQ(paddock.match.state().winner, shots == 5 ? paddock.seat(1) : nobody);
  }
}

}  // namespace
}  // namespace qm::shooter
