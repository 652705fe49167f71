#pragma once

#include <string_view>

#include "games/farm/rules/story.hpp"
#include "ui/ui.hpp"

// Lists of figures for the pause menu. Each cuts what it needs from the top of a column.
namespace qm::farm {

void draw_equipment(ui::Ui& ui, Rect& column, std::string_view heading, const DayState& day);
void draw_story_status(ui::Ui& ui, Rect& column, const Story& story);

}  // namespace qm::farm
