#pragma once

#include "platform/colour.hpp"

// The fair's colours, which every game starts from.
namespace qm::palette {

inline constexpr Colour clear{};
inline constexpr Colour white = rgb(0xFFFFFF);
inline constexpr Colour ink = rgb(0x2B1B17);
inline constexpr Colour paper = rgb(0xFFF3D6);
inline constexpr Colour wood = rgb(0xB9773E);
inline constexpr Colour dark_wood = rgb(0x6B3F23);
inline constexpr Colour dusk_top = rgb(0x241B4A);
inline constexpr Colour dusk_middle = rgb(0x7A3B69);
inline constexpr Colour dusk_horizon = rgb(0xF2875B);
inline constexpr Colour corn = rgb(0xFFC93C);
inline constexpr Colour tomato = rgb(0xE4493F);
inline constexpr Colour leaf = rgb(0x5DAA46);
inline constexpr Colour lake = rgb(0x3C9DD0);
inline constexpr Colour pig = rgb(0xF2A03D);

// Shadows lean toward plum and lights toward cream, which keeps both warm.
constexpr Colour shade(Colour base, float amount = 0.25f) {
  return mix(base, rgb(0x3A1830).faded(base.a), amount);
}
constexpr Colour light(Colour base, float amount = 0.35f) {
  return mix(base, rgb(0xFFFBE0).faded(base.a), amount);
}

}  // namespace qm::palette
