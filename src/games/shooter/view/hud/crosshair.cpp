#include "games/shooter/view/hud/crosshair.hpp"

#include "games/shooter/view/actions.hpp"
#include "games/shooter/view/hud/hud_art.hpp"
#include "games/shooter/view/hud/hud_style.hpp"
#include "games/shooter/view/hud/scopes.hpp"
#include "ui/panels.hpp"

namespace qm::shooter {
namespace {

constexpr float least_gap = 4;

// `first_turn` is where the first of the four points.
void draw_spokes(ui::Ui& ui, float first_turn, float from, float to, float width, Colour colour) {
  const Vec2 centre = ui.screen().centre();
  for (int i = 0; i < 4; ++i) {
    const Vec2 way = gfx::direction((first_turn + i * 0.25f) * gfx::full_turn);
    ui.canvas.line(centre + way * from, centre + way * to, width + 2.4f, palette::ink.faded(0.8f * colour.a));
    ui.canvas.line(centre + way * from, centre + way * to, width, colour);
  }
}

void draw_ring(ui::Ui& ui, float radius, float width, Colour colour, float share = 1) {
  ui.canvas.ring(ui.screen().centre(), radius, width + 2.4f, palette::ink.faded(0.45f * colour.a));
  if (share > 0) ui.canvas.arc(ui.screen().centre(), radius, width, colour, 0, share);
}

void draw_cross(ui::Ui& ui, const Figure& figure, float gap) {
  const Weapon& held = weapon(figure.weapon);
  // Sights take over from the spokes, and the dot stays.
  const Colour colour = palette::white.faded(1 - figure.aim * (held.pellets > 1 ? 0.4f : 1));
  if (held.pellets > 1 || held.delivery == Delivery::projectile) {
    draw_ring(ui, std::max(gap, 11.f), 2, colour);
  } else if (held.delivery == Delivery::bullet) {
    draw_spokes(ui, 0, gap + 2, gap + 9, 2.4f, colour);
  }
  ui.canvas.circle(ui.screen().centre(), 2.8f, {.fill = palette::white, .border = 1.1f});
}

void draw_charge_bar(ui::Ui& ui, float charge) {
  const Rect bar = Rect::around(ui.screen().at(0.5f, 0.76f), {150, 18});
  ui::progress_bar(ui, bar, charge, mix(palette::corn, palette::tomato, charge));
  ui.canvas.icon(art::cup, Rect::around(bar.at(0, 0.5f) - Vec2{16, 0}, {34, 34}));
}

void draw_ammunition_warning(ui::Ui& ui, const Fighter& fighter, const Weapon& held) {
  const Ammunition& left = fighter.hands.ammunition[static_cast<std::size_t>(held.slot)];
  const bool has_spare = left.spare > 0 || fighter.hands.bottomless;
  const bool low =
      has_spare ? held.magazine > 1 && hud::running_low(left.loaded, held.magazine) : left.loaded == 0;
  if (held.magazine == 0 || !low) return;
  const Vec2 at = ui.screen().centre() + Vec2{0, 52};
  const float width = hud::text(ui, ui.tr(has_spare ? "shooter.hud.reload" : "shooter.hud.no_ammunition"), at,
                                15, gfx::Align::centre, has_spare ? hud::own : hud::bad);
  if (has_spare) hud::key_cap(ui, at - Vec2{width / 2 + 16, 0}, actions::reload);
}

}  // namespace

void Crosshair::notice(const Event& event, Seat self) {
  const bool kills = event.kind == EventKind::died || event.is(News::downed);
  const bool harm = kills || event.kind == EventKind::hurt || event.kind == EventKind::dented;
  if (!harm || event.actor != self || event.target == self) return;
  const Hit hit = kills ? Hit::kill : event.has(Mark::head) ? Hit::head : Hit::body;
  if (hit < hit_ && marker_.progress() < 0.2f) return;
  hit_ = hit;
  marker_.start();
}

void Crosshair::draw(ui::Ui& ui, const Figure& figure, const Fighter& fighter, const gfx::Camera& camera) {
  if (is_unarmed(figure.activity)) return;
  const Weapon& held = weapon(figure.weapon);
  // The gap is the very cone that the next shot goes into.
  const float cone = std::tan(spread_of(fighter)) / std::tan(camera.field_of_view / 2) * ui.screen().h / 2;
  gap_ = gfx::approach(gap_, std::max(least_gap, cone), 25, ui.seconds());
  if (held.scoped && figure.aim >= scope_at_eye) return draw_scope(ui, figure.weapon, cone);

  draw_cross(ui, figure, gap_);
  if (figure.activity == Activity::winding_up) return draw_charge_bar(ui, figure.progress);
  if (figure.activity == Activity::drawing)
    return draw_ring(ui, 24, 4, figure.progress < 1 ? hud::cream : hud::good, figure.progress);
  if (figure.activity == Activity::reloading || figure.activity == Activity::loading_shell)
    return ui::progress_bar(ui, Rect::around(ui.screen().centre() + Vec2{0, 52}, {72, 10}), figure.progress,
                            hud::own);
  if (figure.activity != Activity::opening) draw_ammunition_warning(ui, fighter, held);
}

void Crosshair::draw_plain(ui::Ui& ui, const Figure& figure) {
  const bool scoped = weapon(figure.weapon).scoped && figure.aim >= scope_at_eye;
  scoped ? draw_scope(ui, figure.weapon, 0) : draw_cross(ui, figure, 2 * least_gap);
}

void Crosshair::draw_hit_marker(ui::Ui& ui, float seconds) {
  if (!marker_.running()) return;
  // Each kind has a size and a shape of its own, as well as a colour.
  const float weight = static_cast<float>(hit_);
  const Colour colour = (hit_ == Hit::kill   ? hud::bad
                         : hit_ == Hit::head ? hud::own
                                             : palette::white)
                            .faded(gfx::ease_out(marker_.remaining()));
  const float from = 9 + weight * 2 + 7 * (1 - gfx::ease_out(marker_.progress() * 3));
  draw_spokes(ui, 0.125f, from, from + 8 + weight * 4, 2.6f + weight * 0.8f, colour);
  if (hit_ != Hit::body)
    ui.canvas.ring(ui.screen().centre(), 14 + (10 + 14 * weight) * gfx::ease_out(marker_.progress()),
                   1 + weight, colour.faded(0.7f));
  marker_.advance(hit_ == Hit::kill ? seconds * 0.65f : seconds);
}

}  // namespace qm::shooter
