#pragma once

#include <optional>
#include <string_view>

#include "ui/ui.hpp"

namespace qm::ui {

using gfx::Align;

struct Label {
  // Before the large-text setting.
  float size = size::body_text;
  Face face = Face::body;
  // The theme's ink if not given.
  std::optional<Colour> colour;
  // Cream letters in an ink outline, which read on any background.
  bool outlined = false;
  Align align = Align::left;
  // Text sits in the middle of its area's height unless this is set.
  bool from_top = false;
};

// Wraps, then shrinks to 80%. What still does not fit ends in an ellipsis and is reported as clipped,
// which fails the screenshot tests.
void label(Ui& ui, Rect area, std::string_view text, const Label& style = {});

// Wraps, then shrinks to 80%, then scrolls.
void paragraph(Ui& ui, std::string_view id, Rect area, std::string_view text, const Label& style = {});

// Takes as much off the top of `column` as the text needs at its full size.
void flow_text(Ui& ui, Rect& column, std::string_view text, const Label& style = {}, float gap = size::gap);

// One line that shrinks as far as it must, for figures of any length.
void figure(Ui& ui, Rect area, std::string_view text, float text_size, Colour colour,
            Align align = Align::centre);

float text_width(Ui& ui, std::string_view line, const Label& style = {});
float text_height(Ui& ui, std::string_view text, float width, const Label& style = {});

// For drawing straight on the canvas, where nothing is fitted.
gfx::TextStyle text_style(const Ui& ui, const Label& style);

}  // namespace qm::ui
