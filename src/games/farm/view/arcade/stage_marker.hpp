#pragma once

#include "games/farm/rules/arcade_record.hpp"
#include "ui/ui.hpp"

namespace qm::farm {

float marker_radius(int stage);
// A stage as it stands on the path: its number, its stars, and its boss or its twist.
void draw_stage_marker(ui::Ui& ui, Vec2 centre, int stage, const ArcadeRecord& record,
                       const ui::Interaction& state);

}  // namespace qm::farm
