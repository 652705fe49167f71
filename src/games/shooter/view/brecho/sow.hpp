#pragma once

#include "ui/ui.hpp"

namespace qm::shooter {

// The Porca Véia behind her counter, as large as fits, standing on the bottom of the area. She nods as she
// begins to say something, which was `talking` seconds ago.
void draw_sow(ui::Ui& ui, Rect area, bool delighted, float talking);
// On the bottom of the area, with its tail down toward her.
void draw_speech(ui::Ui& ui, Rect area, std::string_view words, float talking);

}  // namespace qm::shooter
