#pragma once

#include "ui/ui.hpp"

namespace qm::farm {

// The farm as its booth shows it: a hoe working its way along a row of weeds, for ever.
void draw_farm_miniature(ui::Ui& ui, Rect area);

}  // namespace qm::farm
