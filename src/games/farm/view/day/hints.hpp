#pragma once

#include <string>

#include "games/farm/rules/day_state.hpp"
#include "games/farm/rules/story_state.hpp"
#include "ui/ui.hpp"

namespace qm::farm {

// How to move and how to stomp, on the device in use.
std::string moving_instructions(ui::Ui& ui);
std::string stomping_instructions(ui::Ui& ui);

// The one thing that Grandpa has to say now, or nothing. Each hint stops once the player has done it.
std::string day_hint(ui::Ui& ui, const StoryState& story, const DayState& day);

}  // namespace qm::farm
