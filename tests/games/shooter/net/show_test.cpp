// Dances, camouflages and the killcam's reel, through a real room.
#include "games/shooter/net/airfield.hpp"

namespace qm::shooter {
namespace {

using Show = Airfield;

TEST_F(Show, ADanceIsSeenByAllForThreeSecondsAndFiresNothing) {
  begin(Setup{});
  const auto dancing = [&] { return told(1).standings[0].figure->activity == Activity::dancing; };
  const float yaw = state().players[0].fighter.look.yaw;
  commands[0].hold(Button::dance);
  ASSERT_GT(play_until(dancing), 0);
  for (const Button button : {Button::fire, Button::cup, Button::stake}) commands[0].hold(button);
  commands[0].look({yaw + 1, 0});
  play(ticks(2));
  EXPECT_EQ(state().players[0].fighter.look.yaw, yaw);
  EXPECT_NEAR(play_until([&] { return !dancing(); }), ticks(1), 2);
  EXPECT_TRUE(heard_by(1, EventKind::fired).empty());
  EXPECT_TRUE(heard_by(1, EventKind::threw).empty());
}

TEST_F(Show, WalkingEndsADanceButNotInItsFirstHalfSecond) {
  begin(Setup{});
  commands[0].forward = Command::full_stride;
  commands[0].hold(Button::dance);
  const auto dancing = [&] { return state().players[0].fighter.hands.activity == Activity::dancing; };
  ASSERT_GT(play_until(dancing), 0);
  EXPECT_NEAR(play_until([&] { return !dancing(); }), ticks(0.5), 1);
}

TEST_F(Show, NobodyDancesInInvasionOrTraining) {
  for (const char* mode : {"invasion", "training"}) {
    begin({.mode = mode});
    press(0, Button::dance);
    EXPECT_NE(state().players[0].fighter.hands.activity, Activity::dancing) << mode;
  }
}

TEST_F(Show, ARoomPassesOnAFreeDanceAndNoOther) {
  open_lobby();
  for (const auto& [wanted, given] :
       {std::pair{"mewing", "mewing"}, {"macarena", "moonwalk"}, {"<b>", "moonwalk"}}) {
    Visitor& dancer = connect({.profile = {.dance = wanted}});
    EXPECT_EQ(room->lobby().members[dancer->seat()].profile.dance, given);
  }
}

TEST_F(Show, AWeaponsCamouflageComesAtFiveTenAndFifteenKillsAndOutlivesDeath) {
  begin(Setup{});
  for (int kills = 1; kills <= 21; ++kills) {
    score(1);
    const auto expected = static_cast<Camouflage>((kills >= 5) + (kills >= 10) + (kills >= 15));
    EXPECT_EQ(told(1).standings[0].figure->camouflage, expected) << kills;
    EXPECT_EQ(visitor(0).client().moment(1).figures[0]->camouflage, expected);
  }
  fell(0, 1);
  levers().spawn(0);
  score(5, Cause::cup);
  EXPECT_EQ(told(0).vitals.kills_with, (std::array{21, 0, 0}));
  commands[0].take_out(Slot::secondary);
  play(6);
  EXPECT_EQ(told(1).standings[0].figure->camouflage, Camouflage::none);
}

// The victim strafes, so only the killer's own picture has the two in line.
TEST_F(Show, TheReelHasTheKillersSightsOnTheVictimWhateverTheirDelay) {
  for (const int delay : {0, 4, 8}) {
    open_match(0, duelling_ground());
    Visitor& killer = connect({}, delay);
    Visitor& victim = connect({}, 2);
    victim.client().keep_reel();
    std::optional<Event> death;
    for (int tick = 0; tick < ticks(20) && !death; ++tick) {
      run(1, [&](Client& client) {
        if (client.seat() == killer->seat()) return shooting(client);
        for (const Event& event : only(client.take_events(), EventKind::died)) death = event;
        return Command{.forward = static_cast<std::int8_t>(tick / 40 % 2 == 0 ? 127 : -127)};
      });
    }
    ASSERT_TRUE(death);
    run(ticks(1));
    const Reel& reel = *victim.client().reel();
    const Moment shot = reel.as_killer_saw(*death, death->tick - 0.01);
    const Figure& eyes = shot.figures[killer->seat()].value();
    const Vec3 toward = shot.figures[victim->seat()].value().position - eyes.position;
    EXPECT_LT(std::abs(turn_between(eyes.angles.yaw, angles_of(toward).yaw)) * length(toward), 0.3f) << delay;
    EXPECT_FALSE(reel.as_killer_saw(*death, death->tick + 1).figures[victim->seat()]);
    EXPECT_GE(only(reel.events_between(death->tick - ticks(2), death->tick), EventKind::fired).size(), 5U);
  }
}

}  // namespace
}  // namespace qm::shooter
