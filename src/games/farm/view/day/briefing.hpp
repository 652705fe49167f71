#pragma once

#include <span>
#include <string>

#include "games/farm/rules/twists.hpp"
#include "games/farm/view/day/day_layout.hpp"
#include "gfx/art.hpp"

namespace qm::farm {

// What to read before the clock starts.
struct Briefing {
  gfx::Art icon;
  std::string title;
  std::string task;
  std::span<const Twist* const> twists;
};

// Over the board. Call it on every frame: it fades out once `wanted` is false.
void draw_briefing(ui::Ui& ui, const DayLayout& layout, const Briefing& briefing, bool wanted);

inline constexpr float twist_height = 52;
void draw_twist(ui::Ui& ui, Rect area, const Twist& twist);

}  // namespace qm::farm
