#include "ui/fields.hpp"

#include "core/utf8.hpp"
#include "platform/platform.hpp"
#include "ui/buttons.hpp"
#include "ui/icons.hpp"
#include "ui/panels.hpp"
#include "ui/sounds.hpp"
#include "ui/text.hpp"

namespace qm::ui {
namespace {

constexpr float knob_radius = 13;
constexpr float least_name_width = 132;

void draw_knob(Ui& ui, Vec2 at, float lit) {
  ui.canvas.circle(at + Vec2{0, 2}, knob_radius + lit, {.fill = ui.theme.ink.faded(0.3f)});
  ui.canvas.circle(at, knob_radius + lit,
                   {.fill = palette::white,
                    .fill_bottom = ui.theme.inset,
                    .border = size::outline,
                    .border_colour = ui.theme.ink});
}

struct Edit {
  std::u32string text;
  std::size_t caret = 0;
  bool all_selected = false;

  void insert(std::string_view typed, std::size_t max_length) {
    if (all_selected && !typed.empty()) *this = {};
    for (const char32_t character : utf8::decode(typed)) {
      if (text.size() < max_length && utf8::is_printable(character)) text.insert(caret++, 1, character);
    }
  }

  void select_all() {
    all_selected = true;
    caret = text.size();
  }

  void press(std::string_view code) {
    if (all_selected && (code == "Backspace" || code == "Delete")) *this = {};
    if (all_selected && code == "ArrowLeft") caret = 0;
    if (code.starts_with("Arrow") || code == "Home" || code == "End") all_selected = false;
    if (code == "Backspace" && caret > 0) text.erase(--caret, 1);
    if (code == "Delete") text.erase(caret, 1);
    if (code == "ArrowLeft" && caret > 0) --caret;
    if (code == "ArrowRight" && caret < text.size()) ++caret;
    if (code == "Home") caret = 0;
    if (code == "End") caret = text.size();
  }
};

// The value, with the caret and the selection that the field had in the last frame.
Edit resume_edit(Ui& ui, std::string_view id, std::string_view value, const TextField& field) {
  Edit edit{.text = utf8::decode(value), .all_selected = ui.remembered(id, "all_selected") != 0};
  edit.caret = std::min(static_cast<std::size_t>(ui.remembered(id, "caret")), edit.text.size());
  for (const platform::TextFilled& fill : ui.input.filled()) {
    if (fill.purpose != field.purpose || !ui.active()) continue;
    edit = {};
    edit.insert(fill.text, field.max_length);
  }
  return edit;
}

void take_keys(Ui& ui, Edit& edit, const TextField& field) {
  if (const auto& key = ui.input.keystroke()) {
    edit.press(key->code);
    if (key->control && key->code == "KeyA") edit.select_all();
    if (key->control && key->code == "KeyC" && !field.secret())
      ui.platform.copy_text(utf8::encode(edit.text));
  }
  edit.insert(ui.input.typed(), field.max_length);
  if (ui.input.pressed() != "Tab") ui.take_all_input();
}

bool ends_editing(const Ui& ui, Rect area) {
  const std::string_view pressed = ui.input.pressed();
  return pressed == "Tab" || pressed == "Enter" || pressed == "NumpadEnter" || pressed == "Escape" ||
         is_pad_control(pressed) || (ui.input.pointer().pressed && !ui.pressed_within(area));
}

void draw_edit(Ui& ui, Rect area, const Edit& edit, std::string_view composing) {
  const gfx::TextStyle style = text_style(ui, {});
  const std::string before = utf8::encode(edit.text.substr(0, edit.caret));
  const std::string composed = before + std::string(composing);
  const float caret = ui.canvas.text_width(composed, style);
  const auto clip = ui.canvas.clipped(area.inset(-2));
  const Vec2 start = area.at(0, 0.5f) - Vec2{std::max(0.f, caret - area.w), 0};
  const float half = style.size * 0.6f;
  if (edit.all_selected)
    ui.canvas.box({start.x, start.y - half, caret, 2 * half}, {.fill = ui.theme.focus.faded(0.3f)});
  ui.canvas.text(composed + utf8::encode(edit.text.substr(edit.caret)), start, style);
  if (composed != before)
    ui.canvas.line(start + Vec2{ui.canvas.text_width(before, style), half}, start + Vec2{caret, half}, 1.5f,
                   style.colour);
  if (std::sin(ui.sway_time() * 6) > -0.5f || ui.motion() == 0)
    ui.canvas.line(start + Vec2{caret, -half}, start + Vec2{caret, half}, 2, ui.theme.focus);
}

// Draws the field, keeps its caret for the next frame, and gives its text.
std::string finish_edit(Ui& ui, std::string_view id, Rect area, Edit edit, const TextField& field,
                        bool editing) {
  ui.remembered(id, "caret") = edit.caret;
  ui.remembered(id, "all_selected") = edit.all_selected;
  ui.canvas.box(area, {.fill = palette::white,
                       .radius = 10,
                       .border = editing ? size::outline : 2,
                       .border_colour = editing ? ui.theme.focus : ui.theme.ink});
  const Rect inside = area.inset(12, 2);
  std::string text = utf8::encode(edit.text);
  const bool plain = field.purpose == platform::TextPurpose::plain;
  const bool masked = field.secret() && !field.revealed;
  if (masked) std::ranges::fill(edit.text, U'•');
  if (editing) {
    ui.request_text_entry({area, field.purpose, plain ? "" : text});
    draw_edit(ui, inside, edit, masked ? std::string_view() : ui.input.composing());
  }
  if (text.empty() && (!editing || (!plain && ui.input.composing().empty()))) {
    label(ui, plain ? inside : inside.inset(3, 0), field.placeholder, {.colour = ui.theme.soft_ink});
  } else if (!editing && plain) {
    label(ui, inside, text);
  } else if (!editing) {
    // A label that does not fit would be reported, text and all.
    const auto clip = ui.canvas.clipped(inside);
    ui.canvas.text(edit.text, inside.at(0, 0.5f), text_style(ui, {}));
  }
  return text;
}

}  // namespace

bool slider(Ui& ui, std::string_view id, Rect area, float& value, Range range) {
  const Interaction state = ui.interact(id, area);
  const Pointer& pointer = ui.input.pointer();
  const Rect travel = area.inset(knob_radius, 0);
  float wanted = value;
  // A finger going up or down is scrolling the list that the slider is in.
  const bool sliding = ui.input.device() == Device::touch
                           ? (state.held && pointer.dragged_sideways) || state.activated
                           : ui.input.device() == Device::mouse && ui.pressed_within(area);
  if (sliding) {
    const Rect track = ui.canvas.to_screen(travel);
    wanted = mix(range.low, range.high, (pointer.position.x - track.x) / track.w);
  }
  if (state.focused && ui.take(Step::left)) wanted -= range.step;
  if (state.focused && ui.take(Step::right)) wanted += range.step;
  wanted = std::clamp(std::round(wanted / range.step) * range.step, range.low, range.high);
  const bool changed = std::abs(wanted - value) > range.step / 2;
  if (changed) {
    value = wanted;
    ui.play(sounds::toggle);
  }

  const float share = ui.eased(id, "share", (value - range.low) / (range.high - range.low), 30);
  const Vec2 knob = travel.at(share, 0.5f);
  focus_ring(ui, state, area.centred({area.w, 2 * knob_radius + 2}));
  const Rect groove = area.centred({area.w, 14});
  progress_bar(ui, groove, (knob.x - groove.x) / groove.w, ui.theme.accent);
  draw_knob(ui, knob, state.lit);
  return changed;
}

bool toggle(Ui& ui, std::string_view id, Rect area, bool& value) {
  const Interaction state = ui.interact(id, area);
  if (state.activated) {
    value = !value;
    ui.play(sounds::toggle);
  }
  const float on = ui.eased(id, "on", value ? 1 : 0);
  const Rect track = area.cut_right(64).centred({64, 34});
  focus_ring(ui, state, track, track.h / 2);
  ui.canvas.box(track, {.fill = mix(ui.theme.dark_frame, ui.theme.primary, on),
                        .radius = track.h,
                        .border = size::outline,
                        .border_colour = ui.theme.ink});
  const Rect travel = track.inset(track.h / 2);
  ui.canvas.icon(icons::check, Rect::around(travel.origin() + Vec2{2, 0}, {20, 20}),
                 {.tint = palette::white.faded(on)});
  draw_knob(ui, travel.at(on, 0), state.lit);
  return state.activated;
}

bool stepper(Ui& ui, std::string_view id, Rect area, int& index, int count, std::string_view text) {
  well(ui, area.inset(size::gap, 2));
  const Rect left = area.cut_left(size::control, 2);
  const Rect right = area.cut_right(size::control, 2);
  const bool previous = button(ui, std::string(id).append(".previous"), left, {.icon = icons::back});
  const bool next = button(ui, std::string(id).append(".next"), right, {.icon = icons::forward});
  label(ui, area, text, {.face = Face::display, .align = Align::centre});
  index = (index + count + next - previous) % count;
  return previous || next;
}

Rect named_row(Ui& ui, Rect& column, std::string_view name, float control_width) {
  // Where there is no room beside it, the control goes under its name.
  if (column.w - control_width < least_name_width) {
    flow_text(ui, column, name, {}, 2);
    return column.cut_top(size::control, size::gap);
  }
  Rect line = column.cut_top(size::control, size::gap);
  const Rect control = line.cut_right(control_width, size::gap);
  label(ui, line, name);
  return control;
}

bool text_field(Ui& ui, std::string_view id, Rect area, std::string& value, const TextField& field) {
  float& editing = ui.remembered(id, "editing");
  float& keyed = ui.remembered(id, "keyed");
  if (!ui.keying) keyed = 0;
  if (keyed != 0) ui.keying->wanted = true;
  Edit edit = resume_edit(ui, id, keyed != 0 ? ui.keying->text : value, field);
  if (editing != 0 && ui.active()) take_keys(ui, edit, field);
  if (editing != 0) editing = ui.active() && !ends_editing(ui, area);
  if (field.always_editing && keyed == 0) editing = 1;
  if (keyed != 0 && ui.input.device() == Device::keyboard) {
    editing = 1;
    edit.caret = edit.text.size();
    edit.all_selected = ui.keying->selected;
    ui.keying.reset();
  }
  const Interaction state = ui.interact(id, area);
  if (state.activated && editing == 0 && ui.input.device() == Device::gamepad) {
    keyed = 1;
    ui.keying = Keying{value, field.max_length, field.selects_all};
  } else if (state.activated && editing == 0) {
    editing = 1;
    edit.caret = edit.text.size();
    edit.all_selected = field.selects_all;
    ui.set_focus(id);
  }
  focus_ring(ui, state, area, 10);
  const std::string edited = finish_edit(ui, id, area, std::move(edit), field, editing != 0);
  return std::exchange(value, edited) != edited;
}

Interaction form_field(Ui& ui, std::string_view id, Rect area, std::string& value, const TextField& field,
                       bool editing) {
  Edit edit = resume_edit(ui, id, value, field);
  if (std::exchange(ui.remembered(id, "editing"), editing) == 0) {
    edit.caret = edit.text.size();
    edit.all_selected = editing && field.selects_all;
  }
  if (editing && ui.active()) take_keys(ui, edit, field);
  const Interaction state = ui.interact(id, area);
  if (!editing) focus_ring(ui, state, area, 10);
  value = finish_edit(ui, id, area, std::move(edit), field, editing);
  return state;
}

}  // namespace qm::ui
