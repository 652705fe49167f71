#include "ui/input.hpp"

#include <utility>

#include "ui/controls.hpp"

namespace qm::ui {
namespace {

using Phase = platform::TouchChanged::Phase;

// Beyond this many waiting events the frames have stopped, and only the fact that they did is kept.
constexpr std::size_t max_waiting = 4096;
constexpr float pinch_per_wheel_point = 0.01f;

bool is_press(const platform::Event& event) {
  if (const auto* mouse = std::get_if<platform::MouseButtonChanged>(&event)) return mouse->down;
  if (const auto* key = std::get_if<platform::KeyChanged>(&event)) return key->down;
  if (const auto* pad = std::get_if<platform::PadButtonChanged>(&event)) return pad->down;
  const auto* touch = std::get_if<platform::TouchChanged>(&event);
  return touch != nullptr && touch->phase == Phase::began;
}

// Shortcuts belong to the browser and the system.
bool changes_a_control(const platform::KeyChanged& key) {
  const bool shortcut = key.down && key.control && !key.code.starts_with("Control");
  return !key.repeat && !shortcut;
}

void start_frame(Pointer& pointer) {
  pointer.delta = {};
  pointer.pressed = pointer.released = pointer.tapped = false;
}

}  // namespace

bool Input::idle() const {
  return waiting_.empty() && held_.empty() && !mouse_.down && fingers_.empty() && left_stick() == Vec2{} &&
         right_stick() == Vec2{};
}

void Input::push(const platform::Event& event) {
  if (const auto* turned = std::get_if<platform::MouseTurned>(&event)) {
    next_turn_ += spike_filter_.pass(turned->delta);
    return;
  }
  note_arrival(event);
  if (waiting_.size() == max_waiting) waiting_ = {platform::FocusLost{}};
  // Repeats that frames cannot keep up with would go on after the key was let go.
  const auto* key = std::get_if<platform::KeyChanged>(&event);
  if (key != nullptr && key->repeat && std::ranges::any_of(waiting_, is_press)) return;
  waiting_.push_back(event);
}

void Input::note_arrival(const platform::Event& event) {
  const auto note = [this](std::string_view control, bool down) {
    std::erase(down_on_arrival_, control);
    if (down) down_on_arrival_.emplace_back(control);
    if (down && !std::ranges::contains(next_presses_, control)) next_presses_.emplace_back(control);
  };
  if (const auto* key = std::get_if<platform::KeyChanged>(&event); key != nullptr && changes_a_control(*key))
    note(key->code, key->down);
  if (const auto* mouse = std::get_if<platform::MouseButtonChanged>(&event))
    note(control_name(mouse->button), mouse->down);
  if (const auto* pad = std::get_if<platform::PadButtonChanged>(&event))
    note(control_name(pad->button), pad->down);
  if (std::holds_alternative<platform::FocusLost>(event)) down_on_arrival_ = next_presses_ = {};
}

bool Input::held_now(std::string_view control) const {
  return std::ranges::contains(down_on_arrival_, control) || std::ranges::contains(presses_, control);
}

void Input::begin_frame(const Options& options) {
  presses_ = std::exchange(next_presses_, {});
  options_ = options;
  took_press_ = options.hold_presses;
  took_release_ = lost_focus_ = false;
  turn_ = std::exchange(next_turn_, {});
  if (turn_ != Vec2{}) device_ = Device::mouse;
  wheel_ = {};
  wheel_pinch_ = 1;
  pressed_.clear();
  typed_.clear();
  filled_.clear();
  keystroke_.reset();
  std::erase_if(fingers_, [](const Pointer& finger) { return !finger.down; });
  start_frame(mouse_);
  start_frame(first_finger_);
  for (Pointer& finger : fingers_) start_frame(finger);

  for (; !waiting_.empty() && !must_wait(waiting_.front()); waiting_.pop_front()) {
    took_press_ |= is_press(waiting_.front());
    std::visit(
        [this](const auto& event) {
          if constexpr (requires { this->apply(event); }) this->apply(event);
        },
        waiting_.front());
  }
  if (!fingers_.empty()) first_finger_ = fingers_.front();
}

bool Input::must_wait(const platform::Event& event) const {
  return took_release_ || (is_press(event) && (took_press_ || !typed_.empty()));
}

bool Input::held(std::string_view control) const { return std::ranges::contains(held_, control); }

Vec2 Input::without_dead_zone(Vec2 stick) const {
  return normalised(stick) * clamp01((length(stick) - options_.dead_zone) / (1 - options_.dead_zone));
}

void Input::set_control(std::string_view control, bool down, Device device) {
  std::erase(held_, control);
  if (!down) return;
  // A phone's own keyboard sends these two as keys.
  const bool on_screen = device_ == Device::touch && (control == "Enter" || control == "Backspace");
  if (!on_screen) device_ = device;
  pressed_ = held_.emplace_back(control);
}

void Input::move(Pointer& pointer, Vec2 points) const {
  const Vec2 position = points * options_.units_per_point;
  pointer.delta += position - pointer.position;
  pointer.position = position;
  const Vec2 travel = position - pointer.pressed_at;
  if (pointer.down && !pointer.dragged && length(travel) > Pointer::drag_distance) {
    pointer.dragged = true;
    pointer.dragged_sideways = std::abs(travel.x) > std::abs(travel.y);
  }
}

void Input::press(Pointer& pointer, Vec2 points) const {
  const Vec2 position = points * options_.units_per_point;
  pointer = {.position = position, .pressed_at = position, .down = true, .pressed = true};
}

void Input::apply(const platform::MouseMoved& event) {
  move(mouse_, event.position);
  if (mouse_.delta != Vec2{}) device_ = Device::mouse;
}

void Input::apply(const platform::MouseButtonChanged& event) {
  move(mouse_, event.position);
  set_control(control_name(event.button), event.down, Device::mouse);
  if (event.button != platform::MouseButton::left) return;
  if (event.down) return press(mouse_, event.position);
  mouse_.released = took_release_ = std::exchange(mouse_.down, false);
  mouse_.tapped = mouse_.released && !mouse_.dragged;
}

void Input::apply(const platform::WheelTurned& event) {
  device_ = Device::mouse;
  if (event.pinch) {
    wheel_pinch_ *= std::exp(-event.delta.y * pinch_per_wheel_point);
  } else {
    wheel_ += event.delta;
  }
}

void Input::apply(const platform::TouchChanged& event) {
  device_ = Device::touch;
  if (event.phase == Phase::began) {
    Pointer& finger = fingers_.emplace_back();
    press(finger, event.position);
    finger.finger = event.finger;
    finger.began_seconds = event.seconds;
    for (Pointer& each : fingers_) each.shared |= fingers_.size() > 1;
    return;
  }
  const auto finger = std::ranges::find(fingers_, event.finger, &Pointer::finger);
  if (finger == fingers_.end()) return;
  move(*finger, event.position);
  if (event.phase == Phase::moved) return;
  const bool brief = event.seconds - finger->began_seconds < Pointer::long_press_seconds;
  finger->down = false;
  finger->released = took_release_ = true;
  finger->tapped = event.phase == Phase::ended && brief && !finger->dragged && !finger->shared;
}

void Input::apply(const platform::KeyChanged& event) {
  if (event.down) keystroke_ = {event.code, event.control};
  if (changes_a_control(event)) set_control(event.code, event.down, Device::keyboard);
}

void Input::apply(const platform::TextEntered& event) {
  typed_ += event.text;
  composing_.clear();
}

void Input::apply(const platform::TextFilled& event) { filled_.push_back(event); }

void Input::apply(const platform::TextComposed& event) { composing_ = event.text; }

void Input::apply(const platform::PadButtonChanged& event) {
  set_control(control_name(event.button), event.down, Device::gamepad);
}

void Input::apply(const platform::PadSticksMoved& event) {
  sticks_ = event;
  if (left_stick() != Vec2{} || right_stick() != Vec2{}) device_ = Device::gamepad;
}

void Input::apply(const platform::FocusLost& /*event*/) {
  lost_focus_ = true;
  held_.clear();
  fingers_.clear();
  sticks_ = {};
  composing_.clear();
  mouse_.down = first_finger_.down = false;
}

}  // namespace qm::ui
