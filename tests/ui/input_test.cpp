#include "ui/input.hpp"

#include <gtest/gtest.h>

#include "ui/navigation.hpp"
#include "ui/ui.hpp"

namespace qm::ui {
namespace {

using namespace platform;
using Phase = TouchChanged::Phase;

class InputTest : public testing::Test {
 protected:
  void frame(std::initializer_list<Event> events = {}) {
    for (const Event& event : events) input.push(event);
    input.begin_frame(options);
  }

  Input input;
  Input::Options options;
};

TEST_F(InputTest, APhonesOwnKeyboardDoesNotTakeAwayItsTouchControls) {
  frame({TouchChanged{1, Phase::began}});
  for (const char* key : {"Backspace", "Enter", "KeyW"}) {
    EXPECT_EQ(input.device(), Device::touch);
    frame({KeyChanged{key, true}});
    EXPECT_EQ(input.pressed(), key);
  }
  EXPECT_EQ(input.device(), Device::keyboard);
}

TEST_F(InputTest, ASlowFrameLosesNoPressAndKeepsTheirOrder) {
  frame({KeyChanged{"KeyA", true}, KeyChanged{"KeyA", false}, KeyChanged{"KeyB", true},
         KeyChanged{"KeyA", true}});
  for (const char* expected : {"KeyA", "KeyB", "KeyA", ""}) {
    EXPECT_EQ(input.pressed(), expected);
    frame();
  }
}

TEST_F(InputTest, LosingFocusReleasesEverything) {
  frame({KeyChanged{"Space", true}, PadSticksMoved{{1, 0}}});
  frame({MouseButtonChanged{MouseButton::left, true}});
  frame({TouchChanged{}});
  frame({FocusLost{}});
  EXPECT_FALSE(input.held("Space") || input.held("MouseLeft") || input.mouse().down || input.pointer().down);
  EXPECT_TRUE(input.fingers().empty());
  EXPECT_EQ(input.left_stick(), Vec2{});
  frame({MouseButtonChanged{MouseButton::left, false}});
  EXPECT_FALSE(input.mouse().tapped);
}

TEST_F(InputTest, AWornStickRestsUntilTheDeadZoneIsLowered) {
  frame({PadSticksMoved{{0.15f, 0}, {0, -0.15f}}});
  EXPECT_EQ(input.left_stick() + input.right_stick(), Vec2{});
  EXPECT_EQ(input.device(), Device::mouse);
  options.dead_zone = 0.1f;
  frame();
  EXPECT_GT(input.left_stick().x, 0);
  frame({PadSticksMoved{{1, 0}}});
  EXPECT_EQ(input.left_stick(), (Vec2{1, 0}));
}

TEST_F(InputTest, OnlyABriefStillLoneTouchIsATap) {
  const auto tapped = [this](const TouchChanged& end) {
    frame({TouchChanged{0, Phase::began, {50, 50}, 0}});
    frame({end});
    return input.pointer().tapped;
  };
  EXPECT_TRUE(tapped({0, Phase::ended, {53, 50}, 0.1}));
  EXPECT_FALSE(tapped({0, Phase::ended, {50, 50}, 0.6}));
  EXPECT_FALSE(tapped({0, Phase::ended, {70, 50}, 0.1}));
  EXPECT_FALSE(tapped({0, Phase::cancelled, {50, 50}, 0.1}));
  frame({TouchChanged{1}});
  EXPECT_FALSE(tapped({0, Phase::ended, {50, 50}, 0.1}));
}

TEST_F(InputTest, ShortcutsAreNotControls) {
  frame({KeyChanged{.code = "KeyW", .down = true, .control = true}});
  EXPECT_FALSE(input.held("KeyW"));
}

TEST_F(InputTest, AHeldDirectionRepeatsAfterAPause) {
  StepReader reader;
  int steps = 0;
  input.push(KeyChanged{"ArrowDown", true});
  for (int i = 0; i < 50; ++i) {
    frame();
    steps += reader.read(input, 0.02f) == Step::down;
    if (i == 15) {
      EXPECT_EQ(steps, 1);
    }
  }
  EXPECT_GE(steps, 5);
}

TEST(Navigation, AStepPrefersWhatIsInLine) {
  const Rect from{0, 0, 40, 40};
  const Rect candidates[] = {{50, 90, 40, 40}, {140, 0, 40, 40}, {-60, 0, 40, 40}};
  EXPECT_EQ(neighbour(from, Step::right, candidates), 1U);
  EXPECT_EQ(neighbour(from, Step::down, candidates), 0U);
  EXPECT_EQ(neighbour(from, Step::up, candidates), std::nullopt);
}

TEST(Navigation, AStepKeepsToItsRowThoughTheNextRowBeginsNearer) {
  const Rect candidates[] = {{42, 42, 40, 40}, {52, 0, 40, 40}};
  EXPECT_EQ(neighbour({0, 0, 40, 40}, Step::right, candidates), 1U);
}

TEST(Navigation, AStepCrossesAWideGapInARowOfButtons) {
  const Rect candidates[] = {{560, 0, 100, 90}, {0, 100, 200, 48.001f}};
  EXPECT_EQ(neighbour({700, 100, 200, 48}, Step::left, candidates), 1U);
  EXPECT_EQ(neighbour({0, 100, 200, 48}, Step::up, candidates), 0U);
}

TEST(InterfaceScale, NeverLeavesLessThanASmallPhoneOrShrinksOnOne) {
  EXPECT_EQ(interface_scale({1280, 720}, 1), 1);
  EXPECT_EQ(interface_scale({3440, 1440}, 1), 2);
  EXPECT_EQ(interface_scale({1280, 720}, 1.5f), 1.5f);
  EXPECT_EQ(interface_scale({360, 640}, 1.5f), 1);
  EXPECT_EQ(interface_scale({390, 844}, 0.8f), 1);
}

}  // namespace
}  // namespace qm::ui
