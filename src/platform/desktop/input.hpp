#pragma once

#include <SDL3/SDL_events.h>

#include <array>
#include <functional>
#include <optional>

#include "platform/event.hpp"

namespace qm::platform {

class Window;

// Turns SDL's mouse, touch, keyboard, gamepad and focus events into the game's.
class Input {
 public:
  explicit Input(const Window& window) : window_(window) {}

  // `emit` may be called any number of times.
  void translate(const SDL_Event& event, const std::function<void(const Event&)>& emit);

 private:
  std::optional<Event> pointer(const SDL_Event& event) const;
  std::optional<Event> keyboard(const SDL_Event& event);
  std::optional<Event> gamepad(const SDL_Event& event);
  std::optional<Event> key(const SDL_KeyboardEvent& event) const;
  std::optional<Event> axis(const SDL_GamepadAxisEvent& event);
  std::optional<Event> pad_button(PadButton button, bool down);
  TouchChanged touch(const SDL_TouchFingerEvent& event, TouchChanged::Phase phase) const;

  const Window& window_;
  bool composing_ = false;
  // Every connected pad feeds this one.
  PadSticksMoved sticks_;
  std::array<bool, 16> pad_held_{};
};

}  // namespace qm::platform
