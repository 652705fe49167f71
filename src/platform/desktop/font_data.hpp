#pragma once

#include <span>

namespace qm::platform {

// TrueType files, embedded by tools/make_fonts.py.
std::span<const unsigned char> body_font_data();
std::span<const unsigned char> display_font_data();

}  // namespace qm::platform
