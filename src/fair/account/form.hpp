#pragma once

#include <string>
#include <vector>

#include "ui/fields.hpp"

namespace qm::fair {

// Nicknames and passwords, one under another. Tab and Enter go from each to the next without a gap, so a
// phone's keyboard stays up, and a gamepad gets keys on the screen.
class Form {
 public:
  struct Field {
    // Its name is the text "account.field.<id>.name".
    std::string_view id;
    platform::TextPurpose purpose = platform::TextPurpose::plain;
    // The key of a hint that shows while it is empty.
    std::string_view hint;
    std::string text;
  };

  // True when Enter is pressed in the last.
  bool draw(ui::Ui& ui, Rect& column);
  // The gamepad's keys, which must come after the dialog that the form is in.
  void draw_keys(ui::Ui& ui);
  // Starts typing there, over what it holds, if there is a keyboard to do it with.
  void offer(const ui::Ui& ui, int index);
  void stop() { editing_ = none; }

  std::vector<Field> fields;

 private:
  static constexpr int none = -1;

  bool steer(ui::Ui& ui);
  void draw_field(ui::Ui& ui, Rect& column, int index);
  ui::TextField options(const ui::Ui& ui, const Field& field) const;

  int editing_ = none;
  int keying_ = none;
  // The field that had the keyboard's focus in the last frame.
  int focused_ = none;
  int in_sight_ = none;
  float keyboard_height_ = 0;
  bool selects_ = false;
  bool revealed_ = false;
};

}  // namespace qm::fair
