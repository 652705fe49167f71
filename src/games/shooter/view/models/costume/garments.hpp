#pragma once

#include "games/shooter/view/models/costume/blocks.hpp"
#include "games/shooter/view/models/skins.hpp"

// The catalogue's drawers.
namespace qm::shooter::models {

// For the head and the face.
std::span<const Garment> headwear();
// For the neck, the body and the waist.
std::span<const Garment> bodywear();
// For the hands and the feet.
std::span<const Garment> limbwear();
// The Brechó's pieces, likewise.
std::span<const Garment> shop_headwear();
std::span<const Garment> shop_bodywear();
std::span<const Garment> shop_limbwear();
// What only its costumes have.
std::span<const Garment> fancy_dress();

std::span<const Skin> skin_table();
// The Brechó's costumes, and its pieces in their colours, each in the shop's order.
std::span<const Skin> costume_table();
std::span<const Worn> piece_table();

// Cuts curves as finely as keeps the model within so many triangles, however much he has put on.
void build_within(gfx::MeshKit& kit, int most_triangles, void (*build)(gfx::MeshKit&, const Skin&),
                  const Skin& skin);

// Builds it in the kit's present frame.
void put_on(gfx::MeshKit& kit, const Worn& worn);
// Bare or gloved.
gfx::Finish palm_of(const Skin& skin);
// A bare right foot.
void add_hoof(gfx::MeshKit& kit);

}  // namespace qm::shooter::models
