#pragma once

#include <string>
#include <string_view>

#include "ui/ui.hpp"

// Widgets that edit a value. Each gives true when it changed it.
namespace qm::ui {

bool slider(Ui& ui, std::string_view id, Rect area, float& value, Range range);

// The whole area takes the press; the switch sits at its right end.
bool toggle(Ui& ui, std::string_view id, Rect area, bool& value);

struct TextField {
  std::string placeholder;
  std::size_t max_length = 32;
};

// One line. While it is being edited it owns the keyboard.
bool text_field(Ui& ui, std::string_view id, Rect area, std::string& value, const TextField& field);

}  // namespace qm::ui
