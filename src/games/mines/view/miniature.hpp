#pragma once

#include "games/mines/view/art/bombs.hpp"
#include "ui/ui.hpp"

namespace qm::mines {

// For the booth: a small board that digs itself, over and over.
void draw_miniature(ui::Ui& ui, Rect area, const Bomb& bomb);

}  // namespace qm::mines
