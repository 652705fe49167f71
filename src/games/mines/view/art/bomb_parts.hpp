#pragma once

#include "gfx/brush.hpp"
#include "gfx/canvas.hpp"

// What the bombs are made of. Only their sources include this.
namespace qm::mines::bomb_parts {

inline constexpr Colour gas_blue = rgb(0x2F7FE0);
inline constexpr Colour cup_red = rgb(0xE8322F);
inline constexpr Colour army_green = rgb(0x55782B);
inline constexpr Colour steel = rgb(0xB9C4D0);
inline constexpr Colour copper = rgb(0xFF8A3D);
inline constexpr Colour eggshell = rgb(0xFFFBEE);
inline constexpr Colour yolk = rgb(0xFFB81F);
inline constexpr Colour stink = rgb(0xB5D93B);
inline constexpr Colour beer = rgb(0xF7B228);
inline constexpr Colour foam = rgb(0xFFFDF4);
inline constexpr Colour flame_red = rgb(0xE8481F);
inline constexpr Colour flame_orange = rgb(0xFF9426);
inline constexpr Colour flame_yellow = rgb(0xFFE14D);
inline constexpr Colour electric_blue = rgb(0x2B6BF2);
inline constexpr Colour electric_cyan = rgb(0x7DE6FF);
inline constexpr Colour soot = rgb(0x3B2A28);

// A round blot whose lobes reach between `inner` and `outer`.
Path splat_shape(int lobes, float inner, float outer, std::uint32_t seed);
// A star whose points differ in length.
Path burst_shape(int points, float inner, float outer, std::uint32_t seed);

extern const gfx::Art gas_picture;
extern const gfx::Art cup_picture;
extern const gfx::Art grenade_picture;
extern const gfx::Art shock_picture;
extern const gfx::Art egg_picture;
// Variant 0 is the top.
extern const gfx::Art shell_half;

extern const gfx::Art gas_stain;
extern const gfx::Art cup_stain;
extern const gfx::Art grenade_stain;
extern const gfx::Art shock_stain;
extern const gfx::Art egg_stain;

// The sprites of the blasts, each painted near the largest size that it is stretched to. These are white,
// to be tinted.
extern const gfx::Art glow;
extern const gfx::Art shock_wave;
extern const gfx::Art puff;
extern const gfx::Art droplet;
extern const gfx::Art spark;
extern const gfx::Art confetto;
// These have their own colours. Those that point somewhere point along x.
extern const gfx::Art fireball;
extern const gfx::Art jet;
extern const gfx::Art starburst;
extern const gfx::Art shrapnel;
extern const gfx::Art clod;
extern const gfx::Art pull_ring;
extern const gfx::Art lightning;
extern const gfx::Art ball_lightning;
extern const gfx::Art beer_splash;
extern const gfx::Art yolk_splash;
extern const gfx::Art feather;
extern const gfx::Art whiff;

void draw_gas_blast(gfx::Canvas& canvas, float progress, int variety);
void draw_cup_blast(gfx::Canvas& canvas, float progress, int variety);
void draw_grenade_blast(gfx::Canvas& canvas, float progress, int variety);
void draw_shock_blast(gfx::Canvas& canvas, float progress, int variety);
void draw_egg_blast(gfx::Canvas& canvas, float progress, int variety);

}  // namespace qm::mines::bomb_parts
