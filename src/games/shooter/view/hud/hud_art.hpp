#pragma once

#include "gfx/art.hpp"

// The shooter's flat pictures: about 100 units square, with the origin in the middle.
namespace qm::shooter::art {

extern const gfx::Art cup;
extern const gfx::Art smoke;
extern const gfx::Art stake;
extern const gfx::Art heart;
extern const gfx::Art bacon;
// A snout in a ring of sights: a shot to the head.
extern const gfx::Art snout;
extern const gfx::Art wall;
extern const gfx::Art crown;
extern const gfx::Art rosette;
extern const gfx::Art shield;
extern const gfx::Art dice;
extern const gfx::Art compass;
extern const gfx::Art phone;

extern const gfx::Art trigger;
extern const gfx::Art sights;
extern const gfx::Art jump;
extern const gfx::Art crouch;
extern const gfx::Art reload;
extern const gfx::Art swap;

// White, and clear in the middle, to be tinted and stretched over the screen.
extern const gfx::Art vignette;
extern const gfx::Art egg_splat;

}  // namespace qm::shooter::art
