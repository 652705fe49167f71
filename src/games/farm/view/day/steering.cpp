#include "games/farm/view/day/steering.hpp"

#include <utility>

#include "games/farm/view/actions.hpp"
#include "gfx/tween.hpp"

namespace qm::farm {
namespace {

// Board units a second, at full tilt.
constexpr float push_speed = 520;
constexpr float push_response = 22;
// The circle outruns the finger, so that a thumb can reach the whole board.
constexpr float drag_gain = 1.3f;

}  // namespace

Steering::Presence Steering::read(ui::Ui& ui, const DayLayout& layout) {
  const ui::Pointer& mouse = ui.input.mouse();
  const bool clicking = (mouse.down || mouse.pressed) && !ui.press_is_taken();
  stomp_held_ = clicking || ui.held(actions::stomp);
  bool hovering = false;
  bool acting = read_keys_and_stick(ui) || stomp_held_;

  if (ui.input.device() == ui::Device::touch) {
    acting |= read_touch(ui, layout);
  } else if (mouse.delta != Vec2{} || mouse.pressed ||
             (follows_mouse_ && ui.input.mouse_seen() && ui.input.device() == ui::Device::mouse)) {
    follows_mouse_ = true;
    cursor_ = layout.to_board(mouse.position);
    hovering = layout.board.contains(mouse.position);
  }
  cursor_ = board_area.clamp(cursor_);
  stomp_tapped_ |= stomp_held_ && !ui.input.pressed().empty();
  return acting ? Presence::acting : hovering ? Presence::hovering : Presence::away;
}

// Like a touchpad: the circle moves as the finger does, wherever the finger is.
bool Steering::read_touch(ui::Ui& ui, const DayLayout& layout) {
  const auto& fingers = ui.input.fingers();
  follows_mouse_ = false;
  if (fingers.empty() || ui.press_is_taken()) return false;
  // Either thumb may be the one that steers, since the first is often lifted and put down again.
  const Vec2 drag =
      std::ranges::max(fingers, {}, [](const ui::Pointer& finger) { return length(finger.delta); }).delta;
  cursor_ += drag * (drag_gain * ui.settings.cursor_speed / layout.scale());
  stomp_held_ = fingers.size() > 1;
  stomp_tapped_ |= fingers.front().tapped || (stomp_held_ && fingers.back().pressed);
  return true;
}

bool Steering::read_keys_and_stick(ui::Ui& ui) {
  const auto axis = [&ui](const ui::Action& less, const ui::Action& more) {
    return static_cast<float>(ui.held(more) - ui.held(less));
  };
  const Vec2 keys = normalised({axis(actions::left, actions::right), axis(actions::up, actions::down)});
  const Vec2 push = keys != Vec2{} ? keys : ui.input.left_stick();
  velocity_ =
      gfx::approach(velocity_, push * (push_speed * ui.settings.cursor_speed), push_response, ui.seconds());
  cursor_ += velocity_ * ui.seconds();
  follows_mouse_ &= push == Vec2{};
  return push != Vec2{};
}

Command Steering::take_command() {
  return Command::at(cursor_, std::exchange(stomp_tapped_, false) || stomp_held_);
}

}  // namespace qm::farm
