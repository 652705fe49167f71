#include "fair/account/form.hpp"

#include "platform/platform.hpp"
#include "ui/buttons.hpp"
#include "ui/icons.hpp"
#include "ui/pad_keys.hpp"
#include "ui/text.hpp"

namespace qm::fair {
namespace {

namespace size = ui::size;

// Beyond what the server takes, so that a long paste is refused and not silently cut.
constexpr std::size_t longest_nick = 32;
constexpr std::size_t longest_password = 200;

bool is_nick(const Form::Field& field) { return field.purpose == platform::TextPurpose::nickname; }

}  // namespace

void Form::offer(const ui::Ui& ui, int index) {
  if (ui.input.device() != ui::Device::mouse && ui.input.device() != ui::Device::keyboard) return;
  editing_ = index;
  selects_ = true;
}

ui::TextField Form::options(const ui::Ui& ui, const Field& field) const {
  return {.placeholder = field.hint.empty() ? "" : ui.tr(field.hint),
          .max_length = is_nick(field) ? longest_nick : longest_password,
          .selects_all = selects_,
          .purpose = field.purpose,
          .revealed = revealed_};
}

bool Form::steer(ui::Ui& ui) {
  if (editing_ == none || !ui.active()) return false;
  const std::string_view pressed = ui.input.pressed();
  const bool enter = pressed == "Enter" || pressed == "NumpadEnter";
  if (pressed == "Escape" || ui::is_pad_control(pressed)) {
    ui.take_all_input();
    stop();
  }
  if (!enter && pressed != "Tab") return false;
  const bool backward = !enter && (ui.input.held("ShiftLeft") || ui.input.held("ShiftRight"));
  editing_ += backward ? -1 : 1;
  selects_ = true;
  if (editing_ == std::ssize(fields)) stop();
  // A Tab out of the form is left to move the focus.
  if (enter || editing_ != none) ui.take_all_input();
  return enter && editing_ == none;
}

bool Form::draw(ui::Ui& ui, Rect& column) {
  const bool entered = steer(ui);
  if (editing_ != none) ui.set_focus(fields[editing_].id);
  if (ui.focus().empty()) ui.set_focus(fields.front().id);
  const auto focus = std::ranges::find(fields, ui.focus(), &Field::id);
  const int focused = focus != fields.end() ? focus - fields.begin() : none;
  const bool arrived = std::exchange(focused_, focused) != focused && focused != none;
  if (arrived && editing_ == none && ui.input.device() == ui::Device::keyboard) offer(ui, focused);
  for (int index = 0; index < std::ssize(fields); ++index) draw_field(ui, column, index);

  const float height = ui.platform.keyboard_height();
  const bool resized = std::exchange(keyboard_height_, height) != height;
  if ((std::exchange(in_sight_, editing_) != editing_ || resized) && editing_ != none)
    ui.reveal(fields[editing_].id);
  return entered;
}

void Form::draw_field(ui::Ui& ui, Rect& column, int index) {
  Field& field = fields[index];
  ui::flow_text(ui, column, ui.tr.entry("account.field", field.id, "name"),
                {.size = 15, .face = Face::display}, 2);
  Rect row = column.cut_top(size::control, 12);
  const bool has_eye = index + 1 == std::ssize(fields);
  const Rect eye = has_eye ? row.cut_right(size::control, size::gap) : Rect{};
  const bool pressed =
      ui::form_field(ui, field.id, row, field.text, options(ui, field), editing_ == index && ui.active())
          .activated;
  if (pressed) {
    (ui.input.device() == ui::Device::gamepad ? keying_ : editing_) = index;
    selects_ = false;
  }
  if (!has_eye) return;
  revealed_ ^= ui::button(ui, "reveal", eye,
                          {.icon = revealed_ ? ui::icons::eye_shut : ui::icons::eye,
                           .tooltip = ui.tr(revealed_ ? "account.hide" : "account.show")});
}

void Form::draw_keys(ui::Ui& ui) {
  if (keying_ == none) return;
  Field& field = fields[keying_];
  if (!ui::pad_keys(ui, ui.tr.entry("account.field", field.id, "name"), field.text, options(ui, field)))
    keying_ = none;
}

}  // namespace qm::fair
