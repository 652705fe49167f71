#include <gtest/gtest.h>

#include "games/shooter/rules/paddock.hpp"

namespace qm::shooter {
namespace {

std::vector<Spawn> facing_at(float distance, float yaw = facing_south) {
  return {{{}, 0}, {{0, 0, -distance}, yaw}};
}

float damage_through(WeaponId kind, std::vector<Solid> walls) {
  Paddock paddock({.weapon = kind, .solids = std::move(walls)});
  paddock.shoot(0, paddock.fighter(1).eye());
  for (const Event& hurt : paddock.events(EventKind::hurt)) EXPECT_TRUE(hurt.has(Mark::through_wall));
  return paddock.match.damage_by(paddock.seat(0));
}

TEST(Bullets, PassWallsUpToEachWeaponsLimitAndLoseDamageWithThickness) {
  using enum WeaponId;
  for (const auto& [kind, limit] : {std::pair{cannon, 1.6f},
                                    {sniper, 0.9f},
                                    {carbine, 0.6f},
                                    {lmg, 0.4f},
                                    {rifle, 0.35f},
                                    {burst, 0.35f},
                                    {commando, 0.3f},
                                    {p90, 0.25f},
                                    {pistol, 0.2f},
                                    {smg, 0.2f}}) {
    SCOPED_TRACE(weapon(kind).id);
    EXPECT_GT(damage_through(kind, {wall_ahead(3, limit)}), 0);
    EXPECT_GT(damage_through(kind, {wall_ahead(3, limit / 2)}), damage_through(kind, {wall_ahead(3, limit)}));
    EXPECT_EQ(damage_through(kind, {wall_ahead(3, limit + 0.02f)}), 0);
    EXPECT_EQ(damage_through(kind, {wall_ahead(3, limit * 0.6f), wall_ahead(6, limit * 0.6f)}), 0);
    EXPECT_EQ(damage_through(kind, {wall_ahead(3, 0.05f, 4, Stops::everything)}), 0);
  }
  for (const WeaponId kind : {pump, semi_shotgun, nailgun, crossbow, bow, slingshot, disc, bazooka, corn})
    EXPECT_EQ(damage_through(kind, {wall_ahead(7, 0.001f)}), 0) << weapon(kind).id;
}

TEST(Bullets, IgnoreRailings) {
  Paddock paddock({.solids = {wall_ahead(3, 2, 4, Stops::bodies)}});
  paddock.shoot(0, paddock.belly(1));
  EXPECT_EQ(paddock.health(1), 80);
}

TEST(Bullets, GoOnThroughPigsOnlyFromThePrecisionRifles) {
  const std::vector<Spawn> queue{{{0, 0, 0}},   {{0, 0, -4}},  {{0, 0, -8}},
                                 {{0, 0, -12}}, {{0, 0, -16}}, {{0, 0, -20}}};
  for (const auto& [kind, total] : {std::pair{WeaponId::rifle, 40.f},
                                    {WeaponId::sniper, 150 * (1 + 0.75f + 0.5625f)},
                                    {WeaponId::cannon, 180 * (1 + 0.85f + 0.7225f + 0.614125f)},
                                    {WeaponId::carbine, 121 * 1.6f}}) {
    Paddock paddock({.weapon = kind, .spawns = queue});
    paddock.press(0, Button::fire);
    EXPECT_NEAR(paddock.match.damage_by(paddock.seat(0)), total, 0.01f);
    for (const Event& hurt : paddock.events(EventKind::hurt))
      EXPECT_EQ(hurt.has(Mark::collateral), hurt.target != paddock.seat(1));
  }
}

TEST(Bullets, PassOverAPigThatCrouches) {
  Paddock paddock({});
  paddock.commands[1].hold(Button::crouch);
  paddock.run(20);
  paddock.shoot(0, {0, 1.6f, -10});
  EXPECT_EQ(paddock.health(1), 100);
  paddock.shoot(0, {0, 1, -10});
  EXPECT_EQ(paddock.health(1), 60);
}

TEST(Pump, KillsAtEightMetresInOneHurtAndThrowsItsVictimBack) {
  Paddock near({.weapon = WeaponId::pump, .spawns = facing_at(8), .steady = false});
  near.shoot(0, near.belly(1) + up(0.2f));
  EXPECT_FALSE(near.player(1).alive);
  EXPECT_EQ(near.events(EventKind::hurt).size(), 1U);
  EXPECT_LT(near.match.state().things.at(0).position.z, -10);

  Paddock far({.weapon = WeaponId::pump, .spawns = facing_at(14), .steady = false});
  far.shoot(0, far.belly(1));
  EXPECT_TRUE(far.player(1).alive);
  EXPECT_EQ(far.player(0).score.points, 10);
  EXPECT_LT(far.feet(1).z, -14.5f);
}

TEST(Knife, CutsStabsFurtherAndKillsFromBehind) {
  const auto health_after = [](Button button, float distance, float yaw, std::vector<Solid> solids = {}) {
    Paddock paddock({.weapon = WeaponId::knife,
                     .spawns = facing_at(distance + build::head_radius, yaw),
                     .solids = std::move(solids)});
    paddock.press(0, button);
    return paddock.health(1);
  };
  EXPECT_EQ(health_after(Button::fire, 1.5f, facing_south), 60);
  EXPECT_EQ(health_after(Button::fire, 1.7f, facing_south), 100);
  EXPECT_EQ(health_after(Button::aim, 1.7f, facing_south), 25);
  EXPECT_EQ(health_after(Button::aim, 1.9f, facing_south), 100);
  EXPECT_EQ(health_after(Button::fire, 1.5f, 0), 0);
  EXPECT_EQ(health_after(Button::fire, 1.5f, maths::pi / 2), 60);
  EXPECT_EQ(health_after(Button::aim, 1.5f, 0, {wall_ahead(0.8f, 0.02f)}), 100);
}

TEST(Sabers, CutOnlyInFrontAndTwinsTakeTurns) {
  Paddock paddock({.weapon = WeaponId::twin_sabers, .spawns = {{{}}, {{0, 0, 1.5f}}, {{0.8f, 0, -2}}}});
  paddock.press(0, Button::fire);
  EXPECT_TRUE(paddock.player(1).alive);
  EXPECT_FALSE(paddock.player(2).alive);
  const bool first = figure_of(paddock.fighter(0)).backhand;
  paddock.press(0, Button::fire, 25);
  EXPECT_NE(figure_of(paddock.fighter(0)).backhand, first);
}

// The target runs across the line of fire, and the shot is aimed where it was some ticks ago.
bool hits_the_past(float aimed_ticks_ago, float claimed_ticks_ago) {
  Paddock paddock({});
  paddock.commands[1].right = 127;
  paddock.run(60);
  paddock.aim_at(0, paddock.belly(1) - paddock.fighter(1).body.velocity * (aimed_ticks_ago * tick_seconds));
  paddock.commands[0].seen =
      static_cast<int>((paddock.match.state().tick - claimed_ticks_ago) * Command::parts_of_a_tick);
  paddock.press(0, Button::fire);
  return paddock.health(1) < 100;
}

TEST(Rewind, JudgesAShotByWhatItsSenderSawWithinLimits) {
  EXPECT_TRUE(hits_the_past(12, 12));
  EXPECT_FALSE(hits_the_past(12, 0));
  EXPECT_FALSE(hits_the_past(0, 12));
  EXPECT_FALSE(hits_the_past(30, 30));
  EXPECT_TRUE(hits_the_past(21, 30));
  EXPECT_FALSE(hits_the_past(-10, -10));
  EXPECT_TRUE(hits_the_past(0, -10));
}

TEST(Rewind, GoesBetweenTicksAndNeverIntoAnEarlierLife) {
  Trail trail;
  trail.begin(100, {.position = {0, 0, 0}});
  trail.extend(101, {.position = {4, 0, 0}});
  EXPECT_EQ(trail.at(401).position.x, 1);
  trail.begin(102, {.position = {50, 0, 0}});
  EXPECT_EQ(trail.at(405).position.x, 50);
}

}  // namespace
}  // namespace qm::shooter
