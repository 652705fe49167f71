#pragma once

#include "ui/fields.hpp"

namespace qm::ui {

inline constexpr std::string_view pad_keys_layer = "keys";

// A dialog of keys, for typing with a gamepad. False when the player is done.
bool pad_keys(Ui& ui, std::string_view title, std::string& text, const TextField& field);
// The same, over everything else, for the text field that has asked for it.
void draw_keying(Ui& ui);
// Whether that field's typing is being ended as Enter would end it.
bool keying_entered(const Ui& ui, std::string_view field);

}  // namespace qm::ui
