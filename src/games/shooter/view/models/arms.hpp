#pragma once

#include "games/shooter/view/models/hold.hpp"
#include "games/shooter/view/models/skins.hpp"

namespace qm::shooter::models {

// Both of the player's own trotters and forearms, in the skin's sleeves.
gfx::Model arms_model(const Skin& skin);
std::array<gfx::Transform, 4> pose_arms(const Hold& hold);

}  // namespace qm::shooter::models
