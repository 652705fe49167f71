#pragma once

#include "gfx/art.hpp"

// For buttons: 100 units square about the origin, and clear at 24 to 36 pixels.
namespace qm::mines::icons {

extern const gfx::Art spade;
extern const gfx::Art flag;
extern const gfx::Art bulb;
extern const gfx::Art stopwatch;
extern const gfx::Art trophy;
extern const gfx::Art calendar;
// A plot of turf: choose a board.
extern const gfx::Art plot;
// A circling arrow.
extern const gfx::Art again;
// A strip of film.
extern const gfx::Art film;
// A magnifying glass over a per cent sign.
extern const gfx::Art odds;
extern const gfx::Art book;
// A shield with a tick: no guess is needed.
extern const gfx::Art shield;
// A die: a guess may be needed.
extern const gfx::Art die;
// Three bars.
extern const gfx::Art menu;

}  // namespace qm::mines::icons
