#pragma once

#include <span>
#include <string_view>

#include "games/orbita/view/art/colours.hpp"
#include "gfx/brush.hpp"

// The shapes, materials and small things that recur in the pieces and the portraits.
namespace qm::orbita::art::motifs {

using namespace colours;
using gfx::Brush;
using gfx::direction;
using gfx::full_turn;
using gfx::Inside;
using gfx::Shape;
using palette::ink;
using palette::light;
using palette::shade;
using palette::white;

inline constexpr Colour gold = rgb(0xFFC533);
inline constexpr Colour silver = rgb(0xCBD5E4);
inline constexpr Colour copper = rgb(0xDB7F48);
inline constexpr Colour iron = rgb(0x707A90);
inline constexpr Colour ruby = rgb(0xE8264F);
inline constexpr Colour sapphire = rgb(0x2C72F0);
inline constexpr Colour emerald = rgb(0x2FC48D);
inline constexpr Colour moon_rock = rgb(0x8E92A3);
inline constexpr Colour mouth_red = rgb(0x7A2230);
inline constexpr Colour rose = rgb(0xF58E9B);
inline constexpr Colour straw = rgb(0xF2CB6B);

struct NamedPainting {
  std::string_view id;
  void (*paint)(Painter& painter, int variant);
};
// None if the id is not in the table.
gfx::Art find_painting(std::span<const NamedPainting> table, std::string_view id, float reach);

constexpr Rect square_bounds(float reach) { return {-reach, -reach, 2 * reach, 2 * reach}; }

// The whole of a shape from its right half, which is one open run of lines and curves.
Path symmetric(const char* right_half);
Path gear_shape(Vec2 centre, float radius, int teeth);
// Calls `draw` with each step's number, turning the painter an equal part of a full turn each time.
void around(Painter& painter, int steps, const auto& draw) {
  for (int step = 0; step < steps; ++step) {
    const Placed turned(painter, {}, 1, full_turn * step / steps);
    draw(step);
  }
}

// Polished metal, lit from the upper left, across a thing of this radius at the origin.
Paint polished(const Colour& metal, float radius);
void draw_sphere(const Brush& brush, Vec2 centre, float radius, const Colour& colour);
// A bingo ball too small for a number.
void draw_small_ball(const Brush& brush, Vec2 centre, float radius, const Colour& colour);
void draw_small_coin(const Brush& brush, Vec2 centre, float radius);
// A cut stone seen from above, with a corner straight up.
void draw_jewel(const Brush& brush, Vec2 centre, float radius, int sides, const Colour& colour);
void draw_flame(const Brush& brush, Vec2 centre, float radius, float radians = 0);
void draw_glint(const Brush& brush, Vec2 centre, float radius, const Colour& colour = white);

}  // namespace qm::orbita::art::motifs
