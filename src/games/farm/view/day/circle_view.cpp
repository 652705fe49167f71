// The player's circle, and the hoe that swings in it.
#include "games/farm/rules/day.hpp"
#include "games/farm/view/art/items.hpp"
#include "games/farm/view/art/mode_pictures.hpp"
#include "games/farm/view/day/board_view.hpp"
#include "gfx/tween.hpp"

namespace qm::farm {
namespace {

constexpr float hoe_scale = 0.55f;
// Turned this far, the hoe's edge is level with its handle's end and this far from it.
constexpr float hoe_struck = 1.15f;
constexpr float hoe_reach = 92;
constexpr float hoe_raised = -0.25f;
// The share of each interval spent lifting; the rest is the blow.
constexpr float lift_share = 0.82f;

// 0 at full strength, 1 at the weakest.
float weariness(const Farmer& farmer) { return clamp01((1 - farmer.strength) / (1 - tired_strength)); }

float strike_phase(const BoardMoment& now) {
  return clamp01(now.day.farmer.strike_charge +
                 now.blend * tick_seconds / now.day.setup.stats.strike_interval);
}

// A ring of dots, as far out as coins are drawn in from.
void draw_magnet(ui::Ui& ui, const BoardMoment& now) {
  const float radius = now.day.setup.stats.magnet_radius;
  const int dots = static_cast<int>(radius / 3);
  for (int dot = 0; dot < dots; ++dot) {
    const Vec2 at =
        now.cursor + gfx::direction(gfx::full_turn * dot / dots + ui.sway_time() * 0.25f) * radius;
    if (board_area.contains(at)) ui.canvas.circle(at, 1.8f, {.fill = palette::corn.faded(0.55f)});
  }
}

void draw_hoe(ui::Ui& ui, const BoardMoment& now, int metal) {
  const float phase = strike_phase(now);
  const float raised = phase < lift_share ? gfx::ease_in_out(phase / lift_share)
                                          : 1 - gfx::ease_in((phase - lift_share) / (1 - lift_share));
  const float angle = mix(hoe_struck, hoe_raised, raised * (1 - 0.5f * weariness(now.day.farmer)));
  ui.canvas.sprite(art::hoe.with(metal), now.cursor - Vec2{hoe_reach * hoe_scale, 0},
                   {.scale = hoe_scale, .rotation = angle});
}

}  // namespace

void draw_circle_ground(ui::Ui& ui, const BoardMoment& now) {
  const float radius = now.day.setup.stats.radius;
  const float glow = (1 - 0.7f * weariness(now.day.farmer)) *
                     (1 + 0.7f * (1 - gfx::ease_out(strike_phase(now) * 2)) * ui.motion());
  draw_magnet(ui, now);
  ui.canvas.circle(now.cursor, radius * sweet_spot, {.fill = palette::corn.faded(0.2f * glow)});
  ui.canvas.circle(now.cursor, radius, {.fill = palette::paper.faded(0.17f * glow)});
}

// In dashes, so that it is never taken for the player's own.
void draw_ghost(ui::Ui& ui, const BoardMoment& now, Vec2 at) {
  constexpr int dashes = 12;
  constexpr Colour mist = rgb(0x8FE3FF);
  const float radius = now.day.setup.stats.radius;
  ui.canvas.circle(at, radius, {.fill = mist.faded(0.16f)});
  for (int dash = 0; dash < dashes; ++dash)
    ui.canvas.arc(at, radius, 4, mist, dash * 1.f / dashes, (dash + 0.55f) / dashes);
  ui.canvas.sprite(art::ghost, at + Vec2{0, 3 * std::sin(ui.sway_time() * 4)},
                   {.scale = 0.56f, .tint = mix(mist, palette::white, 0.35f).faded(0.9f)});
}

void draw_circle(ui::Ui& ui, const BoardMoment& now, int hoe_metal) {
  const Farmer& farmer = now.day.farmer;
  const float radius = now.day.setup.stats.radius;
  const float vigour = 1 - 0.6f * weariness(farmer);
  ui.canvas.ring(now.cursor, radius, 7, palette::ink.faded(0.5f * vigour));
  ui.canvas.ring(now.cursor, radius, 3.5f, palette::white.faded(vigour));
  ui.canvas.ring(now.cursor, radius * sweet_spot, 2.5f, palette::corn.faded(0.9f * vigour));
  if (farmer.stomp_charge < 1)
    ui.canvas.arc(now.cursor, radius + 7, 3.5f, palette::pig, 0, farmer.stomp_charge);
  draw_hoe(ui, now, hoe_metal);
  if (weariness(farmer) > 0.3f && !now.stopped) {
    const Vec2 at = board_area.inset(70, 16).clamp(
        now.cursor - Vec2{0, radius + 20 + 4 * std::abs(std::sin(ui.sway_time() * 6))});
    ui.canvas.text(ui.tr("farm.day.move"), at,
                   {24 * now.lettering, Face::display, palette::corn, palette::ink, gfx::Align::centre});
  }
}

}  // namespace qm::farm
