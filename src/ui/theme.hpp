#pragma once

#include "gfx/palette.hpp"

namespace qm::ui {

// The colours of the widgets. Each game may bring its own.
struct Theme {
  Colour ink = palette::ink;
  Colour soft_ink = rgb(0x7A5A43);
  Colour paper = palette::paper;
  // Rows, wells and tracks that are set into the paper.
  Colour inset = rgb(0xF3DFB2);
  Colour frame = palette::wood;
  Colour dark_frame = palette::dark_wood;
  Colour primary = rgb(0x4E9F38);
  Colour accent = palette::corn;
  Colour danger = palette::tomato;
  // The board that a dialog's title is on.
  Colour sign = palette::tomato;
  Colour focus = rgb(0x38B6FF);
  // Readable on paper.
  Colour good_ink = rgb(0x2F7422);
  Colour bad_ink = rgb(0xB92E26);
};

// Sizes in the canvas's units, which on a phone are its CSS pixels.
namespace size {

inline constexpr float gap = 8;
inline constexpr float margin = 16;
// The height of a control, and the least that a finger is asked to hit.
inline constexpr float control = 48;
inline constexpr float big_control = 64;
inline constexpr float outline = 3;
inline constexpr float corner = 14;

inline constexpr float small_text = 14;
inline constexpr float body_text = 17;
inline constexpr float heading_text = 21;
inline constexpr float title_text = 28;
inline constexpr float huge_text = 44;

}  // namespace size
}  // namespace qm::ui
