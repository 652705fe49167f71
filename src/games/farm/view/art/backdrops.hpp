#pragma once

#include "games/farm/view/art/field_look.hpp"
#include "gfx/art.hpp"

// Opaque pictures from (0, 0) to `size`, of any shape.
namespace qm::farm::art {

// The inside of the shed: busy at the edges and calm in the middle, where the tree and the panels go.
void paint_shed(Painter& painter, Vec2 size);

// The cleared farm at sunset. Its subject is in the upper 55%, since a panel covers the rest.
void paint_ending(Painter& painter, Vec2 size);

// The farm in small, for its booth: 320 by 182 from its top left corner, with a bed of soil from 128 down.
extern const gfx::Art farm_postcard;
// Of the same size: any field, with its middle left free; and the Arcade's path, winding into the distance.
gfx::Art field_postcard(FieldLook look);
gfx::Art trail_postcard(FieldLook look);

}  // namespace qm::farm::art
