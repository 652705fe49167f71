#include "games/farm/view/arcade/path_scroll.hpp"

#include <utility>

#include "gfx/tween.hpp"

namespace qm::farm {
namespace {

constexpr float stick_speed = 1400;
// How far a flick carries on, in seconds of its speed.
constexpr float flick_seconds = 0.3f;
// In windows. Every strip that passes must be painted, so a longer way is jumped.
constexpr float longest_glide = 2.5f;

}  // namespace

void PathScroll::update(ui::Ui& ui, Rect window, double end) {
  const ui::Pointer& pointer = ui.input.pointer();
  if (ui.hovering(window)) target_ -= ui.input.wheel().y;
  if (ui.active()) target_ -= ui.input.right_stick().y * stick_speed * ui.seconds();
  if (pointer.pressed) speed_ = 0;
  if (ui.pressed_within(window) && pointer.dragged) {
    speed_ = gfx::approach(speed_, pointer.delta.y / std::max(ui.seconds(), 0.001f), 25, ui.seconds());
    target_ = shown_ += pointer.delta.y;
    if (pointer.released) target_ += speed_ * flick_seconds;
  }
  const double lowest = window.h / 2;
  const auto within_path = [&](double height) { return std::max(lowest, std::min(height, end - lowest)); };
  target_ = within_path(target_);
  const bool jumps = !std::exchange(settled_, true) || std::abs(target_ - shown_) > window.h * longest_glide;
  shown_ =
      jumps || ui.motion() == 0 ? target_ : within_path(gfx::approach(shown_, target_, 10, ui.seconds()));
}

}  // namespace qm::farm
