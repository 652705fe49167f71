#pragma once

#include "ui/fields.hpp"

namespace qm::fair {

// A dialog of keys, for typing with a gamepad. False when the player is done.
bool pad_keys(ui::Ui& ui, std::string_view title, std::string& text, const ui::TextField& field);

}  // namespace qm::fair
