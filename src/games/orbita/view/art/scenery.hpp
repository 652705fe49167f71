#pragma once

#include "core/geometry.hpp"

namespace qm {
class Painter;
}

// Large opaque pictures for Canvas::layer. Each fills any size, from an upright phone to 21:9.
namespace qm::orbita::art {

// Rooms 0 to 3: the Map Room, the Clock Room, the Lens Gallery and the Dome. The game lies over them.
void paint_room(Painter& painter, Vec2 size, int room);
void paint_shop(Painter& painter, Vec2 size);
// The observatory on its hill, above the lights of the fair.
void paint_hill(Painter& painter, Vec2 size);

// Page 0 is the prologue, 1 to 4 enter the rooms, and 5 is the ending.
inline constexpr int story_pages = 6;
void paint_story_page(Painter& painter, Vec2 size, int page);

}  // namespace qm::orbita::art
