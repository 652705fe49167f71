#pragma once

#include <string>
#include <string_view>

#include "ui/ui.hpp"

// Widgets that edit a value. Most give true when they changed it.
namespace qm::ui {

bool slider(Ui& ui, std::string_view id, Rect area, float& value, Range range);

// The whole area takes the press; the switch sits at its right end.
bool toggle(Ui& ui, std::string_view id, Rect area, bool& value);

// One of `count`, with an arrow each way that goes round the ends. The arrows are "<id>.previous" and
// ".next".
bool stepper(Ui& ui, std::string_view id, Rect area, int& index, int count, std::string_view text);

// Cuts a row from the top of a column, draws its name, and gives the area for its control.
Rect named_row(Ui& ui, Rect& column, std::string_view name, float control_width);

struct TextField {
  std::string placeholder;
  std::size_t max_length = 32;
  // Editing starts with all of it selected, so that typing replaces it.
  bool selects_all = false;
  // It needs no press to begin, and its owner decides when it ends.
  bool always_editing = false;
  // A password is drawn as dots unless it is `revealed`, and is never copied.
  platform::TextPurpose purpose = platform::TextPurpose::plain;
  bool revealed = false;

  bool secret() const { return purpose >= platform::TextPurpose::password; }
};

// One line. While it is being edited it owns the keyboard. A gamepad gets keys on the screen.
bool text_field(Ui& ui, std::string_view id, Rect area, std::string& value, const TextField& field);
// The same, for a form that decides which of its fields is being edited.
Interaction form_field(Ui& ui, std::string_view id, Rect area, std::string& value, const TextField& field,
                       bool editing);

}  // namespace qm::ui
