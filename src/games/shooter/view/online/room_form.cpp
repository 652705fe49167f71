#include "games/shooter/view/online/room_form.hpp"

#include "games/shooter/view/hud/hud_art.hpp"
#include "games/shooter/view/menu/choices.hpp"
#include "games/shooter/view/online/permits_dialog.hpp"
#include "games/shooter/view/online/room_art.hpp"
#include "ui/buttons.hpp"
#include "ui/fields.hpp"
#include "ui/icons.hpp"
#include "ui/lists.hpp"
#include "ui/text.hpp"

namespace qm::shooter {
namespace {

namespace size = ui::size;

struct Switch {
  std::string_view id;
  bool RoomSettings::* member;
  const gfx::Art* on;
  const gfx::Art* off;
};

constexpr Switch switches[] = {{"chat", &RoomSettings::chat, &room_art::speech, &room_art::muted},
                               {"public", &RoomSettings::listed, &ui::icons::globe, &ui::icons::envelope},
                               {"auto_start", &RoomSettings::auto_start, &room_art::away, &ui::icons::star}};

std::string seats_text(const ui::Translator& tr, const RoomSettings& settings) {
  return tr("shooter.room.seats", {{"n", std::to_string(settings.max_players)}});
}

std::string bots_text(const ui::Translator& tr, const RoomSettings& settings) {
  if (settings.bots == 0) return tr("shooter.room.no_bots");
  if (settings.bots == RoomSettings::fill) return tr("shooter.room.fill");
  return tr.plural("shooter.room.bots", settings.bots);
}

std::string difficulty_text(const ui::Translator& tr, const RoomSettings& settings) {
  const std::string_view id = difficulty_ids[static_cast<std::size_t>(settings.difficulty)];
  return tr("shooter.room.difficulty", {{"name", tr.entry("shooter.difficulty", id, "name")}});
}

void edit_figures(ui::Ui& ui, Rect& column, RoomSettings& settings, int people) {
  ui::Tiles tiles(column, {std::max(184.f, column.w / 2.5f), size::control}, 6);
  const int fewest = std::max(people, RoomSettings::fewest_seats);
  if (int seats = std::max(0, settings.max_players - fewest); ui::stepper(
          ui, "max_players", tiles.next(), seats, max_players - fewest + 1, seats_text(ui.tr, settings)))
    settings.max_players = fewest + seats;
  const Mode& mode = *find_mode(settings.mode);
  if (mode.usual_seconds > 0) minutes_stepper(ui, tiles.next(), settings.minutes, mode);
  if (!mode.has_bots) return;
  ui::stepper(ui, "bots", tiles.next(), settings.bots, RoomSettings::fill + 1, bots_text(ui.tr, settings));
  int difficulty = static_cast<int>(settings.difficulty);
  ui::stepper(ui, "difficulty", tiles.next(), difficulty, std::ssize(difficulty_ids),
              difficulty_text(ui.tr, settings));
  settings.difficulty = static_cast<Difficulty>(difficulty);
}

bool draw_permits(Session& session, Rect& column, const Permits& permits) {
  ui::Ui& ui = session.ui;
  column.cut_top(4);
  const bool asked = ui::button(ui, "permits", column.cut_top(size::control, 4),
                                {permits_summary(ui.tr, permits), art::trigger});
  if (permits != Permits{}) draw_allowed(session, column, permits);
  return asked;
}

void show_map(ui::Ui& ui, Rect& column, const RoomSettings& settings) {
  Rect area = column.cut_top(ui.low() ? 68 : 104, size::gap);
  draw_map_picture(ui, area.cut_left(std::min(area.h * 1.5f, area.w * 0.42f), 12), settings.map);
  ui::label(ui, area.cut_top(area.h * 0.58f), ui.tr.entry("shooter.map", settings.map, "name"),
            {.size = size::heading_text, .face = Face::display});
  ui::label(ui, area, ui.tr.entry("shooter.mode", settings.mode, "name"),
            {.face = Face::display, .colour = ui.theme.bad_ink, .from_top = true});
}

}  // namespace

bool edit_room_settings(Session& session, Rect& column, RoomSettings& settings, int people) {
  ui::Ui& ui = session.ui;
  mode_cards(ui, column, settings.mode, settings.map, true);
  map_cards(ui, column, *find_mode(settings.mode), settings.map, true);
  edit_figures(ui, column, settings, people);
  for (const Switch& each : switches) {
    const Rect line = column.cut_top(size::control);
    Rect name = Rect(line).cut_left(line.w - 72);
    ui.canvas.icon(*each.on, name.cut_left(26, size::gap));
    ui::label(ui, name, ui.tr.entry("shooter.room.switch", each.id, "name"));
    ui::toggle(ui, std::string("room.").append(each.id), line, settings.*each.member);
  }
  return draw_permits(session, column, settings.permits);
}

bool show_room_settings(Session& session, Rect& column, const RoomSettings& settings) {
  ui::Ui& ui = session.ui;
  show_map(ui, column, settings);
  ui::Tiles tiles(column, {std::max(130.f, column.w / 2.5f), 36}, 4);
  const Mode& mode = *find_mode(settings.mode);
  std::vector<std::string> facts{seats_text(ui.tr, settings)};
  if (mode.usual_seconds > 0) facts.push_back(minutes_text(ui.tr, settings.minutes, mode));
  if (mode.has_bots)
    facts.insert(facts.end(), {bots_text(ui.tr, settings), difficulty_text(ui.tr, settings)});
  for (const std::string& fact : facts) {
    ui::label(ui, ui::well(ui, tiles.next()).inset(-6), fact,
              {.size = 15, .face = Face::display, .align = gfx::Align::centre});
  }
  for (const auto& [id, member, on, off] : switches) {
    Rect line = column.cut_top(28);
    ui.canvas.icon(settings.*member ? *on : *off, line.cut_left(22, size::gap));
    ui::label(ui, line, ui.tr.entry("shooter.room.switch", id, settings.*member ? "name" : "off"),
              {.size = size::small_text});
  }
  return draw_permits(session, column, settings.permits);
}

}  // namespace qm::shooter
