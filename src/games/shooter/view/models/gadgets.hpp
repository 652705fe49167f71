#pragma once

#include "gfx/scene/mesh_kit.hpp"

// What killstreaks are called and steered with. Both face +Z, toward whoever holds them.
namespace qm::shooter::models {

// A trotter closes round the origin.
gfx::Model walkie_talkie_model();
// The origin is under the middle of its keyboard.
gfx::Model laptop_model();

}  // namespace qm::shooter::models
