#include "games/shooter/view/streaks/minimap.hpp"

#include "games/shooter/maps/maps.hpp"
#include "games/shooter/view/hud/hud_style.hpp"
#include "games/shooter/view/modes/mode_art.hpp"
#include "games/shooter/view/streaks/sky_view.hpp"
#include "games/shooter/view/streaks/streak_art.hpp"
#include "gfx/brush.hpp"
#include "ui/panels.hpp"

namespace qm::shooter {
namespace {

constexpr float metres_across = 64;
// The middle of the picture is so far toward that of the map, so that little of it is wasted on the outside.
constexpr float lead = 25;
constexpr float another_floor = 2.4f;
constexpr Colour beyond = rgb(0x10251A);
constexpr Colour ground = rgb(0x2C6039);
constexpr Colour roofs = rgb(0xB4E8A8);

// In metres. Walls go on last, so that the rooms under a roof show.
void paint_plan(Painter& painter, int index) {
  const gfx::Brush brush(painter, 0);
  const Map map = maps()[index].lay_out();
  const auto fill = [&](const Box& box, Colour colour) {
    brush.flat(Path::rect({box.low.x, box.low.z, box.size().x, box.size().z}), colour);
  };
  fill(map.bounds, ground);
  for (const bool walls : {false, true}) {
    for (const Solid& solid : map.solids) {
      const bool is_wall = solid.box.low.y < 1 && solid.box.high.y > 2 && solid.slope == Slope::none;
      if (solid.stops != Stops::bodies && solid.box.high.y > 0.5f && is_wall == walls)
        fill(solid.box, mix(ground, roofs, walls ? 1 : 0.35f));
    }
  }
}

}  // namespace

void draw_minimap(ui::Ui& ui, Rect area, const Map& map, const Moment& moment, Vec3 eye, float yaw,
                  float left) {
  ui.canvas.box(area, {.fill = beyond, .radius = 12, .border = 3, .border_colour = hud::good});
  const Rect glass = area.inset(6);
  const float scale = glass.w / metres_across;
  const Vec3 inward = level(map.bounds.centre() - eye);
  const Vec3 middle = eye + normalised(inward) * std::min(lead, length(inward));
  const auto place = [&](Vec3 point) {
    const Vec3 offset = point - middle;
    return glass.centre() + Vec2{offset.x * std::cos(yaw) + offset.z * std::sin(yaw),
                                 offset.z * std::cos(yaw) - offset.x * std::sin(yaw)} *
                                scale;
  };
  if (const MapEntry* entry = find_map(map.id)) {
    const auto within = ui.canvas.clipped(glass);
    const Box& all = map.bounds;
    const gfx::Art plan{paint_plan,
                        {all.low.x, all.low.z, all.size().x, all.size().z},
                        static_cast<int>(entry - maps().data())};
    ui.canvas.sprite(plan, place({}), {.scale = scale, .rotation = -yaw});
    const float wave = std::fmod(ui.sway_time() / 2, 1.f);
    ui.canvas.ring(place(eye), wave * glass.w, 3, hud::good.faded(0.6f * (1 - wave)));
  }
  // Whoever is further off waits at the edge.
  const auto mark_at = [&](Vec3 point, float size) {
    const Vec2 offset = place(point) - glass.centre();
    const float outward = std::max(std::abs(offset.x), std::abs(offset.y)) / (glass.w / 2 - 6);
    return Rect::around(glass.centre() + offset / std::max(1.f, outward), {size, size});
  };
  for (const Target& enemy : moment.targets_of(moment.self)) {
    const Rect mark = mark_at(enemy.position, 12);
    const float above = enemy.position.y + build::eye_height(0) - eye.y;
    if (std::abs(above) < another_floor)
      ui.canvas.circle(mark.centre(), 5.5f,
                       {.fill = hud::bad, .border = 1.5f, .border_colour = palette::white});
    else
      ui.canvas.icon(art::pointer, mark.inset(-2), {.rotation = above > 0 ? 0 : gfx::pi, .tint = hud::bad});
  }
  for (Seat seat = 0; seat < max_players; ++seat) {
    if (seat != moment.self && moment.figures[seat] && moment.is_mate(seat))
      ui.canvas.box(mark_at(moment.figures[seat]->position, 8), {.fill = hud::good, .border = 1.5f});
  }
  for (const Craft& craft : moment.crafts)
    ui.canvas.icon(art::picture_of(craft.kind), mark_at(craft.position, 20),
                   {.tint = palette::light(side_colour(moment, craft.owner))});
  ui.canvas.icon(art::pointer, Rect::around(place(eye), {18, 18}), {.tint = hud::own});
  ui::progress_bar(ui, {area.x + 12, area.bottom() - 5, area.w - 24, 10}, left, hud::good);
  ui.canvas.icon(art::picture_of(Streak::eye), Rect::around(area.at(0, 1), {28, 28}));
}

}  // namespace qm::shooter
