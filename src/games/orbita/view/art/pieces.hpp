#pragma once

#include "gfx/art.hpp"

// The game's small things, each about 100 units square with the origin in its middle.
namespace qm::orbita::art {

// The card's centre. Variant 0 smiles, 1 blinks, 2 cheers and 3 is dark and asleep.
extern const gfx::Art sun;
// Lies on a marked cell: a brass-rimmed token of radius 44, whose middle is plain for the number.
extern const gfx::Art mark;
// A star of the constellation.
extern const gfx::Art star;
// White, to be tinted.
extern const gfx::Art twinkle;
extern const gfx::Art coin;
extern const gfx::Art hand;
extern const gfx::Art swap;
extern const gfx::Art target;
extern const gfx::Art reroll;
// Takes a ball out of the globe.
extern const gfx::Art tongs;
// The rules reference.
extern const gfx::Art book;
// The steps of a score.
extern const gfx::Art sum;
extern const gfx::Art calendar;
extern const gfx::Art seed;
extern const gfx::Art cabinet;
extern const gfx::Art logbook;
extern const gfx::Art share;
// Lies over a sleeping amulet.
extern const gfx::Art snore;
// Luzia's bust in a round frame, like a guardian's. Variant 0 smiles and 1 blinks.
extern const gfx::Art guide;
// The shop's brass automaton from the waist up, 160 units tall. Variant 1 blinks and 2 is pleased.
extern const gfx::Art shopkeeper;

}  // namespace qm::orbita::art
