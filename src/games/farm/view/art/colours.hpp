#pragma once

#include "gfx/brush.hpp"

// What the farm's pictures share. Only their sources include this.
namespace qm::farm::art {

using gfx::Brush;
using gfx::cloud_shape;
using gfx::direction;
using gfx::full_turn;
using gfx::Inside;
using gfx::leaf_shape;
using gfx::puff_shape;
using gfx::Scatter;
using gfx::star_shape;
using gfx::twinkle_shape;

using palette::corn;
using palette::dark_wood;
using palette::ink;
using palette::lake;
using palette::light;
using palette::paper;
using palette::shade;
using palette::tomato;
using palette::white;
using palette::wood;

// Outline widths: in board units, and in an icon's 100.
inline constexpr float board_outline = 2.2f;
inline constexpr float icon_outline = 3.6f;

inline constexpr Colour fresh_green = rgb(0x7FCB45);
inline constexpr Colour deep_green = rgb(0x3F9142);
inline constexpr Colour straw = rgb(0xF2CB6B);
inline constexpr Colour pale_wood = rgb(0xE3AE6B);
inline constexpr Colour earth = rgb(0x8A5634);
inline constexpr Colour terracotta = rgb(0xE8834A);
inline constexpr Colour orange = rgb(0xFF9A2E);
inline constexpr Colour gold = rgb(0xFFCF33);
inline constexpr Colour old_gold = rgb(0xD98E1B);
inline constexpr Colour iron = rgb(0x8D93A1);
inline constexpr Colour steel = rgb(0xCFE0EC);
inline constexpr Colour violet = rgb(0xAC72F0);
inline constexpr Colour pink = rgb(0xFF9DB4);
inline constexpr Colour denim = rgb(0x4479B8);
inline constexpr Colour water = rgb(0x7FD0F2);
inline constexpr Colour skin = rgb(0xE9AE80);
inline constexpr Colour mouth_red = rgb(0x7A2230);

}  // namespace qm::farm::art
