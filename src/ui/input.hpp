#pragma once

#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "platform/event.hpp"
#include "ui/spike_filter.hpp"

namespace qm::ui {

enum class Device { mouse, keyboard, touch, gamepad };

// The mouse's left button or a finger, over one frame. Positions are in the canvas's units.
struct Pointer {
  // A press that has travelled further than this is a drag.
  static constexpr float drag_distance = 8;
  static constexpr float long_press_seconds = 0.5f;

  std::int64_t finger = 0;
  Vec2 position;
  Vec2 delta;
  Vec2 pressed_at;
  bool down = false;
  // Both may be true within one frame.
  bool pressed = false;
  bool released = false;
  // Released without having been dragged, held long, joined by another finger or cancelled.
  bool tapped = false;
  bool dragged = false;
  // Which way the drag set out.
  bool dragged_sideways = false;
  bool shared = false;

  double began_seconds = 0;
};

// A key pressed during text entry, repeats included.
struct Keystroke {
  std::string code;
  bool control = false;
};

// Turns the platform's events into the state of one frame. A frame takes at most one press, and the
// rest wait their turn, so that a slow frame never swallows or reorders quick input.
class Input {
 public:
  struct Options {
    float units_per_point = 1;
    float dead_zone = 0.2f;
    // Leaves presses waiting, while the interface catches up with the last one.
    bool hold_presses = false;
  };

  explicit Input(Device first_device = Device::mouse) : device_(first_device) {}

  void push(const platform::Event& event);
  void begin_frame(const Options& options);

  Device device() const { return device_; }
  // Nothing is waiting, held or pushed.
  bool idle() const;
  bool lost_focus() const { return lost_focus_; }

  // The first finger while touch is in use, else the mouse.
  const Pointer& pointer() const { return device_ == Device::touch ? first_finger_ : mouse_; }
  const Pointer& mouse() const { return mouse_; }
  // False until the mouse has been somewhere.
  bool mouse_seen() const { return mouse_.position != Vec2{}; }
  // In order of arrival, with those lifted during this frame.
  const std::vector<Pointer>& fingers() const { return fingers_; }
  // How far a locked mouse has moved, in its own counts. It never waits behind a press.
  Vec2 turn() const { return turn_; }
  Vec2 wheel() const { return wheel_; }
  // How much a touchpad's pinch magnifies this frame; 1 for none.
  float wheel_pinch() const { return wheel_pinch_; }

  bool held(std::string_view control) const;
  // Without waiting its turn: down now, or pressed since the last frame. For games where chords must not lag.
  bool held_now(std::string_view control) const;
  // The control pressed during this frame, or nothing.
  std::string_view pressed() const { return pressed_; }
  // Past the dead zone and rescaled, so that they run smoothly from 0 to 1.
  Vec2 left_stick() const { return without_dead_zone(sticks_.left); }
  Vec2 right_stick() const { return without_dead_zone(sticks_.right); }

  const std::string& typed() const { return typed_; }
  const std::vector<platform::TextFilled>& filled() const { return filled_; }
  const std::string& composing() const { return composing_; }
  const std::optional<Keystroke>& keystroke() const { return keystroke_; }

 private:
  void note_arrival(const platform::Event& event);
  bool must_wait(const platform::Event& event) const;
  Vec2 without_dead_zone(Vec2 stick) const;
  void set_control(std::string_view control, bool down, Device device);
  void move(Pointer& pointer, Vec2 points) const;
  void press(Pointer& pointer, Vec2 points) const;

  void apply(const platform::MouseMoved& event);
  void apply(const platform::MouseButtonChanged& event);
  void apply(const platform::WheelTurned& event);
  void apply(const platform::TouchChanged& event);
  void apply(const platform::KeyChanged& event);
  void apply(const platform::TextEntered& event);
  void apply(const platform::TextFilled& event);
  void apply(const platform::TextComposed& event);
  void apply(const platform::PadButtonChanged& event);
  void apply(const platform::PadSticksMoved& event);
  void apply(const platform::FocusLost& event);

  std::deque<platform::Event> waiting_;
  Options options_;
  Device device_;
  bool took_press_ = false;
  bool took_release_ = false;
  bool lost_focus_ = false;
  Pointer mouse_;
  Pointer first_finger_;
  std::vector<Pointer> fingers_;
  SpikeFilter spike_filter_;
  Vec2 next_turn_;
  Vec2 turn_;
  Vec2 wheel_;
  float wheel_pinch_ = 1;
  std::vector<std::string> held_;
  std::vector<std::string> down_on_arrival_;
  std::vector<std::string> next_presses_;
  std::vector<std::string> presses_;
  std::string pressed_;
  platform::PadSticksMoved sticks_;
  std::string typed_;
  std::vector<platform::TextFilled> filled_;
  std::string composing_;
  std::optional<Keystroke> keystroke_;
};

}  // namespace qm::ui
