#pragma once

#include "gfx/art.hpp"
#include "gfx/canvas.hpp"
#include "gfx/scene/mesh_kit.hpp"

namespace qm::shooter::wardrobe_art {

extern const gfx::Art shirt;
extern const gfx::Art notes;
extern const gfx::Art hat;
extern const gfx::Art backpack;
// Beside the name of someone who is signed in.
extern const gfx::Art seal;

// Curtains, bunting and a spotlight on `stage`, over the whole screen. The boards begin at `floor`.
void draw_fitting_room(gfx::Canvas& canvas, Rect stage, float floor);
// Its top is at the origin.
gfx::Model turntable();

}  // namespace qm::shooter::wardrobe_art
