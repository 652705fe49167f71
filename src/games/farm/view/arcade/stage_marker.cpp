#include "games/farm/view/arcade/stage_marker.hpp"

#include "games/farm/view/art/plants.hpp"
#include "games/farm/view/art/twist_pictures.hpp"
#include "games/farm/view/widgets.hpp"
#include "ui/icons.hpp"

namespace qm::farm {
namespace {

using palette::light;
using palette::shade;

constexpr float lip = 6;
constexpr Colour locked_paint = rgb(0xB5A68F);
constexpr Colour boss_paint = rgb(0xA459D6);

Colour paint_of(int stage, const ArcadeRecord& record) {
  if (stage > record.frontier()) return locked_paint;
  if (is_boss_stage(stage)) return boss_paint;
  return record.stars(stage) > 0 ? palette::lake : palette::tomato;
}

// Gives the middle of its face.
Vec2 draw_disc(ui::Ui& ui, Vec2 centre, float radius, Colour paint, float sunk) {
  const Vec2 face = centre - Vec2{0, lip * (1 - sunk) - 2};
  ui.canvas.ellipse(centre + Vec2{2, radius * 0.55f}, {radius * 1.15f, radius * 0.7f},
                    palette::ink.faded(0.22f));
  ui.canvas.circle(centre + Vec2{0, 2}, radius, {.fill = shade(paint, 0.42f), .border = size::outline});
  ui.canvas.circle(face, radius,
                   {.fill = light(paint, 0.25f), .fill_bottom = paint, .border = size::outline});
  ui.canvas.arc(face, radius - 7, 3, palette::white.faded(0.45f), 0.8f, 0.96f);
  return face;
}

void draw_stars(ui::Ui& ui, Vec2 centre, int stars) {
  const Rect plate = Rect::around(centre, {72, 26});
  ui.canvas.box(plate, {.fill = ui.theme.paper, .radius = 13, .border = 2});
  star_row(ui, plate.inset(4, 2), stars);
}

}  // namespace

float marker_radius(int stage) { return is_boss_stage(stage) ? 38 : 31; }

void draw_stage_marker(ui::Ui& ui, Vec2 centre, int stage, const ArcadeRecord& record,
                       const ui::Interaction& state) {
  const Stage plan = plan_stage(stage);
  const float radius = marker_radius(stage);
  const bool locked = stage > record.frontier();
  if (is_boss_stage(stage)) {
    ui.canvas.sprite(art::boss_portrait(type_of(plan.mission.plant).id), centre - Vec2{0, radius - 8},
                     {.scale = 1.05f, .rotation = 0.05f * std::sin(ui.sway_time() * 2 + stage)});
  }
  const Vec2 face =
      draw_disc(ui, centre, radius, light(paint_of(stage, record), 0.2f * state.lit), state.sunk);
  const std::string number = std::to_string(stage);
  const gfx::TextStyle style{std::min(26.f, 78.f / number.size()), Face::display, palette::paper,
                             palette::ink, gfx::Align::centre};
  ui.canvas.text(number, face, style);

  if (!plan.twists.empty()) {
    const Vec2 corner = face + Vec2{0.9f, -0.7f} * radius;
    ui.canvas.circle(corner, 17, {.fill = ui.theme.paper, .border = 2});
    ui.canvas.icon(art::twist_icon(plan.twists.front()->id), Rect::around(corner, {27, 27}));
  }
  const Vec2 foot = centre + Vec2{0, radius - 1};
  if (locked) ui.canvas.icon(ui::icons::lock, Rect::around(foot - Vec2{0, 4}, {22, 22}));
  if (record.stars(stage) > 0) draw_stars(ui, foot, record.stars(stage));
}

}  // namespace qm::farm
