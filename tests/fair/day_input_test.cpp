#include "fair/fixture.hpp"
#include "games/farm/view/actions.hpp"

namespace qm::lab {
namespace {

using namespace platform;

class DayInput : public FairTest {
 protected:
  void begin(const Rig::Options& options = laptop) {
    open(options);
    open_farm(*rig, fresh_farm());
  }

  Vec2 at(Vec2 on_board) { return board_point(farm()["day"], on_board); }
};

TEST_F(DayInput, TheClockWaitsForThePlayer) {
  begin();
  rig->move_mouse({5, 300});
  rig->wait(3);
  EXPECT_EQ(day("tick"), 0);
  rig->move_mouse(at({100, 400}));
  rig->wait(1);
  EXPECT_NEAR(day("tick"), 60, 2);
}

TEST_F(DayInput, TheCircleLandsUnderTheMouseAtEveryDisplayScale) {
  for (const float ratio : {1.f, 1.25f, 2.f, 3.f}) {
    begin({.size = {800, 480}, .pixel_ratio = ratio});
    rig->click(at({100, 400}));
    EXPECT_LT(distance(cursor(), {100, 400}), 0.5f);
    EXPECT_EQ(day("stomps"), 1);
  }
}

TEST_F(DayInput, EveryFrameRateGivesTheSameSpeedAndHash) {
  std::vector<std::string> hashes;
  for (const int rate : {30, 60, 144, 240}) {
    begin();
    const Json board = farm()["day"];
    rig->send(KeyChanged{"Space", true});
    for (int sixth = 0; sixth < 48; ++sixth) {
      rig->send(MouseMoved{board_point(board, {sixth * 11.f, sixth % 7 * 80.f})});
      for (int frame = 0; frame < rate / 6; ++frame) rig->frame(1.0 / rate);
    }
    EXPECT_EQ(day("tick"), 480) << rate;
    EXPECT_GT(day("pulled"), 0);
    hashes.emplace_back(*farm()["hash"].text());
  }
  EXPECT_EQ(hashes, std::vector(4, hashes[0]));
}

TEST_F(DayInput, ATapBetweenTwoTicksStillStomps) {
  begin();
  for (const bool down : {true, false}) rig->send(KeyChanged{"KeyX", down});
  for (int frame = 0; frame < 12; ++frame) rig->frame(1.0 / 240);
  EXPECT_EQ(day("stomps"), 1);
}

TEST_F(DayInput, EachAttackControlRepeatsWhileHeld) {
  const Event presses[] = {KeyChanged{"Space", true}, KeyChanged{"KeyX", true},
                           PadButtonChanged{PadButton::south, true},
                           MouseButtonChanged{MouseButton::left, true, {512, 300}}};
  for (const Event& press : presses) {
    begin();
    rig->send(press);
    rig->wait(1.5);
    EXPECT_EQ(day("stomps"), 5);
  }
}

TEST_F(DayInput, ADragMovesTheCircleFromWhereItWasAndASecondFingerStomps) {
  begin(phone);
  rig->touch(0, Phase::began, {300, 780});
  rig->wait(0.2);
  EXPECT_EQ(cursor(), farm::board_area.centre());
  rig->touch(0, Phase::moved, {260, 780});
  rig->wait(0.2);
  EXPECT_LT(cursor().x, 240);
  EXPECT_EQ(cursor().y, 280);
  EXPECT_EQ(day("stomps"), 0);
  rig->touch(1, Phase::began, {60, 700});
  rig->touch(1, Phase::ended, {60, 700});
  rig->wait(0.5);
  rig->touch(0, Phase::ended, {260, 780});
  rig->wait(0.5);
  EXPECT_EQ(day("stomps"), 1);
}

TEST_F(DayInput, EitherOfTwoThumbsSteers) {
  begin(phone);
  rig->touch(0, Phase::began, {60, 700});
  rig->touch(1, Phase::began, {300, 700});
  for (const auto& [finger, to] : {std::pair{0, Vec2{90, 700}}, std::pair{1, Vec2{330, 700}}}) {
    rig->wait(0.3);
    const float before = cursor().x;
    rig->touch(finger, Phase::moved, to);
    rig->frame(0.1);
    EXPECT_GT(cursor().x, before + 30);
  }
}

TEST_F(DayInput, ATapStompsAndALongPressDoesNot) {
  begin(phone);
  rig->touch(0, Phase::began, {200, 700});
  rig->wait(0.8);
  rig->touch(0, Phase::ended, {200, 700});
  rig->wait(0.3);
  EXPECT_EQ(day("stomps"), 0);
  rig->tap({200, 700});
  EXPECT_EQ(day("stomps"), 1);
}

TEST_F(DayInput, KeysAndTheStickSteerButAWornStickDoesNot) {
  begin();
  rig->press("Space");
  rig->send(PadSticksMoved{{0.15f, 0}});
  rig->wait(1);
  EXPECT_EQ(cursor(), farm::board_area.centre());
  rig->send(PadSticksMoved{{0, 1}});
  rig->wait(0.3);
  EXPECT_GT(cursor().y, 380);
  rig->send(KeyChanged{"KeyA", true});
  rig->wait(0.3);
  EXPECT_LT(cursor().x, 180);
}

TEST_F(DayInput, LosingFocusPausesReleasesTheKeysAndPlaysNoBacklog) {
  begin();
  rig->send(KeyChanged{"Space", true});
  rig->wait(1);
  const Json before = farm()["day"];
  rig->send(FocusLost{});
  rig->frame(60);
  rig->wait(1);
  rig->expect_screen("farm.pause");
  rig->press("Escape");
  EXPECT_EQ(farm()["day"]["tick"], before["tick"]);
  rig->press("KeyD");
  rig->wait(1);
  EXPECT_GT(day("tick"), *before["tick"].number());
  EXPECT_EQ(farm()["day"]["stomps"], before["stomps"]);
}

TEST_F(DayInput, HammeringTheStompDoesNotSkipTheSummary) {
  for (const bool by_touch : {false, true}) {
    begin(by_touch ? phone : laptop);
    const auto hammer = [&] {
      const Vec2 spot = rig->area_of("shed").value_or(Rect{195, 600}).centre();
      for (const bool down : {true, false}) {
        by_touch ? rig->touch(0, down ? Phase::began : Phase::ended, spot)
                 : rig->send(KeyChanged{"Space", down});
        rig->frame(0.08);
      }
    };
    for (int press = 0; press < 200 && rig->screen() == "farm.day"; ++press) hammer();
    for (int press = 0; press < 12; ++press) hammer();
    rig->expect_screen("farm.summary");
    rig->wait(0.5);
    hammer();
    rig->frame();
    rig->expect_screen("farm.shed");
  }
}

TEST_F(DayInput, AButtonHeldStraightAfterTheClickThatOpensTheFieldStomps) {
  for (const char* opener : {"read", "resume"}) {
    open();
    open_farm(*rig, opener == std::string("read") ? farm::Story(1) : fresh_farm());
    if (!rig->area_of(opener)) rig->activate("pause");
    const Vec2 spot = rig->area_of(opener).value().centre();
    for (const bool down : {true, false, true}) {
      rig->send(MouseButtonChanged{MouseButton::left, down, spot});
      for (int frame = 0; frame < 4; ++frame) rig->frame();
    }
    rig->wait(1.5);
    EXPECT_EQ(day("stomps"), 5) << opener;
  }
}

TEST_F(DayInput, ThePressThatOpensTheFieldDoesNotStartItsClock) {
  for (const std::string opener : {"read", "resume", "new_day"}) {
    for (const bool pad : {false, true}) {
      open();
      open_farm(*rig, opener == "read"     ? farm::Story(1)
                      : opener == "resume" ? fresh_farm()
                                           : thriving_farm());
      if (opener == "resume") rig->press("Escape");
      rig->wait(1);
      ASSERT_EQ(text("focus"), opener);
      for (const bool down : {true, false}) {
        rig->send(pad ? Event(PadButtonChanged{PadButton::south, down}) : Event(KeyChanged{"Space", down}));
        rig->wait(down ? 0.2 : 1);
      }
      rig->expect_screen("farm.day");
      EXPECT_EQ(day("tick"), 0) << opener << pad;
    }
  }
}

TEST_F(DayInput, PressingPauseDoesNotStomp) {
  for (const auto& options : {laptop, phone}) {
    begin(options);
    rig->activate("pause");
    rig->activate("resume");
    rig->expect_screen("farm.day");
    EXPECT_EQ(day("stomps"), 0);
  }
}

TEST_F(DayInput, UnpluggingTheGamepadInUsePauses) {
  begin();
  rig->press(platform::PadButton::south);
  rig->expect_screen("farm.day");
  rig->send(platform::PadUnplugged{});
  rig->wait(0.2);
  rig->expect_screen("farm.pause");
}

TEST_F(DayInput, QuittingInMidDayResumesOnTheSameTick) {
  begin();
  weed(*rig, 4);
  rig->frame();
  const Json before = farm();
  rig->send(FocusLost{});
  rig->start({.game = "farm"});
  EXPECT_EQ(farm()["hash"], before["hash"]);
  EXPECT_EQ(farm()["day"]["tick"], before["day"]["tick"]);
}

TEST_F(DayInput, AReboundKeyStompsAndTheOldOneNoLonger) {
  begin();
  for (const char* control : {"pause", "tab.settings", "bind.farm.stomp.1"}) rig->activate(control);
  rig->press("ControlLeft");
  rig->expect_screen("rebind");
  rig->press("KeyZ");
  rig->activate("resume");
  rig->press("KeyX");
  EXPECT_EQ(day("stomps"), 0);
  rig->press("KeyZ");
  EXPECT_EQ(day("stomps"), 1);
}

TEST(DefaultBindings, NoneUsesCtrl) {
  for (const ui::Action& action : farm::actions::all) {
    for (const std::string_view control : action.defaults) EXPECT_FALSE(control.starts_with("Control"));
  }
}

}  // namespace
}  // namespace qm::lab
