#pragma once

#include "ui/ui.hpp"

namespace qm::shooter {

// For the booth: a shooting gallery whose pigs turn to bacon. It is flat, so the hub loads no 3D.
void draw_shooter_miniature(ui::Ui& ui, Rect area);

}  // namespace qm::shooter
