#pragma once

#include "ui/ui.hpp"

namespace qm::shooter {

// A word slammed onto the screen at a slant, `age` seconds ago.
void draw_stamp(ui::Ui& ui, std::string_view word, Vec2 centre, Colour colour, float age);

}  // namespace qm::shooter
