#include "games/shooter/view/menu/choices.hpp"

#include "games/shooter/maps/maps.hpp"
#include "games/shooter/view/brecho/wardrobe_art.hpp"
#include "games/shooter/view/hud/hud_art.hpp"
#include "games/shooter/view/menu/armoury_page.hpp"
#include "games/shooter/view/models/skins.hpp"
#include "games/shooter/view/modes/mode_art.hpp"
#include "games/shooter/view/team_look.hpp"
#include "games/shooter/view/wording.hpp"
#include "games/shooter/view/world/scenery.hpp"
#include "ui/buttons.hpp"
#include "ui/fields.hpp"
#include "ui/icons.hpp"
#include "ui/lists.hpp"
#include "ui/panels.hpp"
#include "ui/sounds.hpp"
#include "ui/text.hpp"
#include "ui/tooltip.hpp"

namespace qm::shooter {
namespace {

namespace size = ui::size;
using gfx::Align;

bool map_card(ui::Ui& ui, Rect area, std::string_view id, bool chosen, bool pictured) {
  const ui::Interaction state = ui.interact(std::string("map.").append(id), area);
  area = area.moved({0, (2 * state.sunk - 1.5f * state.lit) * ui.motion()});
  ui::focus_ring(ui, state, area, 10);
  ui.canvas.box(area, {.fill = chosen ? ui.theme.accent : palette::light(ui.theme.inset, 0.5f * state.lit),
                       .radius = 10,
                       .border = chosen ? 3 : 1.5f,
                       .border_colour = chosen ? ui.theme.ink : ui.theme.frame});
  const Rect picture = area.inset(5);
  if (pictured) draw_map_picture(ui, picture, id);
  if (chosen) ui.canvas.icon(ui::icons::check, Rect::around(picture.at(1, 0) + Vec2{-15, 15}, {24, 24}));
  ui::tooltip(ui, state, area,
              ui.tr.entry("shooter.map", id, "name") + ": " + ui.tr.entry("shooter.map", id, "blurb"));
  if (state.activated) ui.play(ui::sounds::toggle);
  return state.activated;
}

}  // namespace

void draw_map_picture(ui::Ui& ui, Rect area, std::string_view map) {
  if (const MapEntry* entry = find_map(map)) {
    const auto inside = ui.canvas.clipped(area);
    ui.canvas.icon(map_thumbnail(*entry), Rect::around(area.centre(), Vec2{1, 1} * std::max(area.w, area.h)));
  } else {
    ui.canvas.box(area, {.fill = palette::dusk_middle, .fill_bottom = palette::dusk_horizon});
    ui.canvas.icon(art::dice, area.inset(8), {.rotation = 0.15f * std::sin(ui.sway_time() * 2)});
  }
  ui.canvas.box(area.inset(-2), {.radius = 6, .border = 2.5f});
}

void mode_cards(ui::Ui& ui, Rect& column, std::string& mode, std::string& map, bool online) {
  {
    ui::Tiles tiles(column, {std::max(142.f, column.w / 3.2f), size::control}, 4);
    for (const Mode& each : modes()) {
      if ((online && !each.online) ||
          !choice_button(ui, "mode", each.id, tiles.next(), mode == each.id, art::picture_of(each)))
        continue;
      if (map != Preferences::random_map)
        map = map_for(each, map == find_mode(mode)->usual_map ? each.usual_map : map).id;
      mode = each.id;
    }
  }
  ui::label(ui, column.cut_top((column.w > 400 ? 38 : 56) * ui.text_scale(), 4),
            ui.tr.entry("shooter.mode", mode, "text"),
            {.size = 14, .colour = ui.theme.soft_ink, .align = Align::centre});
}

// The cards have no room for names, so the chosen one's goes above them.
void map_cards(ui::Ui& ui, Rect& column, const Mode& mode, std::string& chosen, bool small) {
  constexpr int across = 4;
  std::vector<std::string_view> ids;
  for (const MapEntry* map : maps_for(mode)) ids.push_back(map->id);
  if (ids.size() == 1)
    return draw_map_picture(ui, column.cut_top(small ? 96 : 200, size::gap).inset(3), ids.front());
  ids.push_back(Preferences::random_map);
  if (chosen != Preferences::random_map) chosen = map_for(mode, chosen).id;
  ui::flow_text(ui, column, ui.tr.entry("shooter.map", chosen, "name"),
                {.face = Face::display, .align = Align::centre}, 4);
  // A picture takes a while to paint, so they come one to a frame.
  float& painted = ui.remembered("maps", "painted");
  painted += 1;
  Rect row;
  for (int i = 0; i < std::ssize(ids); ++i) {
    if (i % across == 0) row = column.cut_top(small ? 56 : 72, 4);
    if (map_card(ui, row.column(i % across, across, 4), ids[i], chosen == ids[i], i < painted))
      chosen = ids[i];
  }
}

std::optional<Team> team_buttons(ui::Ui& ui, Rect& column, Team chosen) {
  const Rect row = column.cut_top(size::control, size::gap);
  std::optional<Team> pressed;
  for (int i = 0; const Team team : {Team::red, Team::none, Team::blue}) {
    const Rect area = row.column(i++, team_ids.size(), 4);
    const std::string name = team_name(ui.tr, team);
    const bool named = area.w > 128 * ui.text_scale();
    if (ui::button(ui, std::string("team.").append(team_ids[static_cast<std::size_t>(team)]), area,
                   {.text = named ? name : "",
                    .icon = emblem_of(team),
                    .look = team == chosen ? ui::Look::accent : ui::Look::plain,
                    .tooltip = named ? "" : name}))
      pressed = team;
    if (team == chosen) ui.canvas.icon(ui::icons::check, Rect::around(area.at(1, 0) + Vec2{-9, 9}, {16, 16}));
  }
  return pressed;
}

bool choice_button(ui::Ui& ui, std::string_view table, std::string_view id, Rect area, bool chosen,
                   const gfx::Art& icon) {
  const std::string key = std::string("shooter.").append(table);
  return ui::button(ui, std::string(table).append(".").append(id), area,
                    {.text = ui.tr.entry(key, id, "name"),
                     .icon = chosen ? ui::icons::check : icon,
                     .look = chosen ? ui::Look::accent : ui::Look::plain,
                     .tooltip = chosen && table == "mode" ? std::string() : ui.tr.entry(key, id, "text")});
}

std::string minutes_text(const ui::Translator& tr, int minutes, const Mode& mode) {
  return tr(minutes > 0 ? "shooter.minutes" : "shooter.usual_minutes",
            {{"n", std::to_string(minutes > 0 ? minutes : mode.usual_seconds / 60)}});
}

// A room that was made by its server's API may have a time that is not in the list.
void minutes_stepper(ui::Ui& ui, Rect area, int& minutes, const Mode& mode) {
  const auto& all = Preferences::match_minutes;
  int place = std::ranges::upper_bound(all, minutes) - all.begin() - 1;
  if (ui::stepper(ui, "minutes", area, place, std::ssize(all), minutes_text(ui.tr, minutes, mode)))
    minutes = all[place];
}

void name_field(Session& session, Rect area, std::string placeholder) {
  ui::Ui& ui = session.ui;
  if (!session.shell.account.signed_in()) {
    ui::text_field(ui, "name", area, ui.settings.player_name,
                   {std::move(placeholder), ui::Settings::max_name_length});
    return;
  }
  Rect inside = ui::well(ui, area);
  ui.canvas.icon(wardrobe_art::seal, inside.cut_left(24, size::gap));
  ui::figure(ui, inside, session.patron.name(), size::body_text, ui.theme.ink, Align::left);
}

std::optional<Slot> player_form(Session& session, Rect& column) {
  ui::Ui& ui = session.ui;
  const bool wide = column.w > 480;
  Rect name = column.cut_top(size::control, size::gap);
  const Rect wardrobe = column.w > 400 ? name.cut_right(std::max(name.w / 2, 240.f), size::gap)
                                       : column.cut_top(size::control, size::gap);
  name_field(session, name, ui.tr("settings.player_name"));
  std::vector<std::string_view> ids(skin_ids.begin(), skin_ids.end());
  for (const Skin& costume : costumes())
    if (session.patron.has(costume.id)) ids.push_back(costume.id);
  Attire look = session.patron.look();
  int skin = (std::ranges::find(ids, look.skin) - ids.begin()) % std::ssize(ids);
  if (ui::stepper(ui, "skin", wardrobe, skin, std::ssize(ids),
                  ui.tr.entry("shooter.skin", ids[skin], "name"))) {
    look.skin = ids[skin];
    session.patron.wear(look);
  }
  return loadout_cards(session, column.cut_top(wide && !ui.low() ? 92 : size::control, size::gap),
                       std::nullopt);
}

}  // namespace qm::shooter
