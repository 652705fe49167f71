#pragma once

#include "fair/hub/hub_layout.hpp"
#include "gfx/canvas.hpp"

// All that moves at the fair. Each picture follows from the time alone, so a clock that stands still, as it
// does under reduced motion, stills the lot.
namespace qm::fair {

void draw_fireworks(gfx::Canvas& canvas, const HubLayout& layout, float time, int tickets);
// What stands behind the booths: stars, the Ferris wheel, the garlands and the sign, which is in the language
// at that place in the catalogues.
void draw_skyline(gfx::Canvas& canvas, const HubLayout& layout, float time, int tickets, int language);
// What stands in front of them: the bonfire, the cart and the people.
void draw_yard(gfx::Canvas& canvas, const HubLayout& layout, float time, int tickets);

// `number` is its place on its string, which sets its colour and when it twinkles.
void draw_bulb(gfx::Canvas& canvas, Spot socket, int number, float time);

}  // namespace qm::fair
