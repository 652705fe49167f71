// Ways round the rules that a player would find.
#include <gtest/gtest.h>

#include "games/shooter/rules/paddock.hpp"

namespace qm::shooter {
namespace {

TEST(Loopholes, ChangingWeaponsIsNoEscapeFromAFight) {
  Paddock paddock({});
  paddock.shoot(1, paddock.belly(0));
  ASSERT_TRUE(paddock.match.choose(paddock.seat(0), armed_with(WeaponId::pump), true));
  paddock.press(0, Button::respawn, ticks(4.9));
  EXPECT_EQ(paddock.health(0), 0);
  paddock.press(0, Button::respawn, ticks(0.2));
  EXPECT_EQ(figure_of(paddock.fighter(0)).weapon, WeaponId::pump);
}

TEST(Loopholes, ChoosingWhatIsInHandNeitherFellsNorRefills) {
  Paddock paddock({});
  paddock.press(0, Button::fire);
  paddock.match.choose(paddock.seat(0), armed_with(WeaponId::rifle), true);
  EXPECT_EQ(paddock.player(0).score.deaths, 0);
  EXPECT_EQ(paddock.fighter(0).hands.rounds().loaded, 29);
}

TEST(Loopholes, HoppingKeepsNoSpeedThatTheWeaponInHandDoesNotAllow) {
  for (const WeaponId kind : {WeaponId::rifle, WeaponId::lmg}) {
    Paddock paddock({.weapon = kind, .spawns = {{{0, 0, 35}}}});
    paddock.commands[0].take_out(Slot::melee);
    paddock.commands[0].walk({0, 1});
    paddock.run(ticks(0.5));
    paddock.press(0, Button::jump);
    ASSERT_GT(length(level(paddock.fighter(0).body.velocity)), build::run_speed * 1.14f);
    paddock.commands[0].take_out(Slot::primary);
    for (int press = 0; press < ticks(1); ++press) paddock.press(0, Button::jump);
    EXPECT_LE(length(level(paddock.fighter(0).body.velocity)), build::run_speed * weapon(kind).pace + 1e-3f);
  }
}

TEST(Loopholes, WhatIsHeldBackCanBePutAwayUnspent) {
  for (const auto& [kind, button] : {std::pair{WeaponId::rifle, Button::cup},
                                     {WeaponId::bow, Button::fire},
                                     {WeaponId::slingshot, Button::fire}}) {
    Paddock paddock({.weapon = kind});
    paddock.commands[0].hold(button);
    paddock.run(ticks(0.4));
    ASSERT_NE(figure_of(paddock.fighter(0)).activity, Activity::ready);
    paddock.commands[0].buttons = 0;
    paddock.press(0, Button::cancel);
    paddock.run(ticks(1));
    EXPECT_TRUE(paddock.events(EventKind::threw).empty() && paddock.events(EventKind::fired).empty());
  }
}

TEST(Loopholes, AScopeIsExactFromTheFirstTickThatItIsLookedThrough) {
  for (const WeaponId kind : {WeaponId::sniper, WeaponId::cannon, WeaponId::carbine}) {
    Paddock paddock({.weapon = kind});
    paddock.commands[0].hold(Button::aim);
    for (int tick = 0; tick < ticks(0.6); ++tick) {
      paddock.run(1);
      EXPECT_EQ(spread_of(paddock.fighter(0)) == 0, paddock.fighter(0).hands.aim >= scope_at_eye) << tick;
    }
  }
}

}  // namespace
}  // namespace qm::shooter
