#pragma once

#include "games/farm/rules/stage_run.hpp"
#include "ui/ui.hpp"

namespace qm::farm {

// How a stage is going: the task, its bar, the stars on offer and when the next is lost. Gives the middle of
// its icon, which swells with `pulse`.
Vec2 mission_card(ui::Ui& ui, Rect area, const StageRun& run, float pulse);
// "12 / 40", or a boss's health as a share, on a bar.
void mission_bar(ui::Ui& ui, Rect area, const StageRun& run);
// Marks on the stamina's bar where the second and the third star are lost.
void mark_stars(ui::Ui& ui, Rect bar, const StageRun& run);

}  // namespace qm::farm
