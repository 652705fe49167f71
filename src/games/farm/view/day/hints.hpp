#pragma once

#include <string>

#include "games/farm/rules/career.hpp"
#include "ui/ui.hpp"

namespace qm::farm {

// How to move and how to stomp, on the device in use.
std::string moving_instructions(ui::Ui& ui);
std::string stomping_instructions(ui::Ui& ui);

// For a day that waits for a press.
std::string starting_instructions(ui::Ui& ui);

// For someone who has come to Arcade or the daily challenge without learning from the story.
std::string newcomer_hint(ui::Ui& ui, const Career& career, const DayState& day);
// The one thing that Grandpa has to say now, or nothing. Each hint stops once the player has done it.
std::string day_hint(ui::Ui& ui, const StoryState& story, const DayState& day);

}  // namespace qm::farm
