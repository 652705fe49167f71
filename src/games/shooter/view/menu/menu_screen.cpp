#include "games/shooter/view/menu/menu_screen.hpp"

#include "audio/mixer.hpp"
#include "games/shooter/view/hud/hud_art.hpp"
#include "games/shooter/view/sound/jingles.hpp"
#include "games/shooter/view/world/scenery.hpp"
#include "ui/buttons.hpp"
#include "ui/fields.hpp"
#include "ui/icons.hpp"
#include "ui/scroll.hpp"
#include "ui/sounds.hpp"
#include "ui/text.hpp"
#include "ui/tooltip.hpp"

namespace qm::shooter {
namespace {

namespace size = ui::size;
using gfx::Align;

constexpr float form_width = 500;
constexpr float least_named_card = 140;
constexpr float player_card_height = 172;

bool map_card(ui::Ui& ui, Rect area, const MapEntry* map, bool chosen) {
  const std::string_view id = map != nullptr ? map->id : Preferences::random_map;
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
  if (map != nullptr) {
    const auto inside = ui.canvas.clipped(picture);
    ui.canvas.icon(map_thumbnail(*map), Rect::around(picture.centre(), {picture.w, picture.w}));
  } else {
    ui.canvas.box(picture, {.fill = palette::dusk_middle, .fill_bottom = palette::dusk_horizon});
    ui.canvas.icon(art::dice, picture.inset(8), {.rotation = 0.15f * std::sin(ui.sway_time() * 2)});
  }
  ui.canvas.box(picture.inset(-2), {.radius = 6, .border = 2.5f});
  if (chosen) ui.canvas.icon(ui::icons::check, Rect::around(picture.at(1, 0) + Vec2{-15, 15}, {24, 24}));
  ui::tooltip(ui, state, area, ui.tr.entry("shooter.map", id, "blurb"));
  if (state.activated) ui.play(ui::sounds::toggle);
  return state.activated;
}

// One of several side by side, which stays lit once chosen.
bool choice(ui::Ui& ui, std::string_view table, std::string_view id, Rect area, bool chosen,
            const gfx::Art& icon = {}) {
  const std::string key = std::string("shooter.").append(table);
  return ui::button(ui, std::string(table).append(".").append(id), area,
                    {.text = ui.tr.entry(key, id, "name"),
                     .icon = chosen ? ui::icons::check : icon,
                     .look = chosen ? ui::Look::accent : ui::Look::plain,
                     .tooltip = ui.tr.entry(key, id, "text")});
}

}  // namespace

MenuScreen::MenuScreen(Session& session) : session_(session), ui_(session.ui) {
  ui_.mixer.play_tune(&jingles::menu_tune);
}

MenuScreen::Request MenuScreen::frame() {
  ui_.begin_layer("shooter.menu");
  const MapEntry* map = find_map(session_.preferences.map);
  if (!backdrop_ || (map != nullptr && map->id != backdrop_->map_id()))
    backdrop_.emplace(map != nullptr ? *map : maps().front());

  // Where the screen is small, the player's card goes into the form, and the pig has what is left.
  Rect stage = ui_.screen().centred({1500, 900}).inset(ui_.low() || ui_.upright() ? size::gap : size::margin);
  const bool roomy = !ui_.low() && !ui_.upright() && stage.w > 2 * form_width;
  const Rect form = ui_.upright() ? stage.cut_bottom(stage.h * 0.66f)
                                  : stage.cut_right(std::min(form_width, stage.w * 0.6f), size::gap);
  const Rect bar = stage.cut_top(roomy ? 56 : size::control);
  const Rect card = roomy ? stage.cut_bottom(player_card_height).centred({580, player_card_height}) : Rect{};
  // Above an upright form there is room only for his upper half.
  if (ui_.upright()) stage.h *= 1.6f;
  backdrop_->draw(session_, stage, in_hand_);

  Request request = draw_top_bar(bar);
  if (roomy) {
    Rect inside = ui::card(ui_, card).inset(0, 4);
    draw_player(inside);
  }
  if (draw_order_form(form, !roomy)) request = Request::play;
  if (ui_.take(ui::Step::back)) request = Request::leave;
  if (locker_ && locker_->frame_in_menu() == Locker::Request::close) locker_.reset();
  return request;
}

MenuScreen::Request MenuScreen::draw_top_bar(Rect bar) {
  const auto square = [](Rect area) { return area.centred({size::control, size::control}); };
  const bool leave =
      ui::button(ui_, "leave", square(bar.cut_left(size::control, size::gap)),
                 {.icon = ui::icons::home, .tooltip = ui_.tr("shooter.to_fair"), .last_resort = true});
  if (ui::button(ui_, "options", square(bar.cut_right(size::control, size::gap)),
                 {.icon = ui::icons::gear, .tooltip = ui_.tr("shooter.tab.options")}))
    locker_.emplace(session_, Locker::Page::options);
  if (bar.w > 220)
    ui::signboard(ui_, bar.centred({320, bar.h}), ui_.tr("game.shooter.name"), ui_.theme.danger);
  return leave ? Request::leave : Request::none;
}

void MenuScreen::draw_player(Rect& column) {
  Preferences& chosen = session_.preferences;
  const bool wide = column.w > 480;
  Rect name = column.cut_top(size::control, size::gap);
  const Rect wardrobe = column.w > 400 ? name.cut_right(std::max(name.w / 2, 240.f), size::gap)
                                       : column.cut_top(size::control, size::gap);
  ui::text_field(ui_, "name", name, ui_.settings.player_name,
                 {ui_.tr("settings.player_name"), ui::Settings::max_name_length});
  int skin = &skin_or_first(chosen.skin) - skins().data();
  if (ui::stepper(ui_, "skin", wardrobe, skin, std::ssize(skins()),
                  ui_.tr.entry("shooter.skin", skins()[skin].id, "name")))
    chosen.skin = skins()[skin].id;
  if (const std::optional<Slot> slot = loadout_cards(
          session_, column.cut_top(wide && !ui_.low() ? 92 : size::control, size::gap), std::nullopt))
    locker_.emplace(session_, Locker::Page::weapons, in_hand_ = *slot);
}

// Small cards have no room for names, so the chosen one's goes beneath them.
void MenuScreen::draw_maps(Rect& column, bool small) {
  const int across = small ? 4 : 2;
  Rect row;
  for (int i = 0; i <= std::ssize(maps()); ++i) {
    if (i % across == 0) row = column.cut_top(small ? 60 : 172, small ? 2 : size::gap);
    const MapEntry* map = i < std::ssize(maps()) ? &maps()[i] : nullptr;
    const std::string_view id = map != nullptr ? map->id : Preferences::random_map;
    if (map_card(ui_, row.column(i % across, across, small ? 4 : size::gap), map,
                 session_.preferences.map == id))
      session_.preferences.map = id;
  }
  if (row.column(0, across, 4).w < least_named_card)
    ui::flow_text(ui_, column, ui_.tr.entry("shooter.map", session_.preferences.map, "name"),
                  {.size = size::small_text, .face = Face::display, .align = Align::centre}, 4);
}

void MenuScreen::draw_rules(Rect& column) {
  Preferences& chosen = session_.preferences;
  const Rect mode_row = column.cut_top(size::control, size::gap);
  for (int i = 0; const Mode& mode : modes()) {
    if (choice(ui_, "mode", mode.id, mode_row.column(i++, std::ssize(modes()), size::gap),
               chosen.mode == mode.id, mode.practice ? art::compass : art::bacon))
      chosen.mode = mode.id;
  }
  const Mode& mode = *find_mode(chosen.mode);
  if (!mode.has_bots)
    return ui::flow_text(ui_, column, ui_.tr.entry("shooter.mode", mode.id, "text"),
                         {.colour = ui_.theme.soft_ink, .align = Align::centre});

  const bool wide = column.w > 400;
  const int across = wide ? 4 : 2;
  ui::flow_text(ui_, column, ui_.tr("shooter.difficulty"), {.size = size::small_text, .face = Face::display},
                2);
  Rect row;
  for (int i = 0; i < std::ssize(difficulty_ids); ++i) {
    if (i % across == 0) row = column.cut_top(size::control, size::gap);
    if (choice(ui_, "difficulty", difficulty_ids[i], row.column(i % across, across, 4),
               chosen.difficulty == static_cast<Difficulty>(i)))
      chosen.difficulty = static_cast<Difficulty>(i);
  }

  Rect time_row = column.cut_top(size::control, size::gap);
  const Rect bots_row =
      wide ? time_row.cut_right(time_row.w * 0.44f, size::gap) : column.cut_top(size::control, size::gap);
  const auto& all_minutes = Preferences::match_minutes;
  int time = std::ranges::find(all_minutes, chosen.minutes) - all_minutes.begin();
  const std::string minutes = std::to_string(chosen.minutes > 0 ? chosen.minutes : mode.usual_seconds / 60);
  ui::stepper(ui_, "minutes", time_row, time, std::ssize(all_minutes),
              ui_.tr(chosen.minutes > 0 ? "shooter.minutes" : "shooter.usual_minutes", {{"n", minutes}}));
  chosen.minutes = all_minutes[time];
  int bots = chosen.bots - Preferences::fewest_bots;
  ui::stepper(ui_, "bots", bots_row, bots, Preferences::most_bots - Preferences::fewest_bots + 1,
              ui_.tr.plural("shooter.bots", chosen.bots));
  chosen.bots = bots + Preferences::fewest_bots;
}

bool MenuScreen::draw_order_form(Rect area, bool with_player) {
  Rect content = ui::panel(ui_, area).inset(with_player ? -6 : 0);
  const Rect play = content.cut_bottom(with_player ? 52 : size::big_control, size::gap);
  {
    ui::Scroll scroll(ui_, "form", content);
    if (with_player) draw_player(scroll.column);
    draw_maps(scroll.column, with_player);
    draw_rules(scroll.column);
  }
  return ui::button(ui_, "play", play,
                    {.text = ui_.tr("common.play"),
                     .icon = ui::icons::play,
                     .look = ui::Look::primary,
                     .preferred = true,
                     .pad = "PadStart"});
}

}  // namespace qm::shooter
