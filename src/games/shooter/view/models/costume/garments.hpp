#pragma once

#include "games/shooter/view/models/costume/tailoring.hpp"
#include "games/shooter/view/models/skins.hpp"

// The catalogue's three drawers.
namespace qm::shooter::models {

// For the head and the face.
std::span<const Garment> headwear();
// For the neck, the body and the waist.
std::span<const Garment> bodywear();
// For the hands and the feet.
std::span<const Garment> limbwear();

// Builds it in the kit's present frame.
void put_on(gfx::MeshKit& kit, const Worn& worn);
// Bare or gloved.
gfx::Finish palm_of(const Skin& skin);
// A bare right foot.
void add_hoof(gfx::MeshKit& kit);

}  // namespace qm::shooter::models
