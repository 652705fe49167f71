// Plants and bosses: how they sprout, sway, glance and flinch.
#include "games/farm/view/art/items.hpp"
#include "games/farm/view/art/plants.hpp"
#include "games/farm/view/day/board_view.hpp"
#include "games/farm/view/wording.hpp"
#include "gfx/tween.hpp"
#include "ui/panels.hpp"

namespace qm::farm {
namespace {

constexpr float foot_drop = 22;
constexpr float sprout_seconds = 0.3f;
constexpr float flinch_seconds = 0.3f;
constexpr float flash_seconds = 0.1f;
constexpr float glance_reach = 190;
constexpr float boss_scale = 2.1f;
constexpr Colour plague_colour = rgb(0xB45CE8);
constexpr Colour shield_colour = rgb(0x8FE3FF);

// A body and whatever is stuck to it, moving as one.
struct Pose {
  Vec2 foot;
  gfx::SpriteStyle style;

  void attach(gfx::Canvas& canvas, const gfx::Art& part, Vec2 at, float scale) const {
    const Vec2 offset = at * style.stretch * style.scale;
    const Vec2 turn = gfx::direction(style.rotation);
    gfx::SpriteStyle own = style;
    own.scale *= scale;
    canvas.sprite(part, foot + turn * offset.x + Vec2{-turn.y, turn.x} * offset.y, own);
  }
};

struct Stance {
  Vec2 foot;
  float scale = 1;
  float age = 0;
  float since_hit = 0;
  float phase = 0;
  // How hard a hit shows. Bosses take so many that the full effect would hide them.
  float tenderness = 1;
};

Pose pose_of(const ui::Ui& ui, const Stance& stance) {
  const float grown = gfx::overshoot(stance.age / sprout_seconds);
  const float squash =
      0.22f * stance.tenderness * gfx::wobble(stance.since_hit / flinch_seconds) * ui.motion();
  const float breath = 0.02f * std::sin(ui.sway_time() * 2.6f + stance.phase);
  const float flash =
      clamp01(1 - stance.since_hit / flash_seconds) * stance.tenderness * (0.35f + 0.4f * ui.motion());
  return {stance.foot,
          {.scale = stance.scale,
           .stretch = Vec2{1 + squash - breath, 1 - squash + breath} * grown,
           .rotation = 0.035f * std::sin(ui.sway_time() * 1.4f + stance.phase),
           .flash = palette::white.faded(flash)}};
}

art::Gaze gaze_of(const ui::Ui& ui, const BoardMoment& now, const Plant& plant) {
  if (now.seconds(plant.since_hit) < flinch_seconds) return art::Gaze::hurt;
  if (plant.role != Plant::Role::wild) return art::Gaze::angry;
  if (std::fmod(ui.sway_time() + plant.id * 0.71f, 4.3f) > 4.17f) return art::Gaze::shut;
  const Vec2 to_cursor = now.cursor - plant.position;
  if (length(to_cursor) > glance_reach || std::abs(to_cursor.x) < 16) return art::Gaze::ahead;
  return to_cursor.x < 0 ? art::Gaze::left : art::Gaze::right;
}

void draw_health(ui::Ui& ui, Vec2 centre, float width, float share) {
  const Rect bar = Rect::around(centre, {width, 7});
  ui.canvas.box(bar, {.fill = palette::ink, .radius = 4});
  ui.canvas.box(bar.inset(1.5f).cut_left(std::max(3.f, (width - 3) * share)),
                {.fill = mix(palette::tomato, rgb(0x9BE05A), share), .radius = 2});
}

void draw_wanted_mark(ui::Ui& ui, Vec2 at, float plot) {
  const float radius = plot * (0.45f + 0.015f * std::sin(ui.sway_time() * 5));
  ui.canvas.circle(at, radius,
                   {.fill = palette::corn.faded(0.4f), .border = 4, .border_colour = palette::corn});
}

void draw_shield(ui::Ui& ui, const BoardMoment& now, const Boss& boss, Vec2 middle) {
  for (const Plant& plant : now.day.plants) {
    if (plant.role != Plant::Role::guard) continue;
    const float flow = std::fmod(ui.sway_time() + plant.id * 0.3f, 1.f);
    ui.canvas.line(plant.position, middle, 3, shield_colour.faded(0.4f));
    ui.canvas.circle(mix(plant.position, middle, flow), 4, {.fill = shield_colour});
  }
  const float radius = boss.radius * 1.6f + 2 * std::sin(ui.sway_time() * 5);
  ui.canvas.circle(middle, radius,
                   {.fill = shield_colour.faded(0.12f), .border = 4, .border_colour = shield_colour});
}

}  // namespace

void draw_plant(ui::Ui& ui, const BoardMoment& now, const Plant& plant) {
  const float scale = now.plot_scale();
  const art::PlantArt look = art::plant(type_of(plant.kind).id, plant.id % art::plant_looks);
  // Those that stand there at dawn are already grown.
  const float age = plant.age >= now.day.tick ? sprout_seconds : now.seconds(plant.age);
  const Pose pose = pose_of(ui, {plant.position + Vec2{0, foot_drop * scale}, scale, age,
                                 now.seconds(plant.since_hit), plant.id * 1.7f});
  if (plant.role != Plant::Role::wild) {
    ui.canvas.ellipse(pose.foot, Vec2{32, 12} * scale,
                      (plant.role == Plant::Role::guard ? shield_colour : plague_colour).faded(0.6f));
  }
  if (now.mission.wants(plant.kind)) draw_wanted_mark(ui, plant.position, now.day.plot_size());
  ui.canvas.sprite(look.body, pose.foot, pose.style);
  pose.attach(ui.canvas, art::eyes(gaze_of(ui, now, plant)), look.eyes_at, look.eyes_scale);
  if (plant.role == Plant::Role::guard) {
    ui.canvas.circle(plant.position - Vec2{0, 6 * scale}, 40 * scale,
                     {.fill = shield_colour.faded(0.2f), .border = 3, .border_colour = shield_colour});
  }
  if (plant.kind == PlantKind::golden) {
    const float twinkle = std::abs(std::sin(ui.sway_time() * 3 + plant.id));
    ui.canvas.sprite(art::spark, plant.position + Vec2{22, -26} * scale,
                     {.scale = 0.26f, .stretch = {twinkle, twinkle}, .rotation = ui.sway_time()});
  }
  if (plant.health < plant.max_health)
    draw_health(ui, pose.foot + Vec2{0, 9 * scale}, 42 * scale, plant.health / plant.max_health);
}

void draw_boss(ui::Ui& ui, const BoardMoment& now, const Boss& boss) {
  const Vec2 ground = now.place(boss) + Vec2{0, boss.radius * 0.85f};
  const float height = boss.height(now.blend);
  const float since_hit = now.seconds(boss.since_hit);
  if (boss.airborne > 0) ui.canvas.ring(boss.landing, boss.radius, 5, palette::tomato.faded(0.8f));
  ui.canvas.ellipse(ground, Vec2{1.2f, 0.4f} * boss.radius,
                    (height > 0 ? palette::ink : plague_colour).faded(0.45f));
  const Pose pose = pose_of(ui, {ground - Vec2{0, height}, boss.king ? 0.86f : boss_scale,
                                 now.seconds(boss.age) / 2, since_hit, 0, 0.4f});
  if (boss.king) {
    ui.canvas.sprite(art::mushroom_king(since_hit < 0.15f ? art::KingMood::hurt : art::KingMood::calm),
                     pose.foot, pose.style);
  } else {
    const art::PlantArt look = art::plant(type_of(boss.kind).id);
    ui.canvas.sprite(look.body, pose.foot, pose.style);
    pose.attach(ui.canvas, art::eyes(since_hit < 0.15f ? art::Gaze::hurt : art::Gaze::angry), look.eyes_at,
                look.eyes_scale);
    pose.attach(ui.canvas, art::crown, look.crown_at, look.crown_scale);
  }
  if (boss.guards > 0 && boss.airborne == 0)
    draw_shield(ui, now, boss, now.place(boss) - Vec2{0, boss.radius * 0.4f});
}

void draw_boss_health(ui::Ui& ui, const BoardMoment& now, const Boss& boss) {
  const float share = boss.health / boss.max_health;
  // A low screen ends just under the board's frame.
  const float drop = ui.low() ? 20 - 14 * now.lettering : 6 * now.lettering * now.lettering;
  const Vec2 middle = board_area.at(0.5f, 1) +
                      Vec2{0, drop + 40 * (1 - gfx::overshoot(now.seconds(boss.age) * 3)) * ui.motion()};
  const Rect bar = Rect::around(middle, {board_size * 0.7f, 28 * now.lettering});
  ui::progress_bar(ui, bar, ui.eased("boss", "health", share, 10),
                   boss.shielded() ? shield_colour : plague_colour);
  ui.canvas.sprite(art::crown, bar.at(0, 1), {.scale = 1.4f, .rotation = -0.25f});
  ui.canvas.text(boss_name(ui.tr, boss.kind, boss.king), middle,
                 {19 * now.lettering, Face::display, palette::paper, palette::ink, gfx::Align::centre});
}

}  // namespace qm::farm
