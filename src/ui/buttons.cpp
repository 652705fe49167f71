#include "ui/buttons.hpp"

#include "ui/panels.hpp"
#include "ui/sounds.hpp"
#include "ui/text.hpp"
#include "ui/tooltip.hpp"

namespace qm::ui {
namespace {

using palette::light;
using palette::shade;

// How far a button's face stands above its base.
constexpr float lip = 5;
constexpr Colour disabled_paint = rgb(0xB5A68F);

Colour paint_of(const Theme& theme, const Button& button) {
  if (!button.enabled) return disabled_paint;
  const Colour paints[] = {theme.frame, theme.primary, theme.accent, theme.danger};
  return paints[static_cast<std::size_t>(button.look)];
}

// Gives the area of its face.
Rect draw_key(Ui& ui, Rect area, Colour paint, float lit, float sunk) {
  const float drop = (lip - 1) * sunk;
  area.cut_top(drop);
  ui.canvas.box(area, {.fill = shade(paint, 0.42f),
                       .radius = size::corner,
                       .border = size::outline,
                       .border_colour = ui.theme.ink});
  Rect face = area.inset(size::outline);
  face.cut_bottom(lip - drop);
  paint = light(paint, 0.18f * lit);
  ui.canvas.box(face,
                {.fill = light(paint, 0.2f), .fill_bottom = paint, .radius = size::corner - size::outline});
  ui.canvas.box({face.x + 8, face.y + 2.5f, face.w - 16, 3},
                {.fill = palette::white.faded(0.32f), .radius = 2});
  return face;
}

void draw_icon_and_text(Ui& ui, Rect face, const gfx::Art& icon, std::string_view text, float text_size,
                        bool on_pale) {
  const float side = std::min(face.h - 8, 36.f);
  if (text.empty()) return ui.canvas.icon(icon, face.centred({side, side}));
  // Cream letters drown on pale paint.
  const Label style{.size = text_size, .face = Face::display, .outlined = !on_pale, .align = Align::centre};
  face = face.inset(size::gap, 0);
  // The picture gives way to the words where there is no room for both.
  if (const float width = text_width(ui, text, style); icon && side + 6 + width * 0.85f < face.w) {
    face = face.centred({side + 6 + width + 1, face.h});
    ui.canvas.icon(icon, face.cut_left(side, 6));
  }
  label(ui, face, text, style);
}

std::string_view shortcut_shown(const Ui& ui, std::string_view key, std::string_view pad) {
  if (!ui.active()) return {};
  return ui.input.device() == Device::gamepad ? pad : ui.input.device() == Device::keyboard ? key : "";
}

}  // namespace

bool button(Ui& ui, std::string_view id, Rect area, const Button& button) {
  const Interaction state = ui.interact(
      id, area,
      {.preferred = button.preferred, .last_resort = button.last_resort, .focusable = button.focusable});
  const bool pressed = state.activated || ui.take_control(button.key) || ui.take_control(button.pad);
  const float lit = button.enabled ? state.lit : 0;
  const Rect raised = area.moved({0, -1.5f * lit * (1 - state.sunk) * ui.motion()});
  focus_ring(ui, state, raised);
  const Rect face = draw_key(ui, raised, paint_of(ui.theme, button), lit, button.enabled ? state.sunk : 0.6f);
  const float text_size = area.h >= size::big_control ? 24
                          : area.h > size::control    ? size::heading_text
                                                      : size::body_text;
  draw_icon_and_text(ui, face, button.icon, button.text, text_size,
                     button.look == Look::accent || !button.enabled);
  if (const std::string_view shortcut = shortcut_shown(ui, button.key, button.pad); !shortcut.empty()) {
    // At the screen's foot it rides up onto the button.
    const float lift =
        std::clamp(ui.canvas.to_screen(raised).bottom() + 12 - ui.screen().bottom(), 0.f, 10.f);
    control_cap(ui, {raised.centre().x, raised.bottom() + 1 - lift}, shortcut);
  }
  tooltip(ui, state, area, button.tooltip);
  if (pressed && !button.enabled) ui.play(sounds::refuse);
  if (pressed && button.enabled && !button.silent) ui.play(sounds::click);
  return pressed && button.enabled;
}

bool action_button(Ui& ui, std::string_view id, Rect area, const Action& action, Button button) {
  const Binding binding = ui.settings.binding(action);
  button.key = binding[binding[0].empty() ? 1 : 0];
  button.pad = binding[pad_slot];
  return ui::button(ui, id, area, button) || (button.enabled && ui.take(action));
}

bool tabs(Ui& ui, Rect area, std::span<const Tab> all, int& selected) {
  const int before = selected;
  const int count = std::ssize(all);
  if (ui.take(Step::next_tab)) selected = (selected + 1) % count;
  if (ui.take(Step::previous_tab)) selected = (selected + count - 1) % count;

  const float each = area.column(0, count, 4).w;
  const auto needs = [&ui](const Tab& tab) { return text_width(ui, tab.text, {.outlined = true}); };
  const bool room_for_icons =
      std::ranges::all_of(all, [&](const Tab& tab) { return tab.text.empty() || needs(tab) + 64 < each; });
  for (int i = 0; i < count; ++i) {
    const Rect place = area.column(i, count, 4);
    const std::string id = std::string("tab.").append(all[i].id);
    const Interaction state = ui.interact(id, place, {.last_resort = i != selected});
    if (state.activated) selected = i;
    const float chosen = ui.eased(id, "chosen", i == selected ? 1 : 0);
    focus_ring(ui, state, place);
    // The chosen tab stands tall as well as bright.
    const Rect face =
        draw_key(ui, place, mix(ui.theme.dark_frame, ui.theme.accent, chosen), state.lit, 1 - chosen);
    draw_icon_and_text(ui, face.inset(-4, 0), room_for_icons ? all[i].icon : gfx::Art{}, all[i].text,
                       size::body_text, i == selected);
  }
  for (int i = 0; i < count; ++i) {
    if (!all[i].badge.empty()) badge(ui, area.column(i, count, 4).at(1, 0) + Vec2{-10, 4}, all[i].badge);
  }
  if (const std::string_view left = shortcut_shown(ui, "KeyQ", "PadLeftBumper"); !left.empty()) {
    control_cap(ui, area.at(0, 1) + Vec2{10, -2}, left);
    control_cap(ui, area.at(1, 1) - Vec2{10, 2}, shortcut_shown(ui, "KeyE", "PadRightBumper"));
  }
  if (selected != before) ui.play(sounds::toggle);
  return selected != before;
}

float control_cap(Ui& ui, Vec2 centre, std::string_view control) {
  constexpr float height = 20;
  const std::string text = control_label(control, ui.platform, ui.tr);
  const bool pad = is_pad_control(control);
  const gfx::TextStyle style{12, Face::display, pad ? ui.theme.paper : ui.theme.ink, {}, Align::centre};
  const float width = std::max(height, ui.canvas.text_width(text, style) + 11);
  ui.canvas.box(Rect::around(centre, {width, height}), {.fill = pad ? ui.theme.ink : palette::white,
                                                        .radius = pad ? height : 6,
                                                        .border = pad ? 1.5f : 2,
                                                        .border_colour = style.colour});
  ui.canvas.text(text, centre, style);
  return width;
}

std::string action_label(Ui& ui, const Action& action) {
  const Binding binding = ui.settings.binding(action);
  const std::string& control =
      ui.input.device() == Device::gamepad ? binding[pad_slot] : binding[binding[0].empty() ? 1 : 0];
  return control.empty() ? ui.tr("settings.unbound") : control_label(control, ui.platform, ui.tr);
}

}  // namespace qm::ui
