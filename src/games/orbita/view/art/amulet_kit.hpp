#pragma once

#include <span>
#include <string_view>

#include "games/orbita/view/art/colours.hpp"
#include "gfx/brush.hpp"

// What the amulets' pictures share. Only their sources include this.
namespace qm::orbita::art::amulet_kit {

using gfx::Brush;
using gfx::direction;
using gfx::full_turn;
using gfx::Inside;
using gfx::leaf_shape;
using gfx::puff_shape;
using gfx::Shape;
using gfx::star_shape;
using gfx::twinkle_shape;

using colours::brass;
using colours::dark_brass;
using colours::glass;
using colours::ivory;
using colours::mist;
using colours::pale_brass;
using colours::starlight;
using palette::corn;
using palette::dark_wood;
using palette::ink;
using palette::lake;
using palette::leaf;
using palette::light;
using palette::shade;
using palette::tomato;
using palette::white;
using palette::wood;

inline constexpr Colour gold = rgb(0xF7BE3B);
inline constexpr Colour straw = rgb(0xF2CB6B);
inline constexpr Colour pale_wood = rgb(0xE3AE6B);
inline constexpr Colour cream = rgb(0xFBE3B8);
inline constexpr Colour caramel = rgb(0xE39A45);
inline constexpr Colour clay = rgb(0xCE7443);
inline constexpr Colour orange = rgb(0xFF8F2B);
inline constexpr Colour coral = rgb(0xFF7A5C);
inline constexpr Colour pink = rgb(0xFFA3B8);
inline constexpr Colour rose = rgb(0xEE5F93);
inline constexpr Colour wine = rgb(0x8A2638);
inline constexpr Colour violet = rgb(0xAC72F0);
inline constexpr Colour sky = rgb(0x5CC4FA);
inline constexpr Colour teal = rgb(0x35C2B0);
inline constexpr Colour lime = rgb(0x9BDB4B);
inline constexpr Colour steel = rgb(0xD3E2EE);
inline constexpr Colour iron = rgb(0x8F9AB0);
inline constexpr Colour soot = rgb(0x463C52);

struct Drawing {
  std::string_view id;
  void (*draw)(const Brush& brush);
  // The point of the drawing that goes in the middle of the picture, and the zoom at which it fills it.
  Vec2 middle;
  float zoom = 1;
};

std::span<const Drawing> number_drawings();
std::span<const Drawing> geometry_drawings();
std::span<const Drawing> mark_drawings();
std::span<const Drawing> stray_drawings();
std::span<const Drawing> hand_drawings();
std::span<const Drawing> growth_drawings();
std::span<const Drawing> money_drawings();
std::span<const Drawing> company_drawings();
std::span<const Drawing> bargain_drawings();

// A thinner outline, for small parts.
Brush fine(const Brush& brush);
// A line that is cut off at the edge of `shape`.
void line_within(const Brush& brush, Shape shape, Shape line, const Colour& colour, float width);
// The shade on a shape's lower right, laid over whatever is painted on it.
void shade_over(const Brush& brush, Shape shape);
// A solid with stripes, weave or grain.
void patterned(const Brush& brush, Shape shape, const Colour& base, Shape lines, const Colour& colour,
               float width);
// Light spilling round a dark shape, which would otherwise sink into the night. It goes on first.
void backlight(const Brush& brush, Shape shape, const Colour& colour);
// Specks of one size, as a path of places such as "M3 4 9-2".
void specks(const Brush& brush, Shape places, const Colour& colour, float radius);

void draw_twinkle(const Brush& brush, Vec2 at, float radius, const Colour& colour = starlight);
void draw_star(const Brush& brush, Vec2 at, float radius, const Colour& colour = corn);
void draw_coin(const Brush& brush, Vec2 at, float radius);
void draw_bingo_ball(const Brush& brush, Vec2 at, float radius, const Colour& colour);
void draw_flame(const Brush& brush, Vec2 foot, float height);
// A pair of eyes with rosy cheeks and a smile between them; `spread` is half the gap between the eyes.
void draw_smile(const Brush& brush, Vec2 at, float spread);

}  // namespace qm::orbita::art::amulet_kit
