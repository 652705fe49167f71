// The shooter through the whole app: its controls, its screens, and the faults that players report.
#include <set>

#include "fair/fixture.hpp"
#include "games/shooter/view/controls/controls.hpp"
#include "lab/screens/laid_over.hpp"
#include "lab/screens/shooter_scripts.hpp"
#include "platform/desktop/files.hpp"
#include "platform/storage.hpp"

namespace qm::lab {
namespace {

using namespace platform;
using shooter::Save;
using shooter::Slot;
using shooter::WeaponId;

class Shooter : public FairTest {
 protected:
  Shooter() { save.preferences.looks = shooter::Looks::low; }

  void explore(const Rig::Options& options = laptop) {
    open(options);
    stand_at_viewpoint(*rig, save, shooter::maps().front(), 1);
  }
  void brawl(int seconds = 0, int bots = 5) {
    open();
    open_brawl(*rig, save,
               {.match = {.seconds = seconds}, .bots = bots, .difficulty = shooter::Difficulty::piglet});
  }
  void play_until(std::string_view key, const Json& value, bool shoots = true) {
    Gunner gunner(*rig);
    gunner.play_until([&](const Json& match) { return match[key] == value; }, 200, shoots);
    gunner.let_go();
  }

  Json match(std::string_view key) const { return match_of(*rig)[key]; }
  float number(std::string_view key) const { return match(key).number().value(); }
  Vec2 place() const { return Vec2(*match("position")["x"].number(), *match("position")["z"].number()); }
  bool locked() const { return rig->window().lock == PointerLock::held; }
  Json preference(std::string_view key) const { return rig->state()["shooter"]["preferences"][key]; }

  Save save = seasoned_shooter();
};

TEST_F(Shooter, InTrainingAThumbStepsThroughEachSlotsWeapons) {
  open({.size = {640, 360}, .touch = true});
  open_mode(*rig, "training", "range", {});
  for (const std::string id : {"commando", "smg", "nailgun", "saber"}) {
    rig->activate("weapon." + id);
    rig->wait(0.5);
    EXPECT_EQ(match("weapon"), Json(id));
  }
}

TEST_F(Shooter, TheWorldIsGreyWhileInvasionsWeaponPanelHasThePointer) {
  paints = true;
  open({.size = {640, 360}});
  open_mode(*rig, "invasion", "arena", {});
  // The mean gap between red and green, in a band that the HUD leaves clear.
  const auto colourfulness = [this] {
    rig->wait(1.5);
    rig->window().set_drawing(true);
    rig->frame();
    const Picture picture = rig->window().picture();
    rig->window().set_drawing(false);
    const int row = 4 * picture.width * (picture.height * 2 / 5);
    double sum = 0;
    for (int x = picture.width / 4; x < picture.width * 3 / 4; ++x)
      sum += std::abs(picture.pixels[row + 4 * x] - picture.pixels[row + 4 * x + 1]);
    return sum / (picture.width / 2.0);
  };
  rig->press("KeyW");
  const double before = colourfulness();
  rig->press("KeyB");
  EXPECT_LT(colourfulness(), before / 2);
  EXPECT_FALSE(locked());
  rig->press("KeyB");
  EXPECT_GT(colourfulness(), before * 0.8);
}

TEST_F(Shooter, ANewcomerIsFightingWithinTwoClicks) {
  open();
  rig->start();
  for (const char* control : {"play.shooter", "play"}) rig->activate(control);
  rig->expect_screen("shooter.match");
  EXPECT_EQ(match("mode"), Json("deathmatch"));
  EXPECT_TRUE(locked());
  const float start = number("tick");
  rig->send(MouseTurned{{80, 0}});
  rig->wait(20);
  EXPECT_EQ(number("tick"), start) << "nobody is shot while reading how to move";
  rig->press("KeyW");
  EXPECT_GT(number("tick"), start + 20);
}

TEST_F(Shooter, EveryChoiceIsRemembered) {
  open();
  open_shooter(*rig, save);
  for (const char* control : {"skin.next", "map.random", "difficulty.boar", "minutes.previous", "bots.next",
                              "slot.melee", "weapon.saber", "saber.green", "tab.options", "sensitivity",
                              "aim_sensitivity", "field_of_view", "cup_calls", "close"})
    rig->activate(control);
  const Json chosen = rig->state()["shooter"]["preferences"];
  const Json before = save.to_json()["preferences"];
  EXPECT_EQ(std::ranges::count_if(chosen.members(),
                                  [&](const Json::Member& each) { return each.value != before[each.key]; }),
            11);
  rig->send(FocusLost{});
  rig->start();
  EXPECT_EQ(rig->state()["shooter"]["preferences"], chosen);
}

TEST_F(Shooter, EachOfItsSaveFormatsOpensWhole) {
  for (int version = 1; version <= shooter::save_version; ++version) {
    open();
    const std::string file =
        read_file("tests/games/shooter/fixtures/save-v" + std::to_string(version) + ".json").value();
    ASSERT_TRUE(rig->window().storage().write("shooter.json", file));
    rig->start();
    EXPECT_EQ(rig->state()["shooter"], laid_over(Save{}.to_json(), Json::parse(file).value()["data"]));
  }
}

TEST(ShooterSave, ARoomThatBannedNoPowerUpBeforeThereWereKillstreaksAllowsThem) {
  const Json data =
      Json::parse(R"({"network": {"room": {"power_ups": ["health", "ammo", "cup", "smoke", "stake"]}}})")
          .value();
  EXPECT_EQ(Save::from_json(data, 2).value().network.room.permits, shooter::Permits{});
  EXPECT_FALSE(Save::from_json(data, 3).value().network.room.permits.allows(shooter::PowerUp::streaks));
}

TEST_F(Shooter, EveryFrameRatePlaysTheSameMatch) {
  std::set<std::string> hashes;
  for (const int rate : {30, 60, 144, 240}) {
    brawl();
    rig->send(KeyChanged{"KeyW", true});
    rig->send(MouseTurned{{90, 0}});
    for (int frame = 0; frame < 3 * rate; ++frame) rig->frame(1.0 / rate);
    hashes.insert(match("tick").dump() + match("hash").dump());
  }
  EXPECT_EQ(hashes.size(), 1U);
}

TEST_F(Shooter, LookingIsAppliedOnFramesWithNoTickAndAClickBetweenTicksStillFires) {
  explore();
  const Json tick = match("tick");
  const float yaw = number("yaw");
  rig->send(MouseTurned{{10, 0}});
  for (const bool down : {true, false}) rig->send(MouseButtonChanged{MouseButton::left, down});
  for (int frame = 0; frame < 3; ++frame) rig->frame(0.001);
  EXPECT_EQ(match("tick"), tick);
  EXPECT_NEAR(shooter::turn_between(yaw, number("yaw")), 10 * shooter::Controls::radians_per_count, 1e-5);
  rig->wait(0.5);
  EXPECT_EQ(number("loaded"), 29);
}

TEST_F(Shooter, ALoneSpikeOfTheMouseIsDroppedAndAFlickIsNot) {
  explore();
  const auto counts_turned = [this](std::initializer_list<float> reports) {
    const float before = number("yaw");
    for (const float report : reports) {
      rig->send(MouseTurned{{report, 0}});
      rig->frame();
    }
    return shooter::turn_between(before, number("yaw")) / shooter::Controls::radians_per_count;
  };
  EXPECT_NEAR(counts_turned({3, 4, 900, 3, 2}), 12, 0.1);
  EXPECT_NEAR(counts_turned({3, 900, -900, 2}), 5, 0.1);
  EXPECT_NEAR(counts_turned({2, 450, 500, 120, 9}), 1081, 0.1);
  EXPECT_NEAR(counts_turned({-60, -400, -30}), -490, 0.1);
  EXPECT_NEAR(counts_turned({5, 700, 60}), 765, 0.1);
}

TEST_F(Shooter, ThePauseStaysWhileTheLockIsRefusedAndALaterClickResumes) {
  brawl();
  rig->window().lock = PointerLock::free;
  rig->window().refuses_lock = true;
  rig->wait(0.4);
  rig->expect_screen("shooter.pause");
  const Json tick = match("tick");
  rig->activate("resume");
  rig->wait(5);
  rig->press("Escape");
  rig->expect_screen("shooter.pause");
  EXPECT_EQ(match("tick"), tick);
  rig->window().refuses_lock = false;
  rig->activate("resume");
  rig->expect_screen("shooter.match");
  EXPECT_TRUE(locked());
}

TEST_F(Shooter, WhereTheLockIsNeverGivenTheGameStillPlays) {
  open();
  rig->window().refuses_lock = true;
  stand_at_viewpoint(*rig, save, shooter::maps().front(), 1);
  rig->press("Escape");
  rig->activate("resume");
  rig->expect_screen("shooter.match");
  const float yaw = number("yaw");
  rig->move_mouse({100, 100});
  EXPECT_NE(number("yaw"), yaw);
  rig->window().refuses_lock = false;
  rig->click({100, 100});
  EXPECT_TRUE(locked());
}

TEST_F(Shooter, LosingTheFocusPausesAndLetsGoOfEverything) {
  explore();
  rig->send(KeyChanged{"KeyW", true});
  rig->send(MouseButtonChanged{MouseButton::left, true});
  rig->wait(0.3);
  rig->send(FocusLost{});
  const Json tick = match("tick");
  rig->frame(60);
  rig->wait(0.5);
  EXPECT_EQ(match("tick"), tick);
  EXPECT_FALSE(locked());
  rig->activate("resume");
  const Json loaded = match("loaded");
  const Vec2 stopped = place();
  rig->wait(1);
  EXPECT_EQ(match("loaded"), loaded);
  EXPECT_EQ(place(), stopped);
}

TEST_F(Shooter, AChordIsNotSpreadOverSeveralFrames) {
  explore();
  const Vec2 start = place();
  for (const char* key : {"KeyD", "ShiftLeft", "KeyW"}) rig->send(KeyChanged{key, true});
  for (const MouseButton button : {MouseButton::right, MouseButton::left})
    rig->send(MouseButtonChanged{button, true});
  rig->frame();
  EXPECT_EQ(number("loaded"), 29);
  EXPECT_GT(number("crouch"), 0);
  EXPECT_NE(place(), start);
}

TEST_F(Shooter, NoPressCrossesAPauseInEitherDirection) {
  explore();
  const Json position = match("position");
  for (const Event& resume :
       {Event(KeyChanged{"Space", true}), Event(PadButtonChanged{PadButton::south, true}),
        Event(PadButtonChanged{PadButton::east, true})}) {
    rig->send(KeyChanged{"KeyQ", true});
    rig->wait(0.3);
    rig->send(FocusLost{});
    rig->wait(0.5);
    rig->send(resume);
    for (int frame = 0; frame < 30; ++frame) {
      rig->frame();
      ASSERT_TRUE(match("position") == position && number("crouch") == 0 && number("cups") == 1) << frame;
    }
    rig->expect_screen("shooter.match");
  }
}

TEST_F(Shooter, LeavingMidMatchAsksFirst) {
  brawl();
  EXPECT_TRUE(rig->window().leaving_guarded);
  rig->press("Escape");
  for (const char* control : {"leave", "no", "leave"}) rig->activate(control);
  rig->expect_screen("shooter.leave");
  rig->activate("yes");
  rig->expect_screen("shooter.menu");
  EXPECT_FALSE(rig->window().leaving_guarded || locked());
}

TEST_F(Shooter, KeysWheelAndQuickSwapChangeWeapons) {
  explore();
  const auto after = [this](const Event& event) {
    rig->send(event);
    rig->wait(0.5);
    return std::string(*match("weapon").text());
  };
  EXPECT_EQ(after(WheelTurned{{0, 100}}), "pistol");
  for (const auto& [key, id] : {std::pair{"KeyV", "knife"},
                                {"KeyV", "pistol"},
                                {"Digit3", "knife"},
                                {"Digit1", "rifle"},
                                {"Period", "commando"},
                                {"Comma", "rifle"},
                                {"BracketLeft", "disc"}}) {
    rig->press(key);
    EXPECT_EQ(match("weapon"), Json(id)) << key;
  }
  EXPECT_EQ(after(WheelTurned{{0, -100}}), "knife");
  rig->press("KeyH");
  EXPECT_EQ(preference("cup_calls"), Json(false));
}

TEST_F(Shooter, TheDeadHaveTheirPointerPickAPrimaryAndWaitFiveSeconds) {
  brawl();
  play_until("health", 0, false);
  rig->press("Digit2");
  EXPECT_EQ(preference("primary"), Json("rifle")) << "that press was meant for the fight";
  rig->press("Space");
  rig->expect_screen("shooter.dead");
  EXPECT_FALSE(locked());
  rig->press("Digit7");
  EXPECT_EQ(preference("primary"), Json("sniper"));
  rig->activate("weapon.disc");
  rig->wait(2.7);
  EXPECT_FALSE(rig->area_of("respawn"));
  rig->wait(0.5);
  rig->press("Enter");
  rig->expect_screen("shooter.match");
  EXPECT_EQ(match("weapon"), Json("disc"));
  EXPECT_TRUE(locked());
}

TEST_F(Shooter, WhatTheDeadAreOfferedAnswersFromItsFirstFrame) {
  const auto click_at_first_sight = [this](const char* control) {
    for (int frame = 0; frame < 600 && !rig->area_of(control); ++frame) rig->frame();
    rig->click(rig->area_of(control).value().centre());
  };
  brawl();
  play_until("health", 0, false);
  click_at_first_sight("weapon.p90");
  EXPECT_EQ(preference("primary"), Json("p90"));
  click_at_first_sight("respawn");
  rig->wait(0.2);
  rig->expect_screen("shooter.match");
  EXPECT_EQ(match("weapon"), Json("p90"));
}

TEST_F(Shooter, AskingToRespawnALittleEarlyIsNotForgotten) {
  brawl();
  play_until("health", 0, false);
  rig->wait(3);
  rig->press("Space");
  rig->expect_screen("shooter.dead");
  rig->wait(1.8);
  rig->expect_screen("shooter.match");
}

TEST_F(Shooter, ChangingWeaponsInThePauseFellsThePlayerAtMostEveryTenSeconds) {
  brawl(0, 0);
  const auto change_to = [this](const char* card) {
    rig->press("Escape");
    for (const char* control : {card, "resume"}) rig->activate(control);
    rig->expect_screen("shooter.match");
  };
  rig->wait(3);
  change_to("weapon.p90");
  EXPECT_EQ(match("weapon"), Json("p90"));
  EXPECT_EQ(number("deaths"), 1);
  rig->wait(3);
  change_to("weapon.smg");
  EXPECT_EQ(match("weapon"), Json("p90"));
  EXPECT_EQ(number("deaths"), 1);
}

TEST_F(Shooter, TheEndingKeepsTheViewAndThenLeavesTheScopeBehind) {
  save.preferences.loadout[Slot::primary] = WeaponId::sniper;
  brawl(2, 0);
  rig->send(MouseButtonChanged{MouseButton::right, true});
  rig->wait(2.2);
  rig->expect_screen("shooter.ending");
  const Json hash = match("hash");
  const Json yaw = match("yaw");
  rig->send(MouseTurned{{50, 0}});
  rig->press("KeyW");
  EXPECT_GT(number("magnification"), 5);
  EXPECT_EQ(match("yaw"), yaw);
  rig->wait(3);
  rig->expect_screen("shooter.results");
  EXPECT_EQ(number("magnification"), 1);
  EXPECT_EQ(match("hash"), hash);
  EXPECT_FALSE(locked());
}

TEST_F(Shooter, WithReducedMotionTheBoardComesAtOnce) {
  open();
  rig->store("settings", ui::Settings{.reduced_motion = true}.to_json());
  open_brawl(*rig, save, {.match = {.seconds = 1}});
  rig->wait(1);
  rig->expect_screen("shooter.results");
}

TEST_F(Shooter, NothingSurvivesIntoTheNextMatch) {
  brawl(20);
  play_until("ended", true);
  ASSERT_GT(number("kills"), 0);
  rig->wait(4);
  rig->activate("next_map");
  EXPECT_EQ(match("map"), Json(shooter::maps()[1].id));
  EXPECT_LT(number("tick"), 40);
  EXPECT_EQ(number("kills") + number("deaths"), 0);
  EXPECT_EQ(number("health"), 100);
  EXPECT_EQ(rig->state()["shooter"]["career"]["matches"], Json(save.career.matches + 1));
}

TEST_F(Shooter, AGamepadPlaysFromTheHubAndAWornStickMovesNothing) {
  open();
  save.preferences.mode = "explore";
  open_shooter(*rig, save);
  rig->press(PadButton::start);
  rig->expect_screen("shooter.match");
  const Vec2 start = place();
  const float yaw = number("yaw");
  rig->send(PadSticksMoved{{0.15f, 0}, {0, -0.15f}});
  rig->wait(1);
  EXPECT_TRUE(place() == start && number("yaw") == yaw && number("pitch") == 0);
  rig->send(PadSticksMoved{{0, -1}, {0.6f, 0}});
  rig->press(PadButton::right_trigger);
  EXPECT_GT(distance(place(), start), 1);
  EXPECT_GT(shooter::turn_between(yaw, number("yaw")), 0.2f);
  EXPECT_LT(number("loaded"), 30);
  rig->press(PadButton::start);
  rig->expect_screen("shooter.pause");
  rig->press(PadButton::start);
  rig->expect_screen("shooter.match");
  EXPECT_FALSE(locked());
  rig->send(PadUnplugged{});
  rig->frame();
  rig->expect_screen("shooter.pause");
}

TEST_F(Shooter, TwoThumbsWalkLookAndFireAtOnce) {
  explore({.size = {844, 390}, .touch = true});
  const Vec2 start = place();
  const float yaw = number("yaw");
  const Vec2 trigger = rig->area_of("fire").value().centre();
  rig->touch(1, Phase::began, {120, 300});
  rig->touch(1, Phase::moved, {120, 240});
  rig->touch(2, Phase::began, trigger);
  rig->touch(2, Phase::moved, trigger + Vec2{40, 0});
  rig->wait(0.6);
  EXPECT_GT(distance(place(), start), 1);
  EXPECT_NEAR(shooter::turn_between(yaw, number("yaw")), 40 * shooter::Controls::radians_per_point_dragged,
              1e-3);
  EXPECT_LT(number("loaded"), 28);
  for (const int finger : {1, 2}) rig->touch(finger, Phase::ended, trigger);
  rig->wait(0.3);
  const Json loaded = match("loaded");
  for (const Phase phase : {Phase::began, Phase::ended}) {
    rig->touch(3, phase, rig->area_of("reload").value().centre());
    rig->wait(2.5);
  }
  EXPECT_EQ(match("loaded"), loaded) << "a long press inspects, and is not also a tap";
  rig->activate("reload");
  rig->wait(2);
  EXPECT_EQ(number("loaded"), 30);
  rig->activate("crouch");
  EXPECT_EQ(number("crouch"), 1);
  rig->activate("next_weapon");
  EXPECT_EQ(match("weapon"), Json("pistol"));
}

TEST_F(Shooter, EveryWeaponsTextsFitInEveryLanguage) {
  for (const ui::Catalogue& catalogue : ui::catalogues()) {
    for (const Vec2 size : {Vec2{360, 640}, Vec2{1280, 720}}) {
      open({.size = size, .languages = {std::string(catalogue.language)}});
      rig->store("settings", ui::Settings{.large_text = true}.to_json());
      open_shooter(*rig, save);
      rig->activate("slot.primary");
      for (const shooter::Weapon& weapon : shooter::weapons()) {
        if (weapon.kind == WeaponId::pistol) rig->activate("slot.secondary");
        if (weapon.kind == WeaponId::knife) rig->activate("slot.melee");
        rig->activate("weapon." + std::string(weapon.id));
        EXPECT_EQ(rig->app().ui().clipped_texts(), std::vector<std::string>{})
            << catalogue.language << size.x;
      }
    }
  }
}

}  // namespace
}  // namespace qm::lab
