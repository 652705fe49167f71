#pragma once

#include <span>
#include <string_view>

namespace qm::platform {

struct FontData {
  // Of the one language that it is for, or empty.
  std::string_view language;
  // A TrueType file.
  std::span<const unsigned char> bytes;
};

// Embedded by tools/make_fonts.py. The two faces come first, in the order of Face.
std::span<const FontData> font_data();

}  // namespace qm::platform
