#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "gfx/canvas.hpp"
#include "ui/input.hpp"
#include "ui/navigation.hpp"
#include "ui/settings.hpp"
#include "ui/theme.hpp"
#include "ui/translator.hpp"

namespace qm::audio {
class Mixer;
struct Effect;
}  // namespace qm::audio

namespace qm::ui {

// How a control stands this frame.
struct Interaction {
  bool hovered = false;
  // A press began on it and has not ended.
  bool held = false;
  bool activated = false;
  // It has the focus, and keys or a gamepad are in use, so it should show it.
  bool focused = false;
  // Hover or focus, and the press, eased from 0 to 1.
  float lit = 0;
  float sunk = 0;
  // How long the player has been dwelling on it, by hover, focus or a held finger.
  float dwell_seconds = 0;
};

struct ControlOptions {
  // Has the focus until the player moves it: the screen's obvious next action.
  bool preferred = false;
  // Never the first to have the focus, unless nothing else can.
  bool last_resort = false;
  bool focusable = true;
  // It lies on something that pans, so a mouse that drags does not click it.
  bool pans = false;
  // It can be pointed at and focused, but never activated, so it makes no sound.
  bool passive = false;
};

// A control as it was last drawn, in the screen's units.
struct Control {
  std::string id;
  Rect area;
  Rect clip;
  ControlOptions options;

  Rect visible() const { return area.intersection(clip); }
};

// What a gamepad is typing into a text field, through keys on the screen.
struct Keying {
  std::string text;
  std::size_t max_length = 0;
  // The first key replaces the text.
  bool selected = false;
  // The field says so each frame, so that the keys leave when it does.
  bool wanted = true;
};

// Where a step leads.
// From inside something that scrolls or pans, its own controls come first, hidden or not. Any other
// control counts only as far as it can be seen.
std::optional<std::size_t> control_toward(Step step, const Control& from,
                                          std::span<const Control* const> controls, Rect screen);

// The interface's state between frames, and all that a screen needs to draw one. Widgets are
// immediate: each frame a screen calls a function that both draws the widget and says what happened to it.
//
// Every screen and dialog begins a layer, and only the last layer of a frame takes input.
class Ui {
 public:
  Ui(platform::Platform& host, Settings& chosen, audio::Mixer& sound);

  void begin_frame(double real_seconds);
  gfx::FrameStats end_frame();

  platform::Platform& platform;
  Settings& settings;
  audio::Mixer& mixer;
  gfx::Canvas canvas;
  Input input;
  Translator tr;
  Theme theme;
  std::optional<Keying> keying;

  // This frame's length, capped so that a stall is skipped and not caught up with.
  float seconds() const { return seconds_; }
  // A clock for decoration that sways and pulses. It stands still under reduced motion.
  float sway_time() const { return static_cast<float>(sway_time_); }
  // 1, or 0 under reduced motion: multiply slides, bounces and shakes by it.
  float motion() const { return reduced_motion_ ? 0 : 1; }
  float text_scale() const { return settings.large_text ? 1.25f : 1; }
  float units_per_point() const { return units_per_point_; }
  Rect screen() const { return canvas.screen(); }
  // The part of it that a phone's keyboard leaves in sight.
  Rect above_keyboard() const;
  // Short of height, as a phone on its side is.
  bool low() const { return screen().h < 500; }
  // Too narrow for columns side by side, as an upright phone is.
  bool upright() const { return screen().w < screen().h * 1.1f; }

  void begin_layer(std::string_view id);
  // Whether the layer being drawn takes input.
  bool active() const { return !layer_.empty() && layer_ == top_layer_; }
  float layer_age() const;
  // For a layer that may come up while the player is hammering a button: it takes no press until there
  // has been a lull. Any layer ignores the second half of the double click that opened it.
  void wait_for_lull();
  // The last press was long enough ago that the next is taken as meant.
  bool in_lull() const;
  const std::string& top_layer() const { return top_layer_; }

  // Ids are unique within a layer, and stay the same from frame to frame.
  Interaction interact(std::string_view id, Rect area, const ControlOptions& options = {});
  bool hovering(Rect area) const;
  // Whether the press in progress, or just ended, began in this area.
  bool pressed_within(Rect area) const;
  // Whether the press in progress, or just ended, began on a control.
  bool press_is_taken() const { return !pressed_control_.empty(); }
  void set_focus(std::string_view id);
  std::string_view focus() const;
  // Asks whatever scrolls or pans to bring the control into view. Moving the focus does so too.
  void reveal(std::string_view id) { to_reveal_ = id; }
  // That control as last drawn, on the following frame.
  const Control* revealed() const;

  // Each of these is true for one caller at most, and only in the active layer.
  bool take(Step step);
  bool take(const Action& action);
  bool take_control(std::string_view control);
  bool held(const Action& action) const;
  // Keeps this frame's press from everything drawn later.
  void take_all_input();
  // The same, and a pointer's press activates nothing when it is released.
  void drop_press();

  // A number that a widget keeps from frame to frame, for as long as it is drawn.
  float& remembered(std::string_view id, std::string_view what, float initial = 0);
  // Follows the target smoothly, starting at it.
  float eased(std::string_view id, std::string_view what, float target, float rate = 18);

  // A game that waits for its player calls this on each frame in which only decoration moves. Once the
  // player has been still for a while, the decoration comes to rest and frames are skipped.
  void allow_rest() { may_rest_ = true; }
  // Something has happened that the screen may have to show.
  void wake() { quiet_seconds_ = 0; }
  bool resting() const;

  void play(const audio::Effect& effect);
  void show_tooltip(Rect area, std::string text);
  void request_text_entry(platform::TextEntry entry);
  bool typing() const { return typing_; }
  void note_clipped(std::string_view text) { clipped_texts_.emplace_back(text); }

  // About the last whole frame, for tests and the lab.
  const std::vector<Control>& controls() const { return last_controls_; }
  const std::vector<std::string>& clipped_texts() const { return clipped_texts_; }

 private:
  struct Layer {
    float age = 0;
    std::string focus;
    bool drawn = true;
    bool had_lull = false;
  };
  struct Memory {
    float value = 0;
    bool used = true;
  };
  struct Tooltip {
    Rect area;
    std::string text;
  };

  Rect visible_part(Rect area) const { return canvas.to_screen(area).intersection(canvas.clip_on_screen()); }
  std::string control_at(Vec2 point) const;
  void begin_press();
  void move_focus(Layer& layer);

  float seconds_ = 0;
  double sway_time_ = 0;
  bool reduced_motion_ = false;
  bool may_rest_ = false;
  float quiet_seconds_ = 0;
  float units_per_point_ = 1;
  StepReader step_reader_;
  Step step_ = Step::none;
  bool press_taken_ = false;
  bool settling_ = false;
  std::string layer_;
  std::string top_layer_;
  std::map<std::string, Layer, std::less<>> layers_;
  std::vector<Control> controls_;
  std::vector<Control> last_controls_;
  std::string hovered_control_;
  std::string pressed_control_;
  std::string pressed_layer_;
  std::string to_reveal_;
  std::string revealed_;
  float since_press_ = 1;
  Vec2 last_press_;
  std::string last_press_layer_;
  bool pressing_ = false;
  std::map<std::uint64_t, Memory> memory_;
  std::optional<Tooltip> tooltip_;
  std::optional<platform::TextEntry> text_entry_;
  bool typing_ = false;
  std::vector<std::string> clipped_texts_;
};

// Points to a unit: at least 1 on small screens, where controls are already as small as a finger allows,
// and never so much that less than a 360 by 640 phone's worth of units remains.
float interface_scale(Vec2 points, float interface_size);

}  // namespace qm::ui
