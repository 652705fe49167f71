#pragma once

#include "games/shooter/view/preferences.hpp"
#include "lab/screens/rig.hpp"

namespace qm::lab {

// Ten pigs in ten skins, from `first_skin` on, running and firing on the arena with every one in view.
// From past the last skin, each wears seven of the Brechó's pieces.
void open_parade(Rig& rig, int first_skin, shooter::Looks looks = shooter::Looks::high);

}  // namespace qm::lab
