#pragma once

#include "games/shooter/rules/weapons.hpp"
#include "ui/ui.hpp"

namespace qm::shooter {

// The view through a weapon's own scope. `cone` is how far a shot may stray, in the canvas's units.
void draw_scope(ui::Ui& ui, WeaponId kind, float cone);

}  // namespace qm::shooter
