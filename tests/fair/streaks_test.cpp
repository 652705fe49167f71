// Killstreaks, dances and the killcam through the whole app.
#include "fair/fixture.hpp"
#include "lab/screens/shooter_scripts.hpp"

namespace qm::lab {
namespace {

using namespace platform;
using enum shooter::Streak;

class Spectacle : public FairTest {
 protected:
  void begin(const shooter::Prizes& prizes, const Rig::Options& options = laptop) {
    open(options);
    open_with_prizes(*rig, prizes);
  }
  void die(bool killcam) {
    open();
    shooter::Save save = seasoned_shooter();
    save.preferences.killcam = killcam;
    open_brawl(*rig, save, {.bots = 2, .difficulty = shooter::Difficulty::boar});
    for (int tenths = 0; tenths < 600 && rig->screen() != "shooter.dead"; ++tenths) rig->wait(0.1);
    rig->expect_screen("shooter.dead");
    rig->wait(1.5);
  }
  void press_pad(PadButton button) {
    for (const bool down : {true, false}) {
      rig->send(PadButtonChanged{button, down});
      rig->wait(0.1);
    }
  }

  Json match(std::string_view key) const { return match_of(*rig)[key]; }
  float number(std::string_view key) const { return match(key).number().value(); }
  Json streak(std::string_view key) const { return match("streak")[key]; }
  Json gun() const { return streak("sky").items().front()["gun"]; }
};

TEST_F(Spectacle, KeysBoardTheGrillChangeItsGunsAndLeaveItFacingAsBefore) {
  begin({.held = {grill, eye}});
  Gunner gunner(*rig);
  gunner.turn(0.5f, 0);
  rig->wait(0.1);
  const float yaw = number("yaw");
  const Json weapon = match("weapon");
  gunner.tap("KeyF", "");
  rig->wait(2);
  EXPECT_EQ(streak("flying"), Json("grill"));
  EXPECT_LT(number("pitch"), -0.5f);
  for (const auto& [key, id] :
       {std::pair{"Digit3", "cauldron"}, {"Digit2", "pan"}, {"Digit1", "skewer"}, {"Digit2", "pan"}}) {
    gunner.tap(key, "");
    rig->wait(0.1);
    EXPECT_EQ(gun(), Json(id));
  }
  gunner.turn(1, 0);
  gunner.tap("KeyF", "");
  rig->wait(0.3);
  EXPECT_EQ(streak("flying"), Json());
  EXPECT_NEAR(number("yaw"), yaw, 0.01);
  EXPECT_EQ(match("weapon"), weapon);
  EXPECT_EQ(streak("held").dump(), R"(["eye"])");
}

TEST_F(Spectacle, AfterAMissileThePlayerLooksWhereTheyDid) {
  begin({.held = {missile}});
  const float yaw = number("yaw");
  Gunner gunner(*rig);
  gunner.tap("KeyF", "");
  rig->wait(1.5);
  EXPECT_EQ(streak("flying"), Json("missile"));
  gunner.turn(0.3f, 0);
  gunner.fire(true);
  for (int tenths = 0; tenths < 50 && streak("flying") != Json(); ++tenths) rig->wait(0.1);
  rig->wait(0.8);
  EXPECT_NEAR(number("yaw"), yaw, 0.01);
  EXPECT_NEAR(number("pitch"), 0, 0.01);
  EXPECT_EQ(match("loaded"), Json(30)) << "the held trigger fired the rifle";
}

TEST_F(Spectacle, AThumbHasAButtonOnlyWhileThereIsAPrizeAndWorksTheChopper) {
  begin({.held = {chopper}}, {.size = {640, 360}, .touch = true});
  Gunner gunner(*rig);
  gunner.tap("", "streak");
  rig->wait(2.2);
  EXPECT_EQ(streak("flying"), Json("chopper"));
  EXPECT_FALSE(rig->area_of("jump"));
  gunner.tap("", "next_weapon");
  rig->wait(0.1);
  EXPECT_EQ(gun(), Json("sniper"));
  gunner.tap("", "streak");
  rig->wait(0.2);
  EXPECT_TRUE(rig->area_of("jump"));
  EXPECT_FALSE(rig->area_of("streak"));
}

TEST_F(Spectacle, AGamepadCallsAndDances) {
  begin({.held = {eye}});
  press_pad(PadButton::right);
  rig->wait(1);
  EXPECT_EQ(streak("eye"), Json(true));
  press_pad(PadButton::left);
  EXPECT_EQ(match("dancing"), Json(true));
}

TEST_F(Spectacle, AGamepadDancesInExploreAndKeepsItsWeapon) {
  open();
  open_mode(*rig, "explore", "arena", {});
  press_pad(PadButton::south);
  rig->wait(2);
  const Json before = rig->game("shooter").save_format().write();
  press_pad(PadButton::left);
  EXPECT_EQ(match("dancing"), Json(true));
  EXPECT_EQ(rig->game("shooter").save_format().write(), before);
}

TEST_F(Spectacle, BDancesExceptWhereItHasAnotherUse) {
  const auto dances_in = [this](std::string_view mode, std::string_view map, double after) {
    open();
    open_mode(*rig, mode, map, {});
    Gunner gunner(*rig);
    gunner.tap("KeyW", "");
    rig->wait(after);
    gunner.tap("KeyB", "");
    return match("dancing") == Json(true);
  };
  EXPECT_TRUE(dances_in("explore", "arena", 0.5));
  EXPECT_EQ(match("weapon"), Json("rifle"));
  EXPECT_TRUE(dances_in("bomb", "arena", 10.5));
  EXPECT_FALSE(dances_in("bomb", "arena", 0.5));
  EXPECT_FALSE(dances_in("training", "range", 0.5));
  EXPECT_FALSE(dances_in("invasion", "arena", 0.5));
}

TEST_F(Spectacle, ADanceChosenInThePauseIsTheOneDancedOffline) {
  begin({});
  rig->press("Escape");
  for (const char* control : {"tab.dance", "dance.six_seven", "resume"}) rig->activate(control);
  rig->wait(1);
  EXPECT_EQ(match("dance"), Json("six_seven"));
}

TEST_F(Spectacle, TheNukeIsAVictoryThoughNoZoneWasTaken) {
  open();
  shooter::OfflineOptions options{.bots = 1, .difficulty = shooter::Difficulty::piglet};
  options.match.head_starts[1].keep(nuke);
  open_mode(*rig, "domination", "arena", options);
  Gunner(*rig).tap("KeyF", "");
  rig->wait(9);
  rig->expect_screen("shooter.results");
  EXPECT_EQ(rig->state()["shooter"]["career"]["wins"], Json(seasoned_shooter().career.wins + 1));
}

TEST_F(Spectacle, TheKillcamIsOverBeforeTheWaitIs) {
  die(true);
  EXPECT_EQ(match("killcam"), Json(true));
  for (int tenths = 0; tenths < 50 && !rig->area_of("respawn"); ++tenths) rig->wait(0.1);
  EXPECT_EQ(match("killcam"), Json(false));
}

TEST_F(Spectacle, TheKillcamIsSkippedByAKeyOrItsButtonOrSwitchedOff) {
  for (const bool by_key : {true, false}) {
    die(true);
    by_key ? rig->press("Space") : rig->activate("skip_killcam");
    rig->wait(0.1);
    EXPECT_EQ(match("killcam"), Json(false));
    rig->wait(4);
    rig->expect_screen("shooter.dead");
  }
  die(false);
  EXPECT_EQ(match("killcam"), Json(false));
}

}  // namespace
}  // namespace qm::lab
