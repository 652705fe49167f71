#pragma once

#include "gfx/palette.hpp"
#include "gfx/scene/mesh_kit.hpp"

// What the toys are made of.
namespace qm::shooter::models::finish {

constexpr gfx::Finish matt(Colour colour) { return {.colour = colour}; }
constexpr gfx::Finish shiny(Colour colour) { return {.colour = colour, .gloss = 0.6f}; }
constexpr gfx::Finish lit(Colour colour, float glow = 1) { return {.colour = colour, .glow = glow}; }
// A weapon's main surfaces take a dye, for camouflage.
constexpr gfx::Finish painted(Colour colour) { return {.colour = colour, .gloss = 0.45f, .dyed = true}; }
constexpr gfx::Finish timber(Colour colour) {
  return {.colour = colour, .pattern = gfx::Pattern::grain, .gloss = 0.15f, .dyed = true};
}

inline constexpr gfx::Finish wood = timber(rgb(0xC47F40));
inline constexpr gfx::Finish pale_wood = timber(rgb(0xE6BE7C));
inline constexpr gfx::Finish dark_wood = timber(rgb(0x84492A));
inline constexpr gfx::Finish tin = shiny(rgb(0xC3CED6));
inline constexpr gfx::Finish iron = shiny(rgb(0x4F566B));
inline constexpr gfx::Finish brass = shiny(rgb(0xEDB441));
inline constexpr gfx::Finish rubber = matt(rgb(0x38323F));
inline constexpr gfx::Finish hollow = matt(rgb(0x1C1418));
inline constexpr gfx::Finish rope = matt(rgb(0xE8D3A0));
inline constexpr gfx::Finish cream = shiny(palette::paper);
inline constexpr gfx::Finish red = shiny(palette::tomato);
inline constexpr gfx::Finish yellow = shiny(palette::corn);
inline constexpr gfx::Finish green = shiny(palette::leaf);
inline constexpr gfx::Finish blue = shiny(palette::lake);
inline constexpr gfx::Finish orange = shiny(rgb(0xF67A22));
inline constexpr gfx::Finish glass{.colour = rgb(0x7FD8F5), .gloss = 1, .glow = 0.45f};
inline constexpr gfx::Finish spark = lit(rgb(0x7CF2FF));

inline constexpr gfx::Finish hide{.colour = palette::pig, .gloss = 0.12f};
inline constexpr gfx::Finish snout{.colour = rgb(0xF8836B), .gloss = 0.3f};
inline constexpr gfx::Finish blush = matt(rgb(0xF88A55));
inline constexpr gfx::Finish hoof{.colour = rgb(0x7A4330), .gloss = 0.4f};

}  // namespace qm::shooter::models::finish
