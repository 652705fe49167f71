#pragma once

#include <array>

#include "gfx/palette.hpp"

namespace qm::mines::colours {

inline constexpr Colour turf = rgb(0x76BF47);
inline constexpr Colour dark_turf = rgb(0x6AB341);
// Dug ground is pale, so that numbers read on it.
inline constexpr Colour earth = rgb(0xF3DBAE);
inline constexpr Colour dark_earth = rgb(0xEDD1A0);
// What shows between the cells, and round the plot.
inline constexpr Colour soil = rgb(0x7A4B2A);
inline constexpr Colour meadow = rgb(0x2F6B3C);
inline constexpr Colour water = rgb(0x4FB0DE);

// For the numbers 1 to 8, in the order that players of any minesweeper know.
inline constexpr std::array numbers{rgb(0x1F5FC4), rgb(0x1E7527), rgb(0xC42823), rgb(0x56289B),
                                    rgb(0x8A3312), rgb(0x09717C), rgb(0x2B1B17), rgb(0x63574F)};

}  // namespace qm::mines::colours
