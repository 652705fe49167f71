#pragma once

#include "ui/fields.hpp"

namespace qm::ui {

// A dialog of keys, for typing with a gamepad. False when the player is done.
bool pad_keys(Ui& ui, std::string_view title, std::string& text, const TextField& field);
// The same, over everything else, for the text field that has asked for it.
void draw_keying(Ui& ui);

}  // namespace qm::ui
