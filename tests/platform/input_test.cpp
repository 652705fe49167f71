#include "platform/desktop/input.hpp"

#include <SDL3/SDL.h>
#include <gtest/gtest.h>

#include "platform/desktop/keys.hpp"
#include "platform/desktop/window.hpp"

// The devices that a virtual display cannot supply.
namespace qm::platform {
namespace {

struct Translation : testing::Test {
  std::vector<Event> of(const SDL_Event& event) {
    std::vector<Event> events;
    input.translate(event, [&](const Event& each) { events.push_back(each); });
    return events;
  }

  std::vector<Event> of_axis(SDL_GamepadAxis axis, Sint16 value) {
    return of(
        {.gaxis = {.type = SDL_EVENT_GAMEPAD_AXIS_MOTION, .axis = static_cast<Uint8>(axis), .value = value}});
  }

  std::unique_ptr<Window> window = Window::open({.size = {400, 200}, .offscreen = true}).value();
  Input input{*window};
};

TEST_F(Translation, FingersAreInPoints) {
  const auto touch = std::get<TouchChanged>(of({.tfinger = {.type = SDL_EVENT_FINGER_UP,
                                                            .timestamp = 1'500'000'000,
                                                            .fingerID = 7,
                                                            .x = 0.25f,
                                                            .y = 0.5f}})
                                                .at(0));
  EXPECT_EQ(touch.finger, 7);
  EXPECT_EQ(touch.phase, TouchChanged::Phase::ended);
  EXPECT_EQ(touch.position, (Vec2{100, 100}));
  EXPECT_EQ(touch.seconds, 1.5);
}

TEST_F(Translation, ATriggerIsAButtonPastHalfTravel) {
  EXPECT_TRUE(of_axis(SDL_GAMEPAD_AXIS_RIGHT_TRIGGER, 16000).empty());
  EXPECT_TRUE(std::get<PadButtonChanged>(of_axis(SDL_GAMEPAD_AXIS_RIGHT_TRIGGER, 17000).at(0)).down);
  EXPECT_TRUE(of_axis(SDL_GAMEPAD_AXIS_RIGHT_TRIGGER, 30000).empty());
}

TEST_F(Translation, UnpluggingAPadLetsGoOfEverything) {
  EXPECT_EQ(std::get<PadSticksMoved>(of_axis(SDL_GAMEPAD_AXIS_LEFTY, -32768).at(0)).left, (Vec2{0, -1}));
  of({.gbutton = {.type = SDL_EVENT_GAMEPAD_BUTTON_DOWN, .button = SDL_GAMEPAD_BUTTON_START, .down = true}});
  const auto events = of({.gdevice = {.type = SDL_EVENT_GAMEPAD_REMOVED}});
  ASSERT_EQ(events.size(), 3u);
  EXPECT_EQ(std::get<PadSticksMoved>(events[0]).left, Vec2{});
  EXPECT_TRUE(std::holds_alternative<PadUnplugged>(events[1]));
  EXPECT_EQ(std::get<PadButtonChanged>(events[2]).button, PadButton::start);
  EXPECT_FALSE(std::get<PadButtonChanged>(events[2]).down);
}

TEST_F(Translation, EnterThatConfirmsACandidateIsNotAKey) {
  SDL_StartTextInput(window->handle());
  const SDL_Event enter{.key = {.type = SDL_EVENT_KEY_DOWN, .scancode = SDL_SCANCODE_RETURN, .down = true}};
  EXPECT_EQ(
      std::get<TextComposed>(of({.edit = {.type = SDL_EVENT_TEXT_EDITING, .text = "にほん"}}).at(0)).text,
      "にほん");
  EXPECT_TRUE(of(enter).empty());
  EXPECT_EQ(std::get<TextEntered>(of({.text = {.type = SDL_EVENT_TEXT_INPUT, .text = "日本"}}).at(0)).text,
            "日本");
  EXPECT_EQ(std::get<KeyChanged>(of(enter).at(0)).code, "Enter");
}

TEST(Keys, HaveTheBrowsersNames) {
  EXPECT_EQ(code_of_key(SDL_SCANCODE_Z), "KeyZ");
  EXPECT_EQ(code_of_key(SDL_SCANCODE_1), "Digit1");
  EXPECT_EQ(code_of_key(SDL_SCANCODE_0), "Digit0");
  EXPECT_EQ(code_of_key(SDL_SCANCODE_F12), "F12");
  EXPECT_EQ(code_of_key(SDL_SCANCODE_INTERNATIONAL1), "IntlRo");
  EXPECT_EQ(code_of_key(SDL_SCANCODE_MUTE), "");
}

}  // namespace
}  // namespace qm::platform
