#pragma once

#include <string>

#include "games/farm/rules/daily.hpp"
#include "gfx/art.hpp"
#include "ui/ui.hpp"

// A medal is 1 for bronze, 2 for silver and 3 for gold.
namespace qm::farm {

// Empty for 0.
gfx::Art medal_icon(int medal);
std::string medal_name(const ui::Translator& tr, int medal);
// The score for each, with a tick on those that `best` has earned.
void draw_medal_scores(ui::Ui& ui, Rect area, const Challenge& challenge, double best);

}  // namespace qm::farm
