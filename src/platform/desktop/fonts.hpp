#pragma once

#include <cairo.h>

#include <memory>
#include <string_view>
#include <vector>

#include "platform/painter.hpp"

namespace qm::platform {

// The embedded faces, and the system's for characters that they lack.
class Fonts {
 public:
  Fonts();
  ~Fonts();

  // Chinese and Japanese share characters, but draw some of them differently.
  void use_language(std::string_view tag);
  bool has_glyph(char32_t character) const;
  float measure(std::string_view text, Font font);
  // Adds the text's outlines to the current path.
  void trace(cairo_t* cairo, std::string_view text, Vec2 baseline, Font font);

 private:
  struct Typeface;

  Typeface& typeface_for(char32_t character, Face face);
  // Measures, and traces too when given somewhere to.
  float lay_out(cairo_t* cairo, std::string_view text, Vec2 baseline, Font font);

  // The embedded ones come first, in the order of font_data.
  std::vector<std::unique_ptr<Typeface>> typefaces_;
  // Null for a language that has none of its own.
  Typeface* native_ = nullptr;
};

}  // namespace qm::platform
