#include "ui/ui.hpp"

#include <utility>

#include "audio/mixer.hpp"
#include "core/hash.hpp"
#include "gfx/tween.hpp"
#include "platform/platform.hpp"
#include "ui/sounds.hpp"
#include "ui/tooltip.hpp"

namespace qm::ui {
namespace {

constexpr float longest_frame_seconds = 0.25f;
constexpr float lull_seconds = 0.35f;
// Someone who never lets up gets through in the end.
constexpr float longest_wait_for_lull = 3;
// Wrapped, since a float that counted for hours would make motion judder.
constexpr double sway_period = 1200 * gfx::full_turn;
// Decoration slows over the last second of this.
constexpr float seconds_until_rest = 4;
constexpr Vec2 designed_size{1280, 720};
constexpr Vec2 least_size{640, 360};

}  // namespace

std::optional<std::size_t> control_toward(Step step, const Control& from,
                                          std::span<const Control* const> controls, Rect screen) {
  std::vector<Rect> siblings;
  std::vector<Rect> seen;
  for (const Control* control : controls) {
    // No step leads to where it starts, so that area stands for "not a candidate".
    siblings.push_back(control->clip == from.clip && from.clip != screen ? control->area : from.area);
    seen.push_back(control->area.overlaps(control->clip) ? control->visible() : from.area);
  }
  return neighbour(from.area, step, siblings).or_else([&] { return neighbour(from.area, step, seen); });
}

float interface_scale(Vec2 points, float interface_size) {
  const Vec2 sides{std::max(points.x, points.y), std::min(points.x, points.y)};
  const auto fitting = [sides](Vec2 units) { return std::min(sides.x / units.x, sides.y / units.y); };
  const bool small = sides.y < 600;
  const float wanted =
      std::max(1.f, fitting(designed_size)) * (small ? std::max(1.f, interface_size) : interface_size);
  return std::max(0.1f, std::min(wanted, fitting(least_size)));
}

Ui::Ui(platform::Platform& host, Settings& chosen, audio::Mixer& sound)
    : platform(host),
      settings(chosen),
      mixer(sound),
      canvas(host),
      input(host.prefers_touch() ? Device::touch : Device::mouse) {}

void Ui::begin_frame(double real_seconds) {
  seconds_ = std::clamp(static_cast<float>(real_seconds), 0.f, longest_frame_seconds);
  reduced_motion_ = settings.reduced_motion.value_or(platform.prefers_reduced_motion());
  sway_time_ =
      std::fmod(sway_time_ + seconds_ * motion() * clamp01(seconds_until_rest - quiet_seconds_), sway_period);
  const platform::Display display = platform.display();
  // A slider that rescaled the interface under the pointer would run away from it.
  if (!input.pointer().down) units_per_point_ = 1 / interface_scale(display.size, settings.interface_size);
  canvas.begin_frame(std::max(1, display.pixel_width) / std::max(1.f, display.size.x) / units_per_point_);

  input.begin_frame({units_per_point_, settings.dead_zone, std::exchange(settling_, false)});
  step_ = step_reader_.read(input, seconds_);
  // A text field owns the keyboard, all but the key that leaves it for the next control.
  if (typing_ && step_ != Step::next && step_ != Step::previous) step_ = Step::none;
  press_taken_ = false;
  begin_press();
  clipped_texts_.clear();
}

void Ui::begin_press() {
  since_press_ += seconds_;
  const Pointer& pointer = input.pointer();
  pressing_ = pointer.pressed || !input.pressed().empty();
  hovered_control_ = control_at(pointer.position);
  if (pointer.pressed || (!pointer.down && !pointer.released)) {
    pressed_control_ = pointer.pressed ? control_at(pointer.pressed_at) : "";
    pressed_layer_ = pointer.pressed ? top_layer_ : "";
  }
  if (!pointer.pressed) return;
  const bool again =
      distance(std::exchange(last_press_, pointer.pressed_at), pointer.pressed_at) < Pointer::drag_distance;
  const bool elsewhere = std::exchange(last_press_layer_, top_layer_) != top_layer_;
  if (again && elsewhere && !in_lull()) drop_press();
}

void Ui::drop_press() {
  step_ = Step::none;
  press_taken_ = true;
  if (input.pointer().pressed) pressed_layer_.clear();
}

bool Ui::resting() const { return quiet_seconds_ >= seconds_until_rest; }

bool Ui::in_lull() const { return since_press_ >= lull_seconds; }

void Ui::wait_for_lull() {
  Layer& layer = layers_[layer_];
  layer.had_lull |= (active() && in_lull()) || layer.age > longest_wait_for_lull;
  // What lies over it keeps its presses.
  if (!layer.had_lull && (active() || layer.age == 0)) drop_press();
}

gfx::FrameStats Ui::end_frame() {
  if (pressing_) since_press_ = 0;
  const bool quiet = std::exchange(may_rest_, false) && input.idle() && !text_entry_ && layer_ == top_layer_;
  quiet_seconds_ = quiet ? std::min(seconds_until_rest, quiet_seconds_ + seconds_) : 0;
  if (const auto tooltip = std::exchange(tooltip_, std::nullopt))
    draw_tooltip(*this, tooltip->area, tooltip->text);
  if (!layer_.empty()) move_focus(layers_[layer_]);
  revealed_ = std::exchange(to_reveal_, "");
  top_layer_ = std::exchange(layer_, "");
  last_controls_ = std::exchange(controls_, {});

  std::erase_if(layers_, [](const auto& entry) { return !entry.second.drawn; });
  for (auto& [id, layer] : layers_) {
    layer.age += seconds_;
    layer.drawn = false;
  }
  std::erase_if(memory_, [](const auto& entry) { return !entry.second.used; });
  for (auto& [key, memory] : memory_) memory.used = false;

  if (text_entry_ || typing_) platform.set_text_entry(text_entry_);
  typing_ = std::exchange(text_entry_, std::nullopt).has_value();
  return canvas.end_frame();
}

void Ui::begin_layer(std::string_view id) {
  layer_ = id;
  layers_[layer_].drawn = true;
  controls_.clear();
}

float Ui::layer_age() const {
  const auto layer = layers_.find(layer_);
  return layer == layers_.end() ? 0 : layer->second.age;
}

// The uppermost, as the player last saw them.
std::string Ui::control_at(Vec2 point) const {
  const auto found =
      std::find_if(last_controls_.rbegin(), last_controls_.rend(),
                   [point](const Control& control) { return control.visible().contains(point); });
  return found == last_controls_.rend() ? "" : found->id;
}

bool Ui::hovering(Rect area) const {
  return active() && input.device() == Device::mouse && visible_part(area).contains(input.pointer().position);
}

bool Ui::pressed_within(Rect area) const {
  return active() && pressed_layer_ == layer_ && visible_part(area).contains(input.pointer().pressed_at);
}

Interaction Ui::interact(std::string_view id, Rect area, const ControlOptions& options) {
  const Pointer& pointer = input.pointer();
  const bool touch = input.device() == Device::touch;
  controls_.push_back({std::string(id), canvas.to_screen(area), canvas.clip_on_screen(), options});
  const bool mine = active() && pressed_layer_ == layer_ && pressed_control_ == id;
  const bool needs_tap = touch || options.pans;

  Interaction state;
  state.hovered = hovering(area) && hovered_control_ == id && (!pointer.down || mine);
  state.held = mine && pointer.down;
  const bool has_focus = active() && focus() == id;
  state.focused = has_focus && (input.device() == Device::keyboard || input.device() == Device::gamepad);
  const bool clicked = mine && (needs_tap ? pointer.tapped : pointer.released && state.hovered);
  state.activated = !options.passive && (clicked || (has_focus && take(Step::confirm)));
  settling_ |= state.activated;

  state.lit = eased(id, "lit", state.hovered || state.focused ? 1 : 0);
  float& sunk = remembered(id, "sunk");
  const bool pushed = state.activated || (state.held && !(needs_tap && pointer.dragged));
  state.sunk = sunk = pushed ? 1 : gfx::approach(sunk, 0.f, 20, seconds_);
  float& dwell = remembered(id, "dwell");
  if (state.hovered && !options.passive && dwell == 0 && pointer.delta != Vec2{}) play(sounds::hover);
  const bool dwelling = state.hovered || state.focused || (state.held && !pointer.dragged);
  state.dwell_seconds = dwell = dwelling ? dwell + seconds_ : 0;
  return state;
}

void Ui::set_focus(std::string_view id) { layers_[layer_].focus = id; }

std::string_view Ui::focus() const {
  const auto layer = layers_.find(layer_.empty() ? top_layer_ : layer_);
  return layer == layers_.end() ? std::string_view() : layer->second.focus;
}

const Control* Ui::revealed() const {
  const auto found = std::ranges::find(last_controls_, revealed_, &Control::id);
  return active() && found != last_controls_.end() ? &*found : nullptr;
}

void Ui::move_focus(Layer& layer) {
  std::vector<const Control*> reachable;
  for (const Control& control : controls_) {
    if (control.options.focusable) reachable.push_back(&control);
  }
  if (reachable.empty()) return;

  const auto current = std::ranges::find(reachable, layer.focus, &Control::id);
  const bool pointing = input.device() == Device::mouse || input.device() == Device::touch;
  if (current == reachable.end() || (pointing && !text_entry_)) {
    const auto claim = [](const Control* control) {
      return control->options.preferred - control->options.last_resort;
    };
    layer.focus = std::ranges::max(reachable, {}, claim)->id;
    return;
  }
  if (!active()) return;
  const std::size_t at = current - reachable.begin();
  std::optional<std::size_t> next = control_toward(step_, **current, reachable, canvas.clip_on_screen());
  if (step_ == Step::next) next = (at + 1) % reachable.size();
  if (step_ == Step::previous) next = (at + reachable.size() - 1) % reachable.size();
  if (!next) return;
  layer.focus = reachable[*next]->id;
  reveal(layer.focus);
  play(sounds::hover);
}

bool Ui::take(Step step) {
  if (!active() || step_ != step) return false;
  take_all_input();
  return true;
}

bool Ui::take_control(std::string_view control) {
  if (!active() || press_taken_ || typing_ || control.empty() || input.pressed() != control) return false;
  take_all_input();
  return true;
}

bool Ui::take(const Action& action) {
  return std::ranges::any_of(settings.binding(action),
                             [this](const std::string& control) { return take_control(control); });
}

bool Ui::held(const Action& action) const {
  return active() && std::ranges::any_of(settings.binding(action), [this](const std::string& control) {
           return !control.empty() && (input.held(control) || input.pressed() == control);
         });
}

void Ui::take_all_input() {
  step_ = Step::none;
  press_taken_ = true;
  settling_ |= !input.pressed().empty();
}

float& Ui::remembered(std::string_view id, std::string_view what, float initial) {
  const std::uint64_t key = Hasher().add(layer_).add(id).add(what).value();
  Memory& memory = memory_.try_emplace(key, initial).first->second;
  memory.used = true;
  return memory.value;
}

float Ui::eased(std::string_view id, std::string_view what, float target, float rate) {
  float& value = remembered(id, what, target);
  return value = gfx::approach(value, target, rate, seconds_);
}

void Ui::play(const audio::Effect& effect) { mixer.play(effect); }

void Ui::show_tooltip(Rect area, std::string text) { tooltip_ = {canvas.to_screen(area), std::move(text)}; }

void Ui::request_text_entry(platform::TextEntry entry) {
  entry.field = canvas.to_screen(entry.field).scaled(1 / units_per_point_);
  text_entry_ = std::move(entry);
}

Rect Ui::above_keyboard() const {
  Rect area = screen();
  area.cut_bottom(platform.keyboard_height() * units_per_point_);
  return area;
}

}  // namespace qm::ui
