#pragma once

#include "games/orbita/view/art/scenery_parts.hpp"

// The country around the observatory.
namespace qm::orbita::art::scenery {

void draw_night_sky(const Brush& brush, Rect view, float horizon);
void draw_southern_cross(const Brush& brush, Vec2 centre, float scale);
// A range of hills whose tops are near `top`, filled down to the bottom of the view.
void draw_ridge(const Brush& brush, Rect view, float top, const Colour& colour);
// With the observatory on it, and a lit path that winds down to `foot`.
void draw_hill(const Brush& brush, Vec2 summit, Vec2 foot, float scale);

// These stand on `foot`. At scale 1 the fair is 900 wide, a stall 100 and the bonfire 120 tall.
void draw_fair(const Brush& brush, Vec2 foot, float scale);
void draw_stall(const Brush& brush, Vec2 foot, float scale, const Colour& colour);
void draw_bonfire(const Brush& brush, Vec2 foot, float scale);

}  // namespace qm::orbita::art::scenery
