#pragma once

#include "games/orbita/view/art/colours.hpp"
#include "gfx/brush.hpp"

// What the rooms, the hill and the story's pages are all built from.
namespace qm::orbita::art::scenery {

using gfx::Brush;
using gfx::direction;
using gfx::full_turn;
using gfx::Inside;
using gfx::pi;
using gfx::Scatter;
using palette::light;
using palette::shade;
using namespace colours;

inline constexpr Colour lamplight = rgb(0xFFC766);
inline constexpr Colour copper = rgb(0xC9733F);
inline constexpr Colour mahogany = rgb(0x7C4230);
inline constexpr std::array festive{palette::tomato, palette::corn, palette::lake, rgb(0xF47FB4),
                                    rgb(0x6CC551)};

// Rooms stand on this line of the stage.
inline constexpr float floor_line = 230;

// A square of 720 units about the origin is always seen whole. A wide picture sees more at the sides, and an
// upright one mostly more above. `draw` is given all that is seen, and a little over.
void paint_staged(Painter& painter, Vec2 size, int variant,
                  void (*draw)(const Brush& brush, Rect view, int variant));

void fill_downward(const Brush& brush, Rect area, const Colour& top, const Colour& bottom);
// Darkens the corners.
void draw_vignette(const Brush& brush, Rect view, const Colour& colour);
// Boards that run toward the eye.
void draw_floor(const Brush& brush, Rect view, const Colour& colour);
void draw_masonry(const Brush& brush, Rect view, const Colour& colour);
// Round at the top.
Path arch_shape(Rect area);
// Marks about the origin, as on a dial.
Path ticks_shape(int count, float from_radius, float to_radius);
// A cone of light that fades along its length.
void draw_beam(const Brush& brush, Vec2 from, Vec2 to, float from_width, float to_width,
               const Colour& colour);

void draw_stars(const Brush& brush, Rect area);
void draw_twinkle(const Brush& brush, Vec2 centre, float radius, const Colour& colour = starlight);
// It hangs on a chain from `top`.
void draw_lantern(const Brush& brush, Vec2 centre, float top);
void draw_bunting(const Brush& brush, Vec2 from, Vec2 to, float flag_size);
// `foot` is on the floor, and at scale 1 it is 200 tall.
void draw_globe(const Brush& brush, Vec2 foot, float scale, const Colour& sea);
// `curios` is the share of things that are not books. Its rows count up from the bottom.
inline constexpr float shelf_height = 104;
void draw_shelves(const Brush& brush, Rect area, float curios);

// All gears have teeth of one size, so any two mesh.
struct Gear {
  Vec2 centre;
  int teeth = 12;
  float turn = 0;

  float radius() const { return teeth * 7.f; }
  Gear driving(int other_teeth, float radians) const;
};
void draw_gear(const Brush& brush, const Gear& gear, const Colour& colour);

}  // namespace qm::orbita::art::scenery
