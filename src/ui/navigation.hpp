#pragma once

#include <optional>
#include <span>

#include "core/geometry.hpp"

namespace qm::ui {

class Input;

// What keys and gamepads ask of menus. These controls are fixed, so that no rebinding can lock a player out.
enum class Step { none, up, down, left, right, next, previous, confirm, back, next_tab, previous_tab };

// Reads a frame's step, and repeats a direction while it is held.
class StepReader {
 public:
  Step read(const Input& input, float seconds);

 private:
  Step held_ = Step::none;
  float until_repeat_ = 0;
};

// The candidate that a directional step from `from` most plainly leads to.
std::optional<std::size_t> neighbour(Rect from, Step step, std::span<const Rect> candidates);

}  // namespace qm::ui
