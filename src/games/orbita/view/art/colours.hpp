#pragma once

#include <array>

#include "gfx/palette.hpp"

// An observatory at night: brass, glass and deep blue.
namespace qm::orbita::colours {

inline constexpr Colour night = rgb(0x0D1438);
inline constexpr Colour deep = rgb(0x18235A);
inline constexpr Colour blue = rgb(0x27397F);
inline constexpr Colour glass = rgb(0xA9DDF5);
inline constexpr Colour brass = rgb(0xD9A441);
inline constexpr Colour pale_brass = rgb(0xF7DC8F);
inline constexpr Colour dark_brass = rgb(0x8A5A22);
inline constexpr Colour ivory = rgb(0xFFF6E0);
// Quiet text on the deep blues.
inline constexpr Colour mist = rgb(0xAFBDEB);
inline constexpr Colour starlight = rgb(0xFFE680);

inline constexpr Colour chips = rgb(0x2F9BEA);
inline constexpr Colour mult = rgb(0xF0524D);
inline constexpr Colour coins = palette::corn;
inline constexpr Colour good = rgb(0x7BE08A);

// B, I, N, G and O.
inline constexpr std::array columns{rgb(0x3C9DD0), rgb(0xE4493F), rgb(0xA06BDB), rgb(0x4FAE52),
                                    rgb(0xF29A2E)};
// Common, uncommon and rare.
inline constexpr std::array rarities{rgb(0x4C7BD0), rgb(0x2FA88A), rgb(0xC9529E)};

}  // namespace qm::orbita::colours
