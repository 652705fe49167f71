#include <gtest/gtest.h>

#include "games/shooter/rules/paddock.hpp"

namespace qm::shooter {
namespace {

TEST(Rocket, FliesAtItsSpeedAndFallsToAFifthAtTheEdge) {
  Paddock paddock({.weapon = WeaponId::bazooka,
                   .spawns = {{{}}, {{2.86f, 0, -11.5f}}, {{-5.3f, 0, -11.5f}}, {{-5.6f, 0, -11.5f}}},
                   .solids = {wall_ahead(12, 1)}});
  const int fired_at = paddock.match.state().tick;
  paddock.shoot(0, {0, 1.6f, -12});
  const Event blast = paddock.events(EventKind::exploded).at(0);
  EXPECT_EQ(blast.tick - fired_at, 30);
  for (const int pig : {1, 2}) {
    const float gap = distance(blast.at, paddock.fighter(pig).eye()) - build::head_radius;
    EXPECT_NEAR(100 - paddock.health(pig), 120 * (1 - 0.8f * gap / 5), 1);
  }
  EXPECT_EQ(paddock.health(3), 100);
  for (const Event& hurt : paddock.events(EventKind::hurt)) EXPECT_EQ(hurt.toward, blast.at);
}

TEST(Rocket, ReachesAHalfCoveredPigButNotOneBehindAThinWall) {
  for (const float height : {1.3f, 4.f}) {
    Paddock paddock({.weapon = WeaponId::bazooka, .solids = {wall_ahead(9.5f, 0.02f, height)}});
    paddock.shoot(0, {0, 0, -7});
    EXPECT_EQ(paddock.health(1) < 100, height < 2);
  }
  Paddock pressed({.weapon = WeaponId::bazooka, .solids = {wall_ahead(9.56f, 0.01f)}});
  pressed.shoot(0, pressed.belly(1));
  EXPECT_EQ(pressed.health(1), 100);
}

TEST(Rocket, AtOnesFeetIsAJumpThatCostsHealthForGood) {
  Paddock paddock({.weapon = WeaponId::bazooka, .steady = false});
  paddock.commands[0].look({0, -max_pitch});
  paddock.commands[0].hold(Button::jump);
  paddock.press(0, Button::fire);
  paddock.run(40);
  EXPECT_GT(paddock.feet(0).y, 5);
  const int health = paddock.health(0);
  EXPECT_NEAR(health, 100 - 120 * 0.4f, 5);
  paddock.run(ticks(12));
  EXPECT_EQ(paddock.health(0), health);
  EXPECT_EQ(paddock.player(0).score.points, 0);
}

TEST(Popcorn, IsThreeKernelsThatEachPopThreeTimesAndScoreOnce) {
  Paddock paddock({.weapon = WeaponId::corn, .steady = false});
  paddock.shoot(0, {1.2f, 0.8f, -10});
  paddock.run(120);
  EXPECT_EQ(paddock.events(EventKind::exploded).size(), 9U);
  EXPECT_GT(paddock.events(EventKind::hurt).size(), 1U);
  EXPECT_EQ(paddock.player(0).score.points, 10 + 100 * paddock.player(0).score.kills);
}

TEST(Disc, BouncesThreeTimesAndBreaksOnTheFourth) {
  Paddock paddock({.weapon = WeaponId::disc, .solids = {wall_ahead(4, 1), wall_ahead(-5, 1)}});
  paddock.press(0, Button::fire);
  paddock.run(200);
  EXPECT_EQ(paddock.events(EventKind::bounced).size(), 3U);
  EXPECT_GT(paddock.events(EventKind::broke).at(0).at.z, 3.9f);
  EXPECT_EQ(paddock.health(0), 100);
}

TEST(Disc, HitsRoundACorner) {
  Paddock paddock({.weapon = WeaponId::disc, .spawns = {{{}}, {{8, 0, 0}}}, .solids = {wall_ahead(4, 1)}});
  paddock.shoot(0, {4, 1.1f, -4});
  EXPECT_EQ(paddock.health(1), 40);
}

TEST(Egg, StaysOnAFaceForTwoSeconds) {
  Paddock paddock({.weapon = WeaponId::slingshot});
  paddock.press(0, Button::fire, 40);
  for (int tick = 0; tick < 60 && paddock.health(1) == 100; ++tick) paddock.run(1);
  EXPECT_EQ(paddock.match.vitals(paddock.seat(1)).egg_ticks, 120);
  EXPECT_EQ(paddock.events(EventKind::broke).size(), 1U);
}

TEST(Cup, ExplodesExactlyWhereItsLineEndsEvenOnTheRun) {
  Random random(1, 1);
  for (int trial = 0; trial < 40; ++trial) {
    Map map = junkyard(random);
    Paddock paddock({.spawns = {{up(8)}}, .solids = map.solids});
    Command& command = paddock.commands[0];
    command = {.forward = 127, .yaw = static_cast<std::uint16_t>(random.next())};
    command.pitch = static_cast<std::int16_t>(random.between(-16000, 16000));
    command.hold(Button::cup);
    paddock.run(random.between(1, 100));
    const std::vector<Vec3> path = cup_path(paddock.fighter(0), paddock.world);
    EXPECT_TRUE(paddock.world.clear_between(paddock.fighter(0).eye(), path.front()));
    for (std::size_t i = 1; i < path.size(); ++i) ASSERT_TRUE(paddock.world.fits({path[i], path[i]}));
    command.buttons = 0;
    paddock.run(ticks(2.5) - 1);
    EXPECT_TRUE(paddock.events(EventKind::exploded).empty());
    paddock.run(1);
    EXPECT_EQ(paddock.events(EventKind::exploded).at(0).at, path.back());
  }
}

TEST(Cup, ChargesForJustOverASecond) {
  const auto speed_after = [](int count) {
    Paddock paddock({});
    paddock.press(0, Button::cup, count);
    EXPECT_EQ(paddock.fighter(0).hands.cups, 0);
    return length(paddock.events(EventKind::threw).at(0).toward);
  };
  EXPECT_LT(speed_after(ticks(1.2) - 1), speed_after(ticks(1.2) + 1));
  EXPECT_EQ(speed_after(ticks(1.2) + 1), speed_after(ticks(3)));
}

TEST(Cup, AtOnesFeetDoesItsShareToTheThrowerAndAllToAnother) {
  Paddock paddock({.spawns = {{{}}, {{0.5f, 0, -0.5f}}}});
  paddock.commands[0].look({0, -max_pitch});
  paddock.press(0, Button::cup);
  paddock.run(ticks(2.5));
  EXPECT_NEAR(paddock.events(EventKind::hurt).back().amount, 130 * 0.4f, 2);
  EXPECT_NEAR(paddock.match.damage_by(paddock.seat(0)), 130, 5);
  EXPECT_EQ(paddock.events(EventKind::died).at(0).cause, Cause::cup);
}

TEST(Smoke, OpensAfterItsFuseAndHidesForTwelveSeconds) {
  Paddock paddock({.spawns = {{{}}, {{0, 0, -25}}}});
  const auto hidden = [&] {
    return smoke_between(paddock.match.state().things, paddock.fighter(0).eye(), paddock.fighter(1).eye());
  };
  paddock.press(0, Button::smoke);
  paddock.run(ticks(1.15) - 2);
  EXPECT_EQ(paddock.match.state().things.at(0).kind, ThingKind::cloud);
  paddock.run(ticks(1));
  EXPECT_TRUE(hidden());
  EXPECT_FLOAT_EQ(cloud_radius(ticks(1)), 5.6f);
  paddock.press(0, Button::smoke);
  paddock.run(ticks(10));
  EXPECT_TRUE(hidden());
  paddock.run(ticks(1));
  EXPECT_TRUE(paddock.match.state().things.empty());
  EXPECT_TRUE(paddock.events(EventKind::hurt).empty());
}

TEST(Stake, PulsesSixTimesAndSlowsAndDisarmsItsVictim) {
  Paddock paddock({.spawns = {{{}}, {{0, 0, -3}}, {{0, 0, -8}}}});
  paddock.commands[0].look({0, -0.9f});
  paddock.press(0, Button::stake);
  paddock.run(20);
  ASSERT_TRUE(figure_of(paddock.fighter(1)).shocked);
  paddock.commands[1].right = 127;
  paddock.press(1, Button::fire, 20);
  paddock.press(1, Button::cup);
  EXPECT_NEAR(length(paddock.fighter(1).body.velocity), 6.8f * 0.35f, 0.001f);
  EXPECT_NE(paddock.fighter(1).hands.recoil, Angles{});
  paddock.commands[1].right = 0;
  paddock.run(ticks(3));
  EXPECT_TRUE(paddock.events(EventKind::fired).empty());
  EXPECT_EQ(paddock.fighter(1).hands.cups, 1);
  EXPECT_EQ(paddock.events(EventKind::zapped).size(), 6U);
  EXPECT_EQ(paddock.health(1), 100 - 6 * 7);
  EXPECT_EQ(paddock.events(EventKind::hurt).at(0).toward, paddock.events(EventKind::zapped).at(0).at);
  EXPECT_EQ(paddock.health(0) + paddock.health(2), 200);
}

TEST(Stake, NeverKills) {
  Paddock paddock({.spawns = {{{}}, {{0, 0, -3}}}});
  for (int shot = 0; shot < 4; ++shot) paddock.shoot(0, paddock.belly(1));
  paddock.commands[0].look({0, -0.9f});
  paddock.press(0, Button::stake);
  paddock.run(ticks(4));
  EXPECT_EQ(paddock.health(1), 1);
}

}  // namespace
}  // namespace qm::shooter
