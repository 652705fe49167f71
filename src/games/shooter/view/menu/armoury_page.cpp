#include "games/shooter/view/menu/armoury_page.hpp"

#include "games/shooter/view/models/armoury.hpp"
#include "games/shooter/view/sound/jingles.hpp"
#include "games/shooter/view/wording.hpp"
#include "ui/icons.hpp"
#include "ui/panels.hpp"
#include "ui/scroll.hpp"
#include "ui/text.hpp"

namespace qm::shooter {
namespace {

namespace size = ui::size;
using gfx::Align;

constexpr float least_card_width = 136;
constexpr float card_height = 92;
constexpr float tall_card_height = 112;
constexpr float details_width = 280;

float shots_a_second(const Weapon& gun) {
  const float cycle = gun.burst.rounds > 1 ? (gun.burst.rounds - 1) * gun.interval + gun.burst.pause
                      : gun.magazine == 1  ? std::max(gun.interval, gun.reload) + gun.draw_seconds
                                           : gun.interval;
  return gun.burst.rounds / cycle;
}

void draw_figures(ui::Ui& ui, Rect& column, const Weapon& gun) {
  ui::flow_text(ui, column, weapon_name(ui.tr, gun.kind), {.size = size::heading_text, .face = Face::display},
                0);
  const std::string family =
      ui.tr.entry("shooter.family", family_ids[static_cast<std::size_t>(gun.family)], "name");
  ui::flow_text(ui, column, family,
                {.size = size::small_text, .face = Face::display, .colour = ui.theme.bad_ink}, 4);
  for (const Rating& rating : ratings_of(ui.tr, gun)) {
    Rect row = column.cut_top(24, 2);
    ui::label(ui, row.cut_left(92), ui.tr.entry("shooter.rating", rating.id, "name"),
              {.size = size::small_text});
    ui::label(ui, row.cut_right(66), rating.figure,
              {.size = size::small_text, .face = Face::display, .align = Align::right});
    ui::progress_bar(ui, row.centred({row.w, 12}), ui.eased(rating.id, "rating", rating.share),
                     ui.theme.accent);
  }
  column.cut_top(4);
  ui::flow_text(ui, column, ui.tr.entry("shooter.weapon", gun.id, "text"),
                {.size = size::small_text, .colour = ui.theme.soft_ink});
}

void draw_saber_colours(Session& session, Rect& column) {
  ui::Ui& ui = session.ui;
  ui::flow_text(ui, column, ui.tr("shooter.saber_colour"), {.face = Face::display}, 4);
  const Rect row = column.cut_top(size::control, size::gap).cut_left(360);
  const int count = std::ssize(saber_colour_ids);
  for (int i = 0; i < count; ++i) {
    const Rect cell = row.column(i, count, 2);
    const auto colour = static_cast<SaberColour>(i);
    const ui::Interaction state = ui.interact(std::string("saber.").append(saber_colour_ids[i]), cell);
    if (state.activated) {
      session.preferences.loadout.saber_colour = colour;
      ui.play(jingles::pick_weapon);
    }
    const Rect swatch = cell.centred({38, 38}).inset(-2 * state.lit);
    ui::focus_ring(ui, state, swatch, 20);
    ui.canvas.circle(
        swatch.centre(), swatch.w / 2,
        {.fill = palette::light(colour_of(colour)), .fill_bottom = colour_of(colour), .border = 3});
    if (colour == session.preferences.loadout.saber_colour) ui.canvas.icon(ui::icons::check, swatch.inset(7));
  }
  const std::string_view chosen =
      saber_colour_ids[static_cast<std::size_t>(session.preferences.loadout.saber_colour)];
  ui::flow_text(ui, column, ui.tr.entry("shooter.colour", chosen, "name"),
                {.size = size::small_text, .colour = ui.theme.soft_ink});
}

}  // namespace

// The bars grow with the square root, so that the small weapons can be told apart beside the large.
std::vector<Rating> ratings_of(const ui::Translator& tr, const Weapon& gun) {
  const float damage = gun.damage * gun.pull.taut;
  const std::string pellets = gun.pellets > 1 ? std::to_string(gun.pellets) + " × " : "";
  const float reach = gun.falloff.full_until > 0 ? gun.falloff.least_from : gun.range;
  std::vector<Rating> ratings{
      {"damage", pellets + tr.decimal(damage, 0), std::sqrt(damage * gun.pellets / 180)},
      {"rate", tr("shooter.unit.per_second", {{"n", tr.decimal(shots_a_second(gun), 1)}}),
       std::sqrt(shots_a_second(gun) / 15)}};
  if (reach > 0)
    ratings.push_back(
        {"range", tr("shooter.unit.metres", {{"n", tr.decimal(reach, 1)}}), std::sqrt(reach / 260)});
  if (gun.magazine > 0)
    ratings.push_back({"magazine", std::to_string(gun.magazine), std::sqrt(gun.magazine / 100.f)});
  if (gun.pace != 1) ratings.push_back({"pace", tr.percent(gun.pace), gun.pace / 1.15f});
  return ratings;
}

bool weapon_card(Session& session, Rect area, const WeaponCard& card) {
  ui::Ui& ui = session.ui;
  const std::string id = card.id.empty() ? std::string("weapon.").append(weapon(card.kind).id) : card.id;
  const ui::Interaction state = ui.interact(id, area, {.focusable = card.focusable});
  if (card.pointed_at != nullptr && (state.hovered || state.focused)) *card.pointed_at = card.kind;
  const float chosen = ui.eased(id, "chosen", card.chosen ? 1 : 0);
  const Colour fill = palette::light(mix(ui.theme.inset, ui.theme.accent, chosen), 0.4f * state.lit);
  area = area.moved({0, (2 * state.sunk - 1.5f * state.lit) * ui.motion()});
  ui::focus_ring(ui, state, area, 10);
  ui.canvas.box(area, {.fill = palette::light(fill, 0.5f),
                       .fill_bottom = fill,
                       .radius = 10,
                       .border = mix(1.5f, 3, chosen),
                       .border_colour = mix(ui.theme.frame, ui.theme.ink, chosen)});
  Rect inside = area.inset(6, 5);
  if (card.named)
    ui::label(ui, inside.cut_bottom(34 * ui.text_scale()), weapon_name(ui.tr, card.kind),
              {.size = 13, .face = Face::display, .align = Align::centre});
  const float swell = 1 + 0.08f * state.lit * ui.motion();
  draw_weapon_picture(session.renderer, card.kind, inside, {.stretch = {swell, swell}},
                      session.preferences.loadout.saber_colour);
  if (card.chosen) ui.canvas.icon(ui::icons::check, Rect::around(area.at(1, 0) + Vec2{-12, 12}, {18, 18}));
  return state.activated;
}

std::optional<Slot> loadout_cards(Session& session, Rect area, std::optional<Slot> chosen) {
  std::optional<Slot> pressed;
  for (int i = 0; i < slot_count; ++i) {
    const auto slot = static_cast<Slot>(i);
    const Rect place = area.column(i, slot_count, size::gap);
    const WeaponCard card{.kind = session.loadout()[slot],
                          .id = std::string("slot.").append(slot_ids[i]),
                          .chosen = chosen == slot,
                          .named = place.h >= card_height && place.w >= least_card_width};
    if (weapon_card(session, place, card)) pressed = slot;
    session.ui.canvas.text(std::to_string(i + 1), place.origin() + Vec2{9, 13},
                           {13, Face::display, session.ui.theme.soft_ink});
  }
  if (pressed) session.ui.play(jingles::pick_weapon);
  return pressed;
}

void ArmouryPage::draw_rack(Session& session, Rect& column) {
  ui::Ui& ui = session.ui;
  const Loadout loadout = session.loadout();
  const std::vector<WeaponId> allowed = session.permits.weapons_for(slot_);
  const int across = std::max(2, static_cast<int>(column.w / least_card_width));
  Rect row;
  for (int i = 0; const WeaponId kind : allowed) {
    if (i % across == 0)
      row = column.cut_top((ui.low() ? card_height : tall_card_height) + 34 * (ui.text_scale() - 1), 6);
    const WeaponCard card{
        .kind = kind, .chosen = kind == loadout[slot_], .named = true, .pointed_at = &pointed_at_};
    if (!weapon_card(session, row.column(i++ % across, across, 6), card)) continue;
    session.preferences.loadout[slot_] = kind;
    ui.play(jingles::pick_weapon);
  }
  if (allowed.size() < weapons_for(slot_).size())
    ui::flow_text(ui, column, ui.tr("shooter.permits.only_these"),
                  {.size = size::small_text, .colour = ui.theme.bad_ink});
  if (slot_ == Slot::melee && loadout[slot_] != WeaponId::knife) draw_saber_colours(session, column);
}

void ArmouryPage::draw(Session& session, Rect area) {
  ui::Ui& ui = session.ui;
  const bool roomy = area.w > 2.5f * details_width && !ui.low();
  const Rect details = roomy ? area.cut_right(details_width, size::margin) : Rect{};
  pointed_at_.reset();
  {
    ui::Scroll scroll(ui, "armoury", area);
    slot_ =
        loadout_cards(session, scroll.column.cut_top(roomy ? 76 : size::control, 4), slot_).value_or(slot_);
    const std::string heading =
        ui.tr.entry("shooter.slot", slot_ids[static_cast<std::size_t>(slot_)], "name");
    ui::label(ui, scroll.column.cut_top(30), heading, {.face = Face::display});
    draw_rack(session, scroll.column);
    if (!roomy) return draw_figures(ui, scroll.column, weapon(session.loadout()[slot_]));
  }
  const WeaponId shown = pointed_at_.value_or(session.loadout()[slot_]);
  Rect column = ui::well(ui, details);
  draw_weapon_picture(session.renderer, shown, column.cut_top(std::min(130.f, column.h / 4), size::gap), {},
                      session.preferences.loadout.saber_colour);
  draw_figures(ui, column, weapon(shown));
}

}  // namespace qm::shooter
