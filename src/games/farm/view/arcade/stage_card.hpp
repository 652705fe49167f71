#pragma once

#include "games/farm/rules/arcade_record.hpp"
#include "gfx/art.hpp"
#include "ui/ui.hpp"

namespace qm::farm {

inline constexpr float low_stage_card = 152;
inline constexpr float tall_stage_card = 520;

gfx::Art mission_icon(const Mission& mission);

// What a stage asks, and the button that plays it. True when that is pressed.
bool stage_card(ui::Ui& ui, Rect area, const Stage& stage, const ArcadeRecord& record);
// Its mission, the time allowed for each star, and its twists, cut from the top of a column.
void describe_stage(ui::Ui& ui, Rect& column, const Stage& stage);

}  // namespace qm::farm
