#include "games/shooter/view/online/room_rows.hpp"

#include "games/shooter/view/hud/hud_style.hpp"
#include "games/shooter/view/menu/choices.hpp"
#include "games/shooter/view/online/room_art.hpp"
#include "ui/icons.hpp"
#include "ui/sounds.hpp"

namespace qm::shooter {
namespace {

namespace size = ui::size;
using gfx::Align;

void draw_absence(ui::Ui& ui, Rect& column, const gfx::Art& icon, std::string_view title,
                  std::string_view text) {
  const bool small = ui.low() || ui.upright();
  column.cut_top(small || ui.screen().h < 720 ? 0 : 96);
  ui.canvas.icon(icon, column.cut_top(small ? 48 : 104, size::gap),
                 {.rotation = 0.1f * std::sin(ui.sway_time() * 2)});
  ui::flow_text(ui, column, title, {.face = Face::display, .align = Align::centre}, 4);
  ui::flow_text(ui, column, text, {.size = 15, .colour = ui.theme.soft_ink, .align = Align::centre},
                size::margin);
}

void draw_occupancy(ui::Ui& ui, Rect area, const RoomCard& room) {
  const bool full = room.players == room.settings.max_players;
  const Colour paint = full ? ui.theme.danger : room.playing ? ui.theme.primary : palette::lake;
  const Rect pill = area.cut_bottom(22, 2);
  ui.canvas.box(pill, {.fill = palette::shade(paint, 0.1f), .radius = 11, .border = 1.5f});
  const std::string state = ui.tr(full           ? "shooter.rooms.full"
                                  : room.playing ? "shooter.rooms.playing"
                                                 : "shooter.rooms.waiting");
  ui::figure(ui, pill.inset(6, 2), state, 13, palette::white);
  ui::figure(ui, area, std::to_string(room.players) + " / " + std::to_string(room.settings.max_players), 19,
             ui.theme.ink);
}

bool draw_room(ui::Ui& ui, Rect area, const RoomCard& room) {
  const ui::Interaction state = ui.interact("room." + room.code, area);
  area = area.moved({0, (2 * state.sunk - 1.5f * state.lit) * ui.motion()});
  ui::focus_ring(ui, state, area, 10);
  ui.canvas.box(area, {.fill = palette::light(ui.theme.inset, 0.6f * state.lit),
                       .radius = 10,
                       .border = 1.5f,
                       .border_colour = ui.theme.frame});
  Rect inside = area.inset(size::gap);
  draw_map_picture(ui, inside.cut_left(area.w > 360 ? 88 : 52, 10), room.settings.map);
  draw_occupancy(ui, inside.cut_right(78, 4), room);
  const auto line = [&](std::string_view text, float down, float text_size, Face face, Colour colour) {
    ui.canvas.text(hud::fitted_name(ui, text, text_size, inside.w), inside.at(0, down),
                   {text_size * ui.text_scale(), face, colour});
  };
  line(ui.tr.entry("shooter.map", room.settings.map, "name"), 0.16f, 16, Face::display, ui.theme.ink);
  line(ui.tr.entry("shooter.mode", room.settings.mode, "name"), 0.53f, 13, Face::display, ui.theme.bad_ink);
  line(room.code + " • " + room.host, 0.86f, 13, Face::body, ui.theme.soft_ink);
  if (state.activated) ui.play(ui::sounds::click);
  return state.activated;
}

}  // namespace

std::optional<std::string> draw_room_rows(ui::Ui& ui, Rect& column, const RoomList& list) {
  std::optional<std::string> pressed;
  if (!list.rooms()) {
    draw_absence(ui, column, room_art::away, ui.tr("shooter.rooms.loading"), "");
  } else if (const auto& rooms = *list.rooms(); !rooms) {
    draw_absence(ui, column, ui::icons::warning, ui.tr.entry("shooter.problem", id_of(rooms.error()), "name"),
                 problem_text(ui, rooms.error()));
  } else if (rooms->empty()) {
    draw_absence(ui, column, room_art::company, ui.tr("shooter.rooms.none"),
                 ui.tr("shooter.rooms.none.text"));
  } else {
    for (const RoomCard& room : *rooms) {
      if (draw_room(ui, column.cut_top(72, 6), room)) pressed = room.code;
    }
  }
  return pressed;
}

}  // namespace qm::shooter
