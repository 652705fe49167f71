#include "games/shooter/view/menu/option_pages.hpp"

#include "games/shooter/view/actions.hpp"
#include "games/shooter/view/controls/touch_controls.hpp"
#include "games/shooter/view/hud/hints.hpp"
#include "games/shooter/view/hud/hud_art.hpp"
#include "games/shooter/view/hud/hud_style.hpp"
#include "games/shooter/view/streaks/streak_art.hpp"
#include "ui/buttons.hpp"
#include "ui/fields.hpp"
#include "ui/panels.hpp"
#include "ui/scroll.hpp"

namespace qm::shooter {
namespace {

namespace size = ui::size;

constexpr float control_width = 360;

std::string name_of(const ui::Ui& ui, std::string_view id) {
  return ui.tr.entry("shooter.option", id, "name");
}

void slider_row(ui::Ui& ui, Rect& column, std::string_view id, float& value, ui::Range range,
                std::string_view figure) {
  Rect area = ui::named_row(ui, column, name_of(ui, id), control_width);
  ui::label(ui, area.cut_right(60, size::gap), figure, {.face = Face::display, .align = gfx::Align::right});
  ui::slider(ui, id, area, value, range);
}

void toggle_row(ui::Ui& ui, Rect line, std::string_view id, bool& value) {
  ui::label(ui, Rect(line).cut_left(line.w - 72), name_of(ui, id));
  ui::toggle(ui, id, line, value);
}

void draw_lesson(ui::Ui& ui, Rect& column, const gfx::Art& icon, std::string_view id) {
  constexpr float picture = 44;
  const std::string text = ui.tr.entry("shooter.lesson", id, "text");
  const float height = ui::text_height(ui, text, column.w - 24 - picture - 12);
  Rect lesson = ui::well(ui, column.cut_top(std::max(picture, height) + 2 * size::gap + 2, size::gap));
  ui.canvas.icon(icon, lesson.cut_left(picture, 12));
  ui::label(ui, lesson, text);
}

void draw_touch_legend(ui::Ui& ui, Rect& column) {
  const int across = std::clamp(static_cast<int>(column.w / 200), 1, 3);
  Rect row;
  for (int i = 0; const auto& [id, icon] : touch_legend()) {
    if (i % across == 0) row = column.cut_top(44, 2);
    Rect cell = row.column(i++ % across, across, size::gap);
    const Rect key = cell.cut_left(44, size::gap);
    ui.canvas.circle(key.centre(), 21, {.fill = hud::plate_colour});
    ui.canvas.icon(icon, key.inset(8));
    ui::label(ui, cell, ui.tr.entry("action.shooter", id, "name"), {.size = size::small_text});
  }
}

void draw_bindings(ui::Ui& ui, Rect& column) {
  const int across = column.w > 600 ? 2 : 1;
  const bool pad = ui.input.device() == ui::Device::gamepad;
  Rect row;
  for (int i = 0; const ui::Action& action : actions::all) {
    if (ui::action_label(ui, action) == ui.tr("settings.unbound")) continue;
    if (i % across == 0) row = column.cut_top(pad ? 44 : 40, 2);
    Rect cell = row.column(i++ % across, across, size::margin);
    hud::key_cap(ui, cell.cut_left(110, 4).centre(), action);
    ui::label(ui, cell, ui.tr.entry("action", action.id, "name"), {.size = size::small_text});
  }
}

}  // namespace

void draw_options(Session& session, Rect area) {
  ui::Ui& ui = session.ui;
  Preferences& chosen = session.preferences;
  ui::Scroll scroll(ui, "options", area);
  Rect& column = scroll.column;
  Rect calls = ui::well(ui, column.cut_top(size::control + 2 * size::gap, size::gap));
  ui.canvas.icon(art::cup, calls.cut_left(36, size::gap));
  toggle_row(ui, calls, "cup_calls", chosen.cup_calls);
  toggle_row(ui, column.cut_top(size::control, size::gap), "killcam", chosen.killcam);

  const auto times = [&ui](float factor) { return ui.tr.decimal(factor) + "×"; };
  const auto turning = [&](bool thumbs) {
    float& value = thumbs ? chosen.thumb_sensitivity : chosen.sensitivity;
    slider_row(ui, column, thumbs ? "thumb_sensitivity" : "sensitivity", value,
               thumbs ? Preferences::thumb_sensitivity_range : Preferences::sensitivity_range, times(value));
  };
  // That of the device in hand comes first.
  const bool by_thumb = hud::by_touch(ui) || ui.input.device() == ui::Device::gamepad;
  turning(by_thumb);
  slider_row(ui, column, "aim_sensitivity", chosen.aim_sensitivity, Preferences::aim_sensitivity_range,
             times(chosen.aim_sensitivity));
  slider_row(ui, column, "field_of_view", chosen.field_of_view, Preferences::field_of_view_range,
             ui.tr.decimal(chosen.field_of_view, 0) + "°");
  turning(!by_thumb);
  toggle_row(ui, column.cut_top(size::control, size::gap), "inverted", chosen.inverted);
  toggle_row(ui, column.cut_top(size::control, size::gap), "aim_assist", chosen.aim_assist);
  toggle_row(ui, column.cut_top(size::control, size::gap), "network_graph", session.network.graph);

  int looks = static_cast<int>(chosen.looks);
  ui::stepper(ui, "looks", ui::named_row(ui, column, name_of(ui, "looks"), control_width), looks,
              std::ssize(looks_ids), ui.tr.entry("shooter.looks", looks_ids[looks], "name"));
  chosen.looks = static_cast<Looks>(looks);
  slider_row(ui, column, "render_scale", chosen.render_scale, Preferences::render_scale_range,
             ui.tr.percent(chosen.render_scale));
}

void draw_help(Session& session, Rect area) {
  ui::Ui& ui = session.ui;
  ui::Scroll scroll(ui, "help", area, {.focusable = true});
  ui::flow_text(ui, scroll.column, hint_text(ui, "move", actions::forward), {.face = Face::display});
  hud::by_touch(ui) ? draw_touch_legend(ui, scroll.column) : draw_bindings(ui, scroll.column);
  scroll.column.cut_top(size::gap);
  draw_lesson(ui, scroll.column, art::bacon, "bacon");
  draw_lesson(ui, scroll.column, art::snout, "head");
  draw_lesson(ui, scroll.column, art::cup, "cup");
  draw_lesson(ui, scroll.column, art::smoke, "smoke");
  draw_lesson(ui, scroll.column, art::stake, "stake");
  draw_lesson(ui, scroll.column, art::wall, "wall");
  draw_lesson(ui, scroll.column, art::radio, "streaks");
  for (int kind = 0; kind < streak_count; ++kind)
    draw_lesson(ui, scroll.column, art::picture_of(static_cast<Streak>(kind)), streak_rules()[kind].id);
}

}  // namespace qm::shooter
