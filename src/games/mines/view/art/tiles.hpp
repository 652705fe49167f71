#pragma once

#include "gfx/art.hpp"

// What a cell is made of. A cell is 100 units square with the origin in its middle, and is shown from
// 6 to 110 pixels wide.
namespace qm::mines::art {

// Even variants are the lighter squares of a chequer, and odd ones the darker. Those below
// `plain_variants` are bare; the rest have a quiet detail, such as a daisy or a pebble.
inline constexpr int tile_variants = 16;
inline constexpr int plain_variants = 6;

// A raised block of turf, which all but fills the cell.
extern const gfx::Art sod;
// The flat ground under it. Details keep to the corners, clear of the number.
extern const gfx::Art dug;

// A swallow-tailed pennant of the fair on a stick, planted at the origin, which is 32 units below the
// middle of its cell. Two variants flutter.
extern const gfx::Art flag;
// Goes over a flag that was wrong.
extern const gfx::Art cross;
// A chalk mark on the turf: dig here first.
extern const gfx::Art start_mark;
// A scorched hole, a little wider than its cell.
extern const gfx::Art crater;

// These stand in the cells that a shape leaves out. Each has four variants.
extern const gfx::Art maize;
// Lies on water: a lily pad, a ripple, a duck, reeds.
extern const gfx::Art pond_life;

// Debris, about 30 units across, in three variants each.
extern const gfx::Art clod;
extern const gfx::Art grass_blade;
// White, to be tinted.
extern const gfx::Art confetti;

}  // namespace qm::mines::art
