#pragma once

#include "gfx/art.hpp"

// The farm's small things. Unless a comment says otherwise, each fills a square of 100 units with the
// origin in the middle, like an icon.
namespace qm::farm::art {

// Variants 0 to 2, in rising worth: a round gold coin, an eight-sided one with a star, and one with a ruby.
// On the board they look right 20, 24 and 28 board units across.
extern const gfx::Art coin;

extern const gfx::Art rare_seed;

// Variants 0 to 2: plain, steel, gold. The origin is the end of the handle, which stands straight up and
// is 100 long; the blade hangs to the right, so a clockwise swing leads with its edge at (33, -66).
extern const gfx::Art hoe;
// The blade alone, in the same variants, with the origin where the handle passes through it.
extern const gfx::Art hoe_head;

// About 90 long and 90 tall, toe to the right; the origin is the middle of the sole.
extern const gfx::Art boot;
// Seen from above, toe up, in white for tinting.
extern const gfx::Art boot_print;

// A heart.
extern const gfx::Art stamina;
extern const gfx::Art coffee_cup;
extern const gfx::Art sprout;
extern const gfx::Art sun;
// A flag on a tilled mound.
extern const gfx::Art field_flag;
extern const gfx::Art trophy;
// Variants 0 to 2: a round bronze with one pip, a six-sided silver with two, a gold sunburst with a star.
extern const gfx::Art medal;
// Both are white with no outline, for tinting.
extern const gfx::Art spark;
extern const gfx::Art dust_puff;
extern const gfx::Art wax_seal;

}  // namespace qm::farm::art
