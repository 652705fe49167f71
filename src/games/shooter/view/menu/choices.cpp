#include "games/shooter/view/menu/choices.hpp"

#include "games/shooter/maps/maps.hpp"
#include "games/shooter/view/hud/hud_art.hpp"
#include "games/shooter/view/menu/armoury_page.hpp"
#include "games/shooter/view/models/skins.hpp"
#include "games/shooter/view/world/scenery.hpp"
#include "ui/buttons.hpp"
#include "ui/fields.hpp"
#include "ui/icons.hpp"
#include "ui/panels.hpp"
#include "ui/sounds.hpp"
#include "ui/text.hpp"
#include "ui/tooltip.hpp"

namespace qm::shooter {
namespace {

namespace size = ui::size;
using gfx::Align;

constexpr float least_named_card = 140;

bool map_card(ui::Ui& ui, Rect area, std::string_view id, bool chosen) {
  const ui::Interaction state = ui.interact(std::string("map.").append(id), area);
  area = area.moved({0, (2 * state.sunk - 1.5f * state.lit) * ui.motion()});
  ui::focus_ring(ui, state, area, 10);
  ui.canvas.box(area, {.fill = chosen ? ui.theme.accent : palette::light(ui.theme.inset, 0.5f * state.lit),
                       .radius = 10,
                       .border = chosen ? 3 : 1.5f,
                       .border_colour = chosen ? ui.theme.ink : ui.theme.frame});
  Rect picture = area.inset(5);
  if (area.w >= least_named_card)
    ui::label(ui, picture.cut_bottom(22), ui.tr.entry("shooter.map", id, "name"),
              {.size = 14 / ui.text_scale(), .face = Face::display, .align = Align::centre});
  draw_map_picture(ui, picture, id);
  if (chosen) ui.canvas.icon(ui::icons::check, Rect::around(picture.at(1, 0) + Vec2{-15, 15}, {24, 24}));
  ui::tooltip(ui, state, area, ui.tr.entry("shooter.map", id, "blurb"));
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

// Small cards have no room for names, so the chosen one's goes beneath them.
void map_cards(ui::Ui& ui, Rect& column, std::string& chosen, bool small) {
  const int across = small ? 4 : 2;
  Rect row;
  for (int i = 0; i <= std::ssize(maps()); ++i) {
    if (i % across == 0) row = column.cut_top(small ? 60 : 172, small ? 2 : size::gap);
    const std::string_view id = i < std::ssize(maps()) ? maps()[i].id : Preferences::random_map;
    if (map_card(ui, row.column(i % across, across, small ? 4 : size::gap), id, chosen == id)) chosen = id;
  }
  if (row.column(0, across, 4).w < least_named_card)
    ui::flow_text(ui, column, ui.tr.entry("shooter.map", chosen, "name"),
                  {.size = size::small_text, .face = Face::display, .align = Align::centre}, 4);
}

bool choice_button(ui::Ui& ui, std::string_view table, std::string_view id, Rect area, bool chosen,
                   const gfx::Art& icon) {
  const std::string key = std::string("shooter.").append(table);
  return ui::button(ui, std::string(table).append(".").append(id), area,
                    {.text = ui.tr.entry(key, id, "name"),
                     .icon = chosen ? ui::icons::check : icon,
                     .look = chosen ? ui::Look::accent : ui::Look::plain,
                     .tooltip = ui.tr.entry(key, id, "text")});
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

std::optional<Slot> player_form(Session& session, Rect& column) {
  ui::Ui& ui = session.ui;
  Preferences& chosen = session.preferences;
  const bool wide = column.w > 480;
  Rect name = column.cut_top(size::control, size::gap);
  const Rect wardrobe = column.w > 400 ? name.cut_right(std::max(name.w / 2, 240.f), size::gap)
                                       : column.cut_top(size::control, size::gap);
  ui::text_field(ui, "name", name, ui.settings.player_name,
                 {ui.tr("settings.player_name"), ui::Settings::max_name_length});
  int skin = &skin_or_first(chosen.skin) - skins().data();
  if (ui::stepper(ui, "skin", wardrobe, skin, std::ssize(skins()),
                  ui.tr.entry("shooter.skin", skins()[skin].id, "name")))
    chosen.skin = skins()[skin].id;
  return loadout_cards(session, column.cut_top(wide && !ui.low() ? 92 : size::control, size::gap),
                       std::nullopt);
}

}  // namespace qm::shooter
