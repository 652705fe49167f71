#include <gtest/gtest.h>

#include "games/shooter/rules/staging.hpp"

namespace qm::shooter {
namespace {

constexpr Seat still_target = seat_of_creature(0);
constexpr Seat moving_target = seat_of_creature(1);

struct Practice : Staging {
  Practice() : Staging("training", 2, {.steady = true}, with_targets()) {
    put(0, {});
    run(shield_time);
  }

  static Map with_targets() {
    Map map = ground({});
    map.dummies = {{.from = {0, 0, -10}}, {.from = {5, 0, -20}, .to = {11, 0, -20}, .speed = 2}};
    return map;
  }
};

TEST(Training, ATargetTakesTheUsualDamageAndIsBackTwoSecondsAfterItFalls) {
  Practice game;
  game.commands[0].look(angles_of(Vec3{0, 0.8f, -10} - game.fighter(0).eye()));
  game.press(0, Button::fire);
  EXPECT_NEAR(game.levers.creature(still_target).health, 1 - weapon(WeaponId::rifle).damage / 100, 1e-3f);
  game.fell(still_target, 0);
  EXPECT_NEAR(game.run_until([&] { return game.levers.creature(still_target).present; }), ticks(2), 1);
  EXPECT_EQ(game.levers.creature(still_target).health, 1);
  EXPECT_EQ(game.state().players[0].score.objectives, 1);
  EXPECT_EQ(game.state().players[0].score.kills, 0);
}

TEST(Training, AMovingTargetGoesToAndFroAndHarmsNobody) {
  Practice game;
  game.put(1, {8, 0, -20});
  const auto reaches = [&](float x) {
    return game.run_until(
        [&] { return std::abs(game.levers.creature(moving_target).body.position.x - x) < 0.01f; });
  };
  reaches(11);
  EXPECT_EQ(reaches(5), ticks(3));
  EXPECT_EQ(reaches(11), ticks(3));
  EXPECT_EQ(game.health(1), full_health);
}

TEST(Training, WeaponsChangeAtOnceAndNothingRunsOut) {
  Practice game;
  const Hands& hands = game.fighter(0).hands;
  EXPECT_TRUE(game.match.choose(0, armed_with(WeaponId::sniper), true));
  EXPECT_TRUE(game.alive(0));
  EXPECT_EQ(hands.ammunition.front().loaded, weapon(WeaponId::sniper).magazine);
  game.run(ticks(1));
  const int cups = hands.cups;
  game.press(0, Button::fire);
  game.press(0, Button::reload, ticks(6));
  game.press(0, Button::cup, ticks(0.5));
  game.run(ticks(10));
  EXPECT_EQ(hands.ammunition.front().spare, weapon(WeaponId::sniper).reserve);
  EXPECT_EQ(hands.cups, cups);
  EXPECT_LT(game.state().ticks_left, 0);
}

TEST(Training, PlayersCanDuel) {
  Practice game;
  game.put(1, {0, 0, -5});
  game.press(0, Button::fire, ticks(1));
  EXPECT_EQ(game.state().players[0].score.kills, 1);
  game.run(ticks(2));
  EXPECT_TRUE(game.alive(1));
}

}  // namespace
}  // namespace qm::shooter
