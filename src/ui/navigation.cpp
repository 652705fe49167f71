#include "ui/navigation.hpp"

#include <algorithm>
#include <limits>

#include "ui/input.hpp"

namespace qm::ui {
namespace {

constexpr float first_repeat_seconds = 0.4f;
constexpr float repeat_seconds = 0.1f;
constexpr float stick_threshold = 0.45f;

constexpr std::pair<std::string_view, Step> menu_controls[] = {
    {"ArrowUp", Step::up},
    {"PadUp", Step::up},
    {"ArrowDown", Step::down},
    {"PadDown", Step::down},
    {"ArrowLeft", Step::left},
    {"PadLeft", Step::left},
    {"ArrowRight", Step::right},
    {"PadRight", Step::right},
    {"Tab", Step::next},
    {"Enter", Step::confirm},
    {"NumpadEnter", Step::confirm},
    {"Space", Step::confirm},
    {"PadSouth", Step::confirm},
    {"Escape", Step::back},
    {"PadEast", Step::back},
    {"KeyE", Step::next_tab},
    {"PadRightBumper", Step::next_tab},
    {"KeyQ", Step::previous_tab},
    {"PadLeftBumper", Step::previous_tab},
};

bool is_direction(Step step) { return step >= Step::up && step <= Step::right; }

Step stick_direction(Vec2 stick) {
  if (length(stick) < stick_threshold) return Step::none;
  if (std::abs(stick.x) > std::abs(stick.y)) return stick.x > 0 ? Step::right : Step::left;
  return stick.y > 0 ? Step::down : Step::up;
}

// Turned so that the step points right.
Rect facing_right(Rect area, Step step) {
  if (step == Step::up || step == Step::down) area = {area.y, area.x, area.h, area.w};
  if (step == Step::up || step == Step::left) area.x = -area.right();
  return area;
}

}  // namespace

Step StepReader::read(const Input& input, float seconds) {
  Step pressed = Step::none;
  Step held = stick_direction(input.left_stick());
  if (held != held_) pressed = held;
  for (const auto& [control, step] : menu_controls) {
    if (control == input.pressed()) pressed = step;
    if (is_direction(step) && input.held(control)) held = step;
  }
  held_ = held;
  if (pressed == Step::next && (input.held("ShiftLeft") || input.held("ShiftRight")))
    pressed = Step::previous;
  if (pressed != Step::none || held == Step::none) {
    until_repeat_ = first_repeat_seconds;
    return pressed;
  }
  until_repeat_ -= seconds;
  if (until_repeat_ > 0) return Step::none;
  until_repeat_ = repeat_seconds;
  return held;
}

std::optional<std::size_t> neighbour(Rect from, Step step, std::span<const Rect> candidates) {
  if (!is_direction(step)) return std::nullopt;
  from = facing_right(from, step);
  const auto lies_ahead = [from](Rect to) {
    return to.centre().x > from.centre().x && to.x >= from.right() - std::min(from.w, to.w) / 2;
  };
  // A step along a row of buttons keeps to it, however far apart they are.
  const bool in_a_row =
      (step == Step::left || step == Step::right) && std::ranges::any_of(candidates, [&](Rect to) {
        return std::abs(to.y - from.y) + std::abs(to.h - from.h) < 0.5f && lies_ahead(facing_right(to, step));
      });
  std::optional<std::size_t> best;
  float best_cost = std::numeric_limits<float>::max();
  for (std::size_t i = 0; i < candidates.size(); ++i) {
    const Rect to = facing_right(candidates[i], step);
    const float ahead = std::max(0.f, to.x - from.right());
    const float aside = std::max({0.f, to.y - from.bottom(), from.y - to.bottom()});
    if (!lies_ahead(to) || (in_a_row && aside > 0)) continue;
    // However close, a sliver of the next row must not win over the next control in this one.
    const float detour = aside > 0 ? 10 + 2.5f * aside : 0;
    const float cost = ahead + detour + 0.1f * std::abs(to.centre().y - from.centre().y);
    if (cost < best_cost) {
      best_cost = cost;
      best = i;
    }
  }
  return best;
}

}  // namespace qm::ui
