#pragma once

#include "games/orbita/view/art/scenery_parts.hpp"

// The observatory's rooms in full colour, as the story shows them. Under the game they are veiled.
namespace qm::orbita::art::scenery {

enum class Charts { starry, robbed };
void draw_map_room(const Brush& brush, Rect view, Charts charts);
void draw_clock_room(const Brush& brush, Rect view);
void draw_lens_gallery(const Brush& brush, Rect view);
// Without its orrery.
void draw_dome(const Brush& brush, Rect view);
void draw_shop(const Brush& brush, Rect view);

// A lens's brass ring on its stand, and the glass that goes over whatever is seen in it.
void draw_lens_mount(const Brush& brush, Vec2 centre, float radius, float ground);
void draw_lens_glass(const Brush& brush, Vec2 centre, float radius);
void draw_prism(const Brush& brush, Vec2 centre, float top);
void draw_rainbow(const Brush& brush, Vec2 from, float radians, float reach);

// Its foot is this far below its heart, which is left empty. `gloom` runs from 0, gleaming, to 1.
inline constexpr float orrery_height = 300;
void draw_orrery(const Brush& brush, Vec2 heart, float gloom);

}  // namespace qm::orbita::art::scenery
