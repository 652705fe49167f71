#pragma once

#include <cmath>

#include "ui/ui.hpp"

namespace qm::shooter {

// Counts the wheel in steps. A touchpad sends a flood of small turns, which must not spin through a list.
class WheelNotches {
 public:
  // −1, 0 or 1.
  int read(const ui::Ui& ui) {
    constexpr float least_turn = 40;
    constexpr float seconds_between = 0.09f;
    // Some systems turn the wheel sideways while Shift, which crouches, is down.
    const Vec2 wheel = ui.input.wheel();
    const float turn = std::abs(wheel.x) > std::abs(wheel.y) ? wheel.x : wheel.y;
    wait_ -= ui.seconds();
    turned_ = wait_ > 0 || !ui.active() ? 0 : turned_ * std::exp(-4 * ui.seconds()) + turn;
    if (std::abs(turned_) < least_turn) return 0;
    wait_ = seconds_between;
    return std::exchange(turned_, 0) > 0 ? 1 : -1;
  }

 private:
  float turned_ = 0;
  float wait_ = 0;
};

}  // namespace qm::shooter
