#pragma once

#include "gfx/palette.hpp"

// What skins and costumes are dyed in.
namespace qm::shooter::dyes {

using namespace palette;

inline constexpr Colour navy = rgb(0x27477F);
inline constexpr Colour olive = rgb(0x7E9448);
inline constexpr Colour cobalt = rgb(0x1463FF);
inline constexpr Colour midnight = rgb(0x1238B0);
inline constexpr Colour snow = rgb(0xF6F3EE);
inline constexpr Colour soot = rgb(0x302B3A);
inline constexpr Colour gold = rgb(0xFFC629);
inline constexpr Colour steel = rgb(0xD5DEE6);
inline constexpr Colour denim = rgb(0x3E6FB0);
inline constexpr Colour violet = rgb(0x7B2FD0);
inline constexpr Colour magenta = rgb(0xF0439C);
inline constexpr Colour emerald = rgb(0x14934E);
inline constexpr Colour jade = rgb(0x17A58A);
inline constexpr Colour lime = rgb(0xA6E22E);
inline constexpr Colour lemon = rgb(0xFFE22B);
inline constexpr Colour cyan = rgb(0x3FE6EE);
inline constexpr Colour electric = rgb(0x0FA3D6);
inline constexpr Colour linen = rgb(0xE2E4F0);
inline constexpr Colour lilac = rgb(0xB9A8EE);
inline constexpr Colour sand = rgb(0xDDBE84);
inline constexpr Colour rust = rgb(0xB5623A);
inline constexpr Colour leather = rgb(0x8E5A30);

}  // namespace qm::shooter::dyes
