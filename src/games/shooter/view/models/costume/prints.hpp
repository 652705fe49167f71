#pragma once

#include "games/shooter/view/models/skins.hpp"

namespace qm::shooter::models {

// The skin's weave on its shirt, from this height up.
void add_shirt_print(gfx::MeshKit& kit, const Skin& skin, float lowest);
// The same on a sleeve, between two distances from the wrist.
void add_sleeve_print(gfx::MeshKit& kit, const Skin& skin, float from, float to);
// Round the middle of the head.
void add_face_paint(gfx::MeshKit& kit, const Skin& skin);

}  // namespace qm::shooter::models
