#include "ui/settings_page.hpp"

#include "platform/guide.hpp"
#include "platform/platform.hpp"
#include "ui/buttons.hpp"
#include "ui/credits.hpp"
#include "ui/fields.hpp"
#include "ui/icons.hpp"
#include "ui/languages.hpp"
#include "ui/scroll.hpp"
#include "ui/sounds.hpp"
#include "ui/text.hpp"

namespace qm::ui {
namespace {

constexpr float slider_width = 300;
constexpr float language_button_width = 140;
constexpr float binding_row_width = 420;

bool is_bindable(std::string_view control, std::size_t slot) {
  // The prompt itself needs these four, and a held Ctrl or Meta turns other keys into the browser's
  // shortcuts.
  const bool reserved = control == "Escape" || control == "PadStart" || control == "Delete" ||
                        control == "PadSelect" || control.starts_with("Control") ||
                        control.starts_with("Meta");
  return !control.empty() && !reserved && control != "MouseLeft" &&
         is_pad_control(control) == (slot == pad_slot);
}

}  // namespace

void SettingsPage::draw(Rect area) {
  Scroll scroll(ui_, "settings", area);
  language_section(scroll.column);
  sound_section(scroll.column);
  display_section(scroll.column);
  controls_section(scroll.column);
  if (account_rows) {
    heading(scroll.column, icons::person, ui_.tr("account.title"));
    account_rows(scroll.column);
  }
  saves_section(scroll.column);
  scroll.column.cut_top(size::margin);
  const auto next_row = [&scroll] {
    return scroll.column.cut_top(size::control, size::gap).centred({280, size::control});
  };
  if (platform::has_guide() && button(ui_, "guide", next_row(), {ui_.tr("guide.title"), icons::globe}))
    platform::open_guide();
  credits_open_ |= button(ui_, "credits", next_row(), {ui_.tr("credits.title"), icons::info});
}

void SettingsPage::heading(Rect& column, const gfx::Art& icon, std::string_view text) {
  Rect line = column.cut_top(size::control, size::gap);
  ui_.canvas.line(line.at(0, 1) - Vec2{-1, 2}, line.at(1, 1) - Vec2{1, 2}, 2, ui_.theme.frame.faded(0.4f));
  ui_.canvas.icon(icon, line.cut_left(30, size::gap));
  label(ui_, line, text, {.size = size::heading_text, .face = Face::display});
}

void SettingsPage::slider_row(Rect& column, std::string_view id, float& value, Range range) {
  Rect area = named_row(ui_, column, ui_.tr.entry("settings", id, "name"), slider_width);
  const Rect figure = area.cut_right(60, size::gap);
  slider(ui_, id, area, value, range);
  label(ui_, figure, ui_.tr.percent(value), {.face = Face::display, .align = Align::right});
}

bool SettingsPage::toggle_row(Rect& column, std::string_view id, bool& value) {
  const Rect line = column.cut_top(size::control, size::gap);
  label(ui_, Rect(line).cut_left(line.w - 72), ui_.tr.entry("settings", id, "name"));
  return toggle(ui_, id, line, value);
}

void SettingsPage::language_section(Rect& column) {
  heading(column, icons::globe, ui_.tr("settings.language"));
  const int across = std::clamp(static_cast<int>(column.w / language_button_width), 1, 3);
  Rect line;
  int index = 0;
  for (const Catalogue& catalogue : catalogues()) {
    if (index % across == 0) line = column.cut_top(size::control, size::gap);
    const bool chosen = catalogue.language == ui_.tr.catalogue().language;
    const Button choice{.text = std::string(catalogue.name),
                        .icon = chosen                              ? icons::check
                                : &catalogue == languages_.coming() ? icons::cloud
                                                                    : gfx::Art{},
                        .look = chosen ? Look::primary : Look::plain};
    if (button(ui_, std::string("language.").append(catalogue.language),
               line.column(index++ % across, across, size::gap), choice)) {
      ui_.settings.language = catalogue.language;
      languages_.choose(catalogue);
    }
  }
  text_field(ui_, "player_name", named_row(ui_, column, ui_.tr("settings.player_name"), slider_width),
             ui_.settings.player_name,
             {ui_.tr("settings.player_name.placeholder"), Settings::max_name_length});
}

void SettingsPage::sound_section(Rect& column) {
  heading(column, icons::speaker, ui_.tr("settings.sound"));
  slider_row(column, "master_volume", ui_.settings.master_volume, Settings::volume_range);
  slider_row(column, "music_volume", ui_.settings.music_volume, Settings::volume_range);
  slider_row(column, "effects_volume", ui_.settings.effects_volume, Settings::volume_range);
  slider_row(column, "voice_volume", ui_.settings.voice_volume, Settings::volume_range);
}

void SettingsPage::display_section(Rect& column) {
  heading(column, icons::display, ui_.tr("settings.display"));
  const float size_before = ui_.settings.interface_size;
  slider_row(column, "interface_size", ui_.settings.interface_size, Settings::interface_size_range);
  // Rescaling lays the list out anew, and the slider must stay in sight to be moved back.
  resizing_ |= ui_.settings.interface_size != size_before;
  const bool rescaled = std::exchange(units_per_point_, ui_.units_per_point()) != ui_.units_per_point();
  if (rescaled && std::exchange(resizing_, false)) ui_.reveal("interface_size");
  toggle_row(column, "large_text", ui_.settings.large_text);
  bool reduced = ui_.motion() == 0;
  if (toggle_row(column, "reduced_motion", reduced)) ui_.settings.reduced_motion = reduced;
  bool fullscreen = ui_.platform.fullscreen();
  if (ui_.platform.can_fullscreen() && toggle_row(column, "fullscreen", fullscreen))
    ui_.platform.set_fullscreen(fullscreen);
}

void SettingsPage::controls_section(Rect& column) {
  heading(column, icons::gamepad, ui_.tr("settings.controls"));
  slider_row(column, "cursor_speed", ui_.settings.cursor_speed, Settings::cursor_speed_range);
  slider_row(column, "dead_zone", ui_.settings.dead_zone, Settings::dead_zone_range);
  for (const bool leads : {true, false}) {
    for (const ActionGroup& group : groups_)
      if ((group.game == leading_) == leads) binding_rows(column, group);
  }
  const Button reset{.text = ui_.tr("settings.reset_bindings"), .enabled = !ui_.settings.bindings.empty()};
  if (button(ui_, "reset_bindings", column.cut_top(size::control, size::gap), reset))
    ui_.settings.bindings.clear();
}

void SettingsPage::binding_rows(Rect& column, const ActionGroup& group) {
  heading(column, icons::keyboard, ui_.tr.entry("game", group.game, "name"));
  for (const Action& action : group.actions) {
    const Rect slots = named_row(ui_, column, ui_.tr.entry("action", action.id, "name"), binding_row_width);
    const Binding binding = ui_.settings.binding(action);
    for (std::size_t slot = 0; slot < binding.size(); ++slot) {
      const Rect area = slots.column(slot, binding.size(), 4);
      const std::string text = binding[slot].empty() ? ui_.tr("settings.unbound")
                                                     : control_label(binding[slot], ui_.platform, ui_.tr);
      const std::string id = std::string("bind.").append(action.id).append(".").append(std::to_string(slot));
      if (button(ui_, id, area, {.text = text})) rebinding_ = {group, action, slot};
      if (slot == pad_slot)
        ui_.canvas.icon(icons::gamepad, Rect::around(area.at(1, 0) + Vec2{-12, 4}, {24, 24}));
    }
  }
}

void SettingsPage::saves_section(Rect& column) {
  const Translator& tr = ui_.tr;
  heading(column, icons::export_save, tr("settings.saves"));
  const bool stored = saves_.all_stored();
  flow_text(ui_, column, tr(stored ? "settings.saves.about" : "settings.saves.failing"),
            {.size = size::small_text, .colour = stored ? ui_.theme.soft_ink : ui_.theme.bad_ink});
  const Rect line = column.cut_top(size::control, size::gap);
  if (button(ui_, "export", line.column(0, 2, size::gap), {tr("save.export"), icons::export_save}))
    dialogs_.export_all();
  if (button(ui_, "import", line.column(1, 2, size::gap), {tr("save.import"), icons::import_save}))
    ui_.platform.pick_file();
  for (const std::string& game : saves_.games()) {
    const Rect area = named_row(ui_, column, tr.entry("game", game, "name"), slider_width);
    if (button(ui_, "start_over." + game, area, {.text = tr("save.start_over"), .look = Look::danger}))
      dialogs_.ask_to_start_over(game);
    if (!saves_.has_replaced(game)) continue;
    const Button undo{.text = tr("save.bring_back"), .icon = icons::back};
    if (button(ui_, "bring_back." + game, column.cut_top(size::control, size::gap).cut_right(area.w), undo))
      dialogs_.ask_to_bring_back(game);
  }
}

void SettingsPage::draw_prompt() {
  if (credits_open_) credits_open_ = credits_dialog(ui_);
  if (!rebinding_) return;
  const auto [group, action, slot] = *rebinding_;
  const std::string title = ui_.tr.entry("action", action.id, "name");
  Dialog dialog(ui_, "rebind", {.title = title, .size = {440, 256}});
  const std::string control(ui_.input.pressed());
  // A control that confirms has already gone to the close button, which has the focus.
  if (is_bindable(control, slot) && (ui_.take_control(control) || dialog.closed())) {
    ui_.settings.bind(action, slot, control, group.actions);
    ui_.play(sounds::toggle);
    rebinding_.reset();
  }
  const Rect clear = dialog.content.cut_bottom(size::control, size::gap).centred({240, size::control});
  label(ui_, dialog.content, ui_.tr(slot == pad_slot ? "settings.press_button" : "settings.press_key"),
        {.align = Align::centre});
  const bool cleared = button(
      ui_, "clear", clear,
      {.text = ui_.tr("settings.clear_binding"), .key = "Delete", .pad = "PadSelect", .focusable = false});
  if (cleared) ui_.settings.bind(action, slot, "", group.actions);
  if (cleared || dialog.closed() || ui_.take_control("PadStart")) rebinding_.reset();
}

}  // namespace qm::ui
