#pragma once

#include "games/shooter/rules/objective.hpp"
#include "gfx/scene/mesh_kit.hpp"

// What the modes bring into the world.
namespace qm::shooter {

// The barbecue's gas cylinder, standing on the origin.
gfx::Model bomb_model();
// Of radius 1, lying on the floor. It takes a dye.
gfx::Model ring_model();
// A site's, 1 high, lying on the floor with its top to the north.
gfx::Model letter_model(int site);
// Round the origin.
gfx::Model power_model(Power power);
// Worn over any skin, in the frame of a pig's trunk.
gfx::Model bib_model(Team team);

namespace models {

// Carved and lit, of radius 1.
void add_lantern_gourd(gfx::MeshKit& kit, const gfx::Transform& frame);

}  // namespace models

}  // namespace qm::shooter
