#include "games/shooter/view/streaks/cockpit_hud.hpp"

#include "games/shooter/rules/flight.hpp"
#include "games/shooter/rules/shapes.hpp"
#include "games/shooter/view/actions.hpp"
#include "games/shooter/view/hud/hud_art.hpp"
#include "games/shooter/view/hud/hud_style.hpp"
#include "games/shooter/view/hud/scopes.hpp"
#include "games/shooter/view/modes/signs.hpp"
#include "games/shooter/view/streaks/streak_art.hpp"
#include "games/shooter/view/streaks/streak_bar.hpp"
#include "games/shooter/view/wording.hpp"
#include "ui/buttons.hpp"
#include "ui/panels.hpp"

namespace qm::shooter {
namespace {

using gfx::Align;

constexpr Colour phosphor = rgb(0xB8FFB0);
constexpr Colour coals = rgb(0xFFC890);
constexpr float furthest_mark = 300;

void stroke(ui::Ui& ui, Vec2 from, Vec2 to, Colour colour, float width = 2.2f) {
  ui.canvas.line(from, to, width + 2, palette::ink.faded(0.55f));
  ui.canvas.line(from, to, width, colour);
}

void draw_brackets(ui::Ui& ui, Vec2 centre, Vec2 half, float arm, Colour colour) {
  for (const Vec2 way : {Vec2{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}) {
    const Vec2 corner = centre + half * way;
    stroke(ui, corner, corner - Vec2{way.x * arm, 0}, colour);
    stroke(ui, corner, corner - Vec2{0, way.y * arm}, colour);
  }
}

void draw_spokes(ui::Ui& ui, float from, float to, Colour colour) {
  for (int i = 0; i < 4; ++i) {
    const Vec2 way = gfx::direction(i * gfx::pi / 2);
    stroke(ui, ui.screen().centre() + way * from, ui.screen().centre() + way * to, colour);
  }
  ui.canvas.circle(ui.screen().centre(), 2.8f, {.fill = colour, .border = 1.1f});
}

// A picture on a cheap monitor.
void draw_monitor(ui::Ui& ui, Colour tint) {
  const Rect screen = ui.screen();
  for (int line = 0; line * 6 < screen.h; ++line)
    ui.canvas.box({0, line * 6.f, screen.w, 2}, {.fill = palette::ink.faded(0.07f)});
  ui.canvas.sprite(art::vignette, screen.centre(),
                   {.stretch = screen.size() / 96, .tint = palette::shade(tint, 0.9f).faded(0.7f)});
  draw_brackets(ui, screen.centre(), Vec2{0.3f, 0.2f} * screen.h, screen.h * 0.045f, tint);
}

// How large something of this radius shows at that distance.
float on_screen(const ui::Ui& ui, const MatchView& view, float radius, float metres) {
  return radius / metres / std::tan(view.rig().camera().field_of_view / 2) * ui.screen().h / 2;
}

std::optional<Contact> mark_of(const Client& client, const MatchView& view) {
  return client.world().trace(view.rig().eye(), -view.rig().camera().frame.z, furthest_mark);
}

// Enemies get a diamond and friends a ring, so that it is not the colour alone that tells.
void mark_pigs(Session& session, const Client& client, const MatchView& view) {
  ui::Ui& ui = session.ui;
  const Moment& moment = view.moment();
  for (Seat seat = 0; seat < seat_of_creature(moment.creatures.size()); ++seat) {
    const std::optional<Target> pig = moment.target_at(seat);
    const std::optional<Vec2> place = pig ? session.renderer.project(pig->position + up(1)) : std::nullopt;
    if (!place) continue;
    const bool own = seat == moment.self;
    if (!own && !in_plain_sight(moment, client.world(), view.rig().eye(), head_of(*pig))) continue;
    const float radius =
        std::min(30.f, 6 + on_screen(ui, view, 1, distance(view.rig().eye(), pig->position)));
    const bool friendly = own || moment.is_mate(seat);
    const gfx::BoxStyle style{.radius = friendly ? radius : 2,
                              .border = 2.5f,
                              .border_colour = own        ? hud::own
                                               : friendly ? hud::good
                                                          : hud::bad,
                              .rotation = gfx::pi / 4};
    ui.canvas.box(Rect::around(*place, Vec2{2, 2} * radius), style);
    if (seat == client.seat())
      hud::text(ui, ui.tr("shooter.you"), *place - Vec2{0, radius + 10}, 13, Align::centre, hud::own);
  }
}

bool is_cramped(const ui::Ui& ui) { return ui.low() || ui.screen().w < 1100; }

void draw_gun_card(ui::Ui& ui, const Craft& craft, int index, Rect card) {
  constexpr const ui::Action* keys[] = {&actions::primary, &actions::secondary, &actions::melee};
  const auto kind = static_cast<Ordnance>(static_cast<int>(rule_of(craft.kind).first_gun) + index);
  const SkyGun& gun = sky_gun(kind);
  const bool chosen = index == craft.gun;
  const auto fading = ui.canvas.faded(chosen ? 1 : 0.75f);
  hud::plate(ui, card, chosen);
  hud::key_cap(ui, card.at(0.5f, 0) - Vec2{0, 4}, *keys[index]);
  Rect inside = card.inset(8, 6);
  const Rect bar = inside.cut_bottom(ui.low() ? 7 : 10, 2);
  if (gun.heat_per_shot > 0)
    ui::progress_bar(ui, bar, craft.heat, craft.jammed ? hud::bad : mix(hud::own, hud::bad, craft.heat));
  else
    ui::progress_bar(ui, bar, 1 - static_cast<float>(craft.waits[index]) / gun.interval_ticks,
                     craft.waits[index] > 0 ? hud::dim : hud::good);
  if (card.w < 100) return ui.canvas.icon(art::picture_of(kind), inside);
  ui.canvas.icon(art::picture_of(kind), inside.cut_left(is_cramped(ui) ? 28 : inside.h, 4));
  ui::figure(ui, inside, ui.tr.entry("shooter.ordnance", gun.id, "name"), is_cramped(ui) ? 14 : 17,
             chosen ? hud::own : hud::cream);
}

void draw_guns(ui::Ui& ui, const Craft& craft) {
  const int count = rule_of(craft.kind).gun_count;
  const Vec2 card{!is_cramped(ui) ? 160.f : ui.low() ? 64.f : 124.f, ui.low() ? 46.f : 60.f};
  const Rect row = Rect::around(ui.screen().at(0.5f, 1) - Vec2{0, card.y / 2 + (ui.low() ? 8 : 16)},
                                {count * (card.x + 6), card.y});
  for (int index = 0; index < count; ++index) draw_gun_card(ui, craft, index, row.column(index, count, 6));
  if (craft.jammed && sky_gun(craft.ordnance()).heat_per_shot > 0)
    hud::text(ui, ui.tr("shooter.cockpit.jammed"), ui.screen().centre() + Vec2{0, 56}, 17, Align::centre,
              hud::bad);
}

// A key and what it does, ending at `right`.
void draw_prompt(ui::Ui& ui, const ui::Action& action, std::string_view words, Vec2 right) {
  if (hud::by_touch(ui)) return;
  const float width = hud::text(ui, words, right, ui.low() ? 13 : 16, Align::right);
  const float cap = hud::text_width(ui, ui::action_label(ui, action), 13) / 2 + 16;
  hud::key_cap(ui, right - Vec2{width + cap, 0}, action);
}

void warn_of_own_blast(ui::Ui& ui, const Client& client, const MatchView& view) {
  const std::optional<Contact> mark = mark_of(client, view);
  const std::optional<Target> own = view.moment().target_at(client.seat());
  if (mark && own &&
      nearest_exposed(*own, mark->point + mark->normal / 2, nature_of(ThingKind::warhead).blast.radius,
                      client.world()))
    hud::notice(ui, ui.tr("shooter.cockpit.too_close"), ui.screen().at(0.5f, 0.84f), ui.low() ? 14 : 18,
                hud::bad);
}

}  // namespace

void draw_gunsight(Session& session, const Client& client, const MatchView& view) {
  ui::Ui& ui = session.ui;
  const Craft& craft = *view.cockpit();
  const SkyGun& gun = sky_gun(craft.ordnance());
  const Colour tint = craft.kind == Streak::chopper ? palette::white
                      : craft.kind == Streak::grill ? coals
                                                    : phosphor;
  if (craft.kind != Streak::chopper) draw_monitor(ui, tint);
  if (view.is_scoped()) return draw_scope(ui, WeaponId::sniper, 0);
  mark_pigs(session, client, view);

  // The ring is what a shell's blast will cover, or else the cone of the bullets.
  const std::optional<Contact> mark = mark_of(client, view);
  const float metres = mark ? mark->distance : furthest_mark;
  const float radius =
      std::max(9.f, gun.shell ? on_screen(ui, view, nature_of(*gun.shell).blast.radius, metres)
                              : on_screen(ui, view, gun.spread, 1));
  ui.canvas.ring(ui.screen().centre(), radius, 4, palette::ink.faded(0.4f));
  ui.canvas.ring(ui.screen().centre(), radius, 2, tint);
  draw_spokes(ui, radius + 4, radius + (craft.kind == Streak::chopper ? 12 : 40), tint);
  if (craft.kind != Streak::chopper && mark)
    hud::text(ui, metres_text(ui.tr, metres), ui.screen().centre() + Vec2{0.29f, 0.16f} * ui.screen().h,
              ui.low() ? 12 : 16, Align::right, tint);
}

void draw_instruments(Session& session, const Client& client, const MatchView& view) {
  ui::Ui& ui = session.ui;
  const Craft& craft = *view.cockpit();
  const StreakRule& rule = rule_of(craft.kind);
  const Rect room = ui.screen().inset(ui.low() ? 8 : 16);
  const Vec2 size = ui.low() ? Vec2{132, 46} : is_cramped(ui) ? Vec2{170, 60} : Vec2{264, 68};
  // Thumbs cover the lower corners.
  Rect plate = hud::by_touch(ui) ? Rect{room.right() - size.x, 58, size.x, size.y}
                                 : Rect{room.x, room.bottom() - size.y, size.x, size.y};
  hud::plate(ui, plate);
  plate = plate.inset(8, 6);
  ui.canvas.icon(art::picture_of(craft.kind), plate.cut_left(plate.h, 8));
  if (rule.health > 0) {
    const float hull = craft.health / rule.health;
    ui::progress_bar(ui, plate.cut_bottom(plate.h * 0.34f, 2), hull, hull < 0.3f ? hud::bad : hud::good);
  }
  hud::text(ui, clock_text(craft.ticks_left), plate.at(0, 0.5f), ui.low() ? 17 : 24);
  if (!is_cramped(ui)) {
    plate.cut_left(58);
    ui::figure(ui, plate, streak_name(ui.tr, craft.kind), 15, hud::own, Align::right);
  }

  const Vec2 corner = room.at(1, 1) - Vec2{0, 16};
  if (craft.kind == Streak::missile) {
    if (!craft.boosted) draw_prompt(ui, actions::fire, ui.tr("shooter.cockpit.boost"), corner);
    return warn_of_own_blast(ui, client, view);
  }
  draw_guns(ui, craft);
  draw_prompt(ui, actions::aim, ui.tr("shooter.cockpit.zoom"), corner - Vec2{0, 30});
  draw_prompt(ui, streak_action(ui), ui.tr("shooter.cockpit.leave"), corner);
}

}  // namespace qm::shooter
