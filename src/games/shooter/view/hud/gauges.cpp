#include "games/shooter/view/hud/gauges.hpp"

#include "games/shooter/view/actions.hpp"
#include "games/shooter/view/hud/hud_art.hpp"
#include "games/shooter/view/hud/hud_style.hpp"
#include "games/shooter/view/hud/scores.hpp"
#include "games/shooter/view/models/armoury.hpp"
#include "games/shooter/view/wording.hpp"
#include "gfx/tween.hpp"
#include "ui/icons.hpp"
#include "ui/panels.hpp"

namespace qm::shooter {
namespace {

using gfx::Align;

constexpr int most_pips = 30;

struct Grenade {
  PowerUp kind;
  const gfx::Art* icon;
  int Hands::* count;
  const ui::Action* action;
};

constexpr Grenade grenades[] = {{PowerUp::cup, &art::cup, &Hands::cups, &actions::cup},
                                {PowerUp::smoke, &art::smoke, &Hands::smokes, &actions::smoke},
                                {PowerUp::stake, &art::stake, &Hands::stakes, &actions::stake}};
constexpr const ui::Action* slot_actions[] = {&actions::primary, &actions::secondary, &actions::melee};

// What was just lost lingers in white before it drains away.
void draw_health_bar(ui::Ui& ui, const Vitals& vitals, Rect bar) {
  const float share = static_cast<float>(vitals.health) / full_health;
  const float lingering = ui.eased("health", "lingering", share, 3);
  const Colour colour = vitals.regenerating                ? hud::good
                        : vitals.health <= hud::low_health ? hud::bad
                                                           : palette::leaf;
  if (vitals.regenerating)
    ui.canvas.box(
        bar.inset(-3),
        {.fill = hud::good.faded(0.7f + 0.3f * std::sin(ui.sway_time() * 8)), .radius = bar.h, .blur = 8});
  ui::progress_bar(ui, bar, ui.eased("health", "shown", share, 25), colour);
  const Rect inside = bar.inset(bar.h > 14 ? 3 : 2);
  if (lingering > share + 0.01f)
    ui.canvas.box({inside.x + inside.w * share, inside.y, inside.w * (lingering - share), inside.h},
                  {.fill = palette::white, .radius = 3});
}

// One for each round, or a bar where there are too many to count.
void draw_pips(ui::Ui& ui, Rect strip, int loaded, int magazine, Colour colour) {
  const Colour spent = hud::cream.faded(0.22f);
  if (magazine > most_pips) {
    ui.canvas.box(strip, {.fill = spent, .radius = 2});
    return ui.canvas.box(strip.cut_right(strip.w * loaded / magazine), {.fill = colour, .radius = 2});
  }
  for (int i = 0; i < magazine; ++i)
    ui.canvas.box(strip.column(i, magazine, 2),
                  {.fill = magazine - i <= loaded ? colour : spent, .radius = 2});
}

// Each with the kills that it takes, or a tick once it is won.
void draw_camouflages(Session& session, Rect row, int kills) {
  ui::Ui& ui = session.ui;
  constexpr int count = camouflage_ids.size() - 1;
  for (int level = 1; level <= count; ++level) {
    Rect cell = row.column(level - 1, count, 4);
    const int needed = level * kills_per_camouflage;
    draw_camouflage_swatch(session.renderer, cell.cut_left(cell.h, 2), static_cast<Camouflage>(level));
    if (kills >= needed)
      ui.canvas.icon(ui::icons::check, cell.cut_left(24).centred({22, 22}));
    else
      ui::figure(ui, cell, std::to_string(needed), 17, ui.theme.soft_ink, Align::left);
  }
}

}  // namespace

void draw_health(Session& session, const Client& client, Rect area) {
  ui::Ui& ui = session.ui;
  const Vitals& vitals = client.newest().vitals;
  const float stung = clamp01((ui.eased("health", "recent", vitals.health, 9) - vitals.health) / 12);
  hud::plate(ui, area);
  const Rect face = area.cut_left(area.h, 4).inset(-area.h * 0.1f).moved({2, -area.h * 0.12f});
  hud::pig_face(session, client.profile(client.seat()).look(), face,
                {.rotation = -0.25f * stung * ui.motion(), .flash = hud::bad.faded(0.7f * stung)},
                side_of(client, client.seat()));
  area = area.inset(8, area.h * 0.12f);
  draw_health_bar(ui, vitals, area.cut_bottom(area.h * 0.36f, 2));
  const bool shielded = client.prediction().fighter().shield_ticks > 0;
  ui.canvas.icon(shielded ? art::shield : art::heart, area.cut_left(area.h * 0.9f, 4));
  hud::text(ui, std::to_string(vitals.health), area.at(0, 0.47f), std::max(24.f, area.h * 1.05f), Align::left,
            vitals.health <= hud::low_health ? hud::bad : hud::cream);
}

void draw_ammunition(Session& session, const Fighter& fighter, Rect area) {
  ui::Ui& ui = session.ui;
  const Hands& hands = fighter.hands;
  const Weapon& held = weapon(hands.loadout[hands.slot]);
  const Ammunition& rounds = hands.ammunition[static_cast<std::size_t>(hands.slot)];
  const bool small = area.h < 60;
  hud::plate(ui, area);
  area = area.inset(10, area.h * 0.11f);
  if (held.magazine == 0)
    return draw_weapon_picture(session.renderer, held.kind, area, {}, hands.loadout.saber_colour);

  const Colour colour = hud::running_low(rounds.loaded, held.magazine) ? hud::bad : hud::cream;
  draw_pips(ui, area.cut_bottom(small ? 4 : 7, 3), rounds.loaded, held.magazine,
            colour == hud::bad ? colour : hud::own);
  const std::string spare = "/ " + (hands.bottomless ? "∞" : std::to_string(rounds.spare));
  hud::text(ui, spare, area.cut_right(small ? 36 : 50, 4).at(0, 0.62f), (small ? 13 : 18) / ui.text_scale(),
            Align::left, hud::dim);
  hud::text(ui, std::to_string(rounds.loaded), area.cut_right(small ? 42 : 64).at(1, 0.48f), small ? 24 : 38,
            Align::right, colour);
  draw_weapon_picture(session.renderer, held.kind, area);
}

void draw_slots(Session& session, const Hands& hands, Rect area) {
  constexpr float seconds_shown = 3;
  ui::Ui& ui = session.ui;
  const auto kind = static_cast<float>(hands.loadout[hands.slot]);
  float& age = ui.remembered("slots", "age");
  age = std::exchange(ui.remembered("slots", "in hand"), kind) == kind ? age + ui.seconds() : 0;
  if (age > seconds_shown) return;
  const auto fading = ui.canvas.faded((seconds_shown - age) * 3);
  for (int i = 0; i < slot_count; ++i) {
    const Rect cell = area.column(i, slot_count, 4);
    const bool in_hand = static_cast<Slot>(i) == hands.slot;
    hud::plate(ui, cell, in_hand);
    draw_weapon_picture(session.renderer, hands.loadout.weapons[i], cell.inset(10, 5),
                        {.tint = palette::white.faded(in_hand ? 1 : 0.65f)}, hands.loadout.saber_colour);
    hud::key_cap(ui, cell.at(0, 0) + Vec2{8, 1}, *slot_actions[i]);
  }
}

void draw_grenades(ui::Ui& ui, const Hands& hands, const Permits& permits, Rect area) {
  for (const Grenade& grenade : grenades) {
    if (!permits.allows(grenade.kind)) continue;
    const int count = hands.*grenade.count;
    const auto faint = ui.canvas.faded(count > 0 ? 1 : 0.4f);
    Rect cell = area.cut_left(area.h + 20, 6);
    hud::plate(ui, cell);
    hud::text(ui, std::to_string(count), cell.cut_right(20).at(0.35f, 0.5f), 16, Align::centre);
    ui.canvas.icon(*grenade.icon, cell.inset(3).moved({2, 0}));
    hud::key_cap(ui, cell.at(0, 0) + Vec2{4, 0}, *grenade.action);
  }
}

void draw_inspect_card(Session& session, const Figure& figure, int kills) {
  ui::Ui& ui = session.ui;
  const float shown = ui.eased("inspect", "shown", figure.activity == Activity::inspecting ? 1 : 0, 12);
  if (shown < 0.02f) return;
  const auto fading = ui.canvas.faded(shown);
  const Vec2 centre = ui.screen().at(0.27f, 0.52f) + Vec2{0, 20 * (1 - shown) * ui.motion()};
  Rect card = ui::card(ui, Rect::around(centre, {264, ui.low() ? 176.f : 216.f}));
  ui::label(ui, card.cut_top(ui.low() ? 28 : 42), weapon_name(ui.tr, figure.weapon),
            {.face = Face::display, .align = Align::centre});
  draw_camouflages(session, card.cut_bottom(36, 2), kills);
  const std::string standing = ui.tr.plural("shooter.inspect.kills", kills);
  if (figure.camouflage != Camouflage::none)
    ui::figure(ui, card.cut_bottom(20), camouflage_name(ui.tr, figure.camouflage), 15, ui.theme.ink);
  ui::figure(ui, card.cut_bottom(20), standing, 14, ui.theme.soft_ink);
  draw_weapon_picture(session.renderer, figure.weapon, card, {}, figure.saber_colour, figure.camouflage);
}

}  // namespace qm::shooter
