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

  bool has_glyph(char32_t character) const;
  float measure(std::string_view text, Font font);
  // Adds the text's outlines to the current path.
  void trace(cairo_t* cairo, std::string_view text, Vec2 baseline, Font font);

 private:
  struct Typeface;

  Typeface& typeface_for(char32_t character, Face face);
  // Measures, and traces too when given somewhere to.
  float lay_out(cairo_t* cairo, std::string_view text, Vec2 baseline, Font font);

  // The two embedded faces come first, in the order of Face.
  std::vector<std::unique_ptr<Typeface>> typefaces_;
};

}  // namespace qm::platform
