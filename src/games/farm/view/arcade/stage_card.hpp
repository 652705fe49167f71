#pragma once

#include "games/farm/rules/arcade_record.hpp"
#include "games/farm/view/day/briefing.hpp"

namespace qm::farm {

inline constexpr float low_stage_card = 152;
inline constexpr float tall_stage_card = 528;

gfx::Art mission_icon(const Mission& mission);
// Its twists or, where it has none, how its boss is fought.
std::vector<Note> stage_notes(const ui::Ui& ui, const Stage& stage);

// What a stage asks, and the button that plays it. True when that is pressed.
bool stage_card(ui::Ui& ui, Rect area, const Stage& stage, const ArcadeRecord& record);
// Its mission, the time allowed for each star, and its twists, cut from the top of a column.
void describe_stage(ui::Ui& ui, Rect& column, const Stage& stage);

}  // namespace qm::farm
