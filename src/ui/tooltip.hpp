#pragma once

#include <string_view>

#include "ui/ui.hpp"

namespace qm::ui {

// Shows the text beside a control that the player dwells on.
void tooltip(Ui& ui, const Interaction& state, Rect area, std::string_view text);

void draw_tooltip(Ui& ui, Rect area, std::string_view text);

}  // namespace qm::ui
