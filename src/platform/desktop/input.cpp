#include "platform/desktop/input.hpp"

#include <SDL3/SDL.h>

#include "core/utf8.hpp"
#include "platform/desktop/keys.hpp"
#include "platform/desktop/window.hpp"

namespace qm::platform {
namespace {

constexpr float points_per_notch = 100;

std::optional<MouseButton> mouse_button_of(int button) {
  switch (button) {
    case SDL_BUTTON_LEFT: return MouseButton::left;
    case SDL_BUTTON_RIGHT: return MouseButton::right;
    case SDL_BUTTON_MIDDLE: return MouseButton::middle;
    case SDL_BUTTON_X1: return MouseButton::back;
    case SDL_BUTTON_X2: return MouseButton::forward;
    default: return {};
  }
}

std::optional<PadButton> pad_button_of(int button) {
  switch (button) {
    case SDL_GAMEPAD_BUTTON_SOUTH: return PadButton::south;
    case SDL_GAMEPAD_BUTTON_EAST: return PadButton::east;
    case SDL_GAMEPAD_BUTTON_WEST: return PadButton::west;
    case SDL_GAMEPAD_BUTTON_NORTH: return PadButton::north;
    case SDL_GAMEPAD_BUTTON_LEFT_SHOULDER: return PadButton::left_bumper;
    case SDL_GAMEPAD_BUTTON_RIGHT_SHOULDER: return PadButton::right_bumper;
    case SDL_GAMEPAD_BUTTON_BACK: return PadButton::select;
    case SDL_GAMEPAD_BUTTON_START: return PadButton::start;
    case SDL_GAMEPAD_BUTTON_LEFT_STICK: return PadButton::left_stick;
    case SDL_GAMEPAD_BUTTON_RIGHT_STICK: return PadButton::right_stick;
    case SDL_GAMEPAD_BUTTON_DPAD_UP: return PadButton::up;
    case SDL_GAMEPAD_BUTTON_DPAD_DOWN: return PadButton::down;
    case SDL_GAMEPAD_BUTTON_DPAD_LEFT: return PadButton::left;
    case SDL_GAMEPAD_BUTTON_DPAD_RIGHT: return PadButton::right;
    default: return {};
  }
}

bool is_paste(const SDL_KeyboardEvent& event) {
  return event.down && ((event.key == SDLK_V && (event.mod & (SDL_KMOD_CTRL | SDL_KMOD_GUI))) ||
                        (event.key == SDLK_INSERT && (event.mod & SDL_KMOD_SHIFT)));
}

std::string pasted_text() {
  char* clipboard = SDL_GetClipboardText();
  constexpr std::size_t longest_character = 4;
  const std::u32string characters =
      utf8::decode(std::string_view(clipboard).substr(0, max_pasted_characters * longest_character));
  SDL_free(clipboard);
  return utf8::encode(std::u32string_view(characters).substr(0, max_pasted_characters));
}

std::optional<Event> focus(const SDL_Event& event) {
  switch (event.type) {
    case SDL_EVENT_WINDOW_FOCUS_LOST:
    case SDL_EVENT_WINDOW_MINIMIZED: return FocusLost{};
    case SDL_EVENT_WINDOW_FOCUS_GAINED: return FocusGained{};
    default: return {};
  }
}

}  // namespace

void Input::translate(const SDL_Event& event, const std::function<void(const Event&)>& emit) {
  for (const auto& translated : {pointer(event), keyboard(event), gamepad(event), focus(event)}) {
    if (translated) emit(*translated);
  }
  if (event.type != SDL_EVENT_GAMEPAD_REMOVED) return;
  emit(PadUnplugged{});
  for (std::size_t button = 0; button < pad_held_.size(); ++button) {
    if (const auto released = pad_button(static_cast<PadButton>(button), false)) emit(*released);
  }
}

std::optional<Event> Input::pointer(const SDL_Event& event) const {
  using enum TouchChanged::Phase;
  const auto point = [this](float x, float y) { return Vec2{x, y} * window_.points_per_unit(); };
  switch (event.type) {
    case SDL_EVENT_MOUSE_MOTION:
      if (SDL_GetWindowRelativeMouseMode(window_.handle()))
        return MouseTurned{{event.motion.xrel, event.motion.yrel}};
      return MouseMoved{point(event.motion.x, event.motion.y)};
    case SDL_EVENT_MOUSE_BUTTON_DOWN:
    case SDL_EVENT_MOUSE_BUTTON_UP:
      return mouse_button_of(event.button.button).transform([&](MouseButton button) -> Event {
        return MouseButtonChanged{button, event.button.down, point(event.button.x, event.button.y)};
      });
    case SDL_EVENT_MOUSE_WHEEL:
      return WheelTurned{.delta = Vec2{event.wheel.x, -event.wheel.y} * points_per_notch,
                         .pinch = (SDL_GetModState() & SDL_KMOD_CTRL) != 0};
    case SDL_EVENT_FINGER_DOWN: return touch(event.tfinger, began);
    case SDL_EVENT_FINGER_MOTION: return touch(event.tfinger, moved);
    case SDL_EVENT_FINGER_UP: return touch(event.tfinger, ended);
    case SDL_EVENT_FINGER_CANCELED: return touch(event.tfinger, cancelled);
    default: return {};
  }
}

TouchChanged Input::touch(const SDL_TouchFingerEvent& event, TouchChanged::Phase phase) const {
  return {.finger = static_cast<std::int64_t>(event.fingerID),
          .phase = phase,
          .position = Vec2{event.x, event.y} * window_.display().size,
          .seconds = static_cast<double>(event.timestamp) / SDL_NS_PER_SECOND};
}

std::optional<Event> Input::keyboard(const SDL_Event& event) {
  switch (event.type) {
    case SDL_EVENT_KEY_DOWN:
    case SDL_EVENT_KEY_UP: return key(event.key);
    case SDL_EVENT_TEXT_INPUT: composing_ = false; return TextEntered{event.text.text};
    case SDL_EVENT_TEXT_EDITING: composing_ = *event.edit.text != '\0'; return TextComposed{event.edit.text};
    default: return {};
  }
}

std::optional<Event> Input::key(const SDL_KeyboardEvent& event) const {
  if (SDL_TextInputActive(window_.handle())) {
    if (composing_ && event.down) return {};
    if (is_paste(event)) return TextEntered{pasted_text()};
  }
  std::string code = code_of_key(event.scancode);
  if (code.empty()) return {};
  return KeyChanged{.code = std::move(code),
                    .down = event.down,
                    .repeat = event.repeat,
                    .shift = (event.mod & SDL_KMOD_SHIFT) != 0,
                    .control = (event.mod & (SDL_KMOD_CTRL | SDL_KMOD_GUI)) != 0};
}

std::optional<Event> Input::gamepad(const SDL_Event& event) {
  switch (event.type) {
    case SDL_EVENT_GAMEPAD_ADDED: SDL_OpenGamepad(event.gdevice.which); return {};
    case SDL_EVENT_GAMEPAD_REMOVED:
      SDL_CloseGamepad(SDL_GetGamepadFromID(event.gdevice.which));
      return sticks_ = {};
    case SDL_EVENT_GAMEPAD_BUTTON_DOWN:
    case SDL_EVENT_GAMEPAD_BUTTON_UP:
      return pad_button_of(event.gbutton.button).and_then([&](PadButton button) {
        return pad_button(button, event.gbutton.down);
      });
    case SDL_EVENT_GAMEPAD_AXIS_MOTION: return axis(event.gaxis);
    default: return {};
  }
}

std::optional<Event> Input::axis(const SDL_GamepadAxisEvent& event) {
  const float value = std::max(-1.f, static_cast<float>(event.value) / SDL_JOYSTICK_AXIS_MAX);
  switch (event.axis) {
    case SDL_GAMEPAD_AXIS_LEFTX: sticks_.left.x = value; return sticks_;
    case SDL_GAMEPAD_AXIS_LEFTY: sticks_.left.y = value; return sticks_;
    case SDL_GAMEPAD_AXIS_RIGHTX: sticks_.right.x = value; return sticks_;
    case SDL_GAMEPAD_AXIS_RIGHTY: sticks_.right.y = value; return sticks_;
    case SDL_GAMEPAD_AXIS_LEFT_TRIGGER: return pad_button(PadButton::left_trigger, value > 0.5f);
    case SDL_GAMEPAD_AXIS_RIGHT_TRIGGER: return pad_button(PadButton::right_trigger, value > 0.5f);
    default: return {};
  }
}

std::optional<Event> Input::pad_button(PadButton button, bool down) {
  if (std::exchange(pad_held_[static_cast<std::size_t>(button)], down) == down) return {};
  return PadButtonChanged{button, down};
}

}  // namespace qm::platform
