#pragma once

#include "ui/text.hpp"

namespace qm::orbita {

// As ui::flow_text with no gap, but chips, mult and coins, and the figure before each, are in their colours.
void flow_scored_text(ui::Ui& ui, Rect& column, std::string_view text, const ui::Label& style, bool on_dark);

}  // namespace qm::orbita
