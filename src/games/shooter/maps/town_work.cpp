#include "games/shooter/maps/town_work.hpp"

namespace qm::shooter {
namespace {

void false_windows(Plan& plan, Vec2 from, Vec2 to, float yaw, float height, Tint colour) {
  const int count = static_cast<int>(distance(from, to) / 5);
  const int storeys = height > 5.4f ? 2 : 1;
  for (int i = 0; i < count; ++i) {
    const Vec2 at = mix(from, to, (i + 0.5f) / count);
    for (int storey = 0; storey < storeys; ++storey) {
      const bool is_door = storey == 0 && i % 3 == 1;
      plan.prop(is_door ? "arched_door" : "arched_window", {at.x, is_door ? 0 : 1.2f + storey * 2.5f, at.y},
                yaw, colour);
    }
  }
}

}  // namespace

void town_block(Plan& plan, Area area, float height, const WallStyle& style) {
  plan.box(area, 0, height, style.outside, Stops::everything);
  plan.trim(area.grown(0.04f).between(0, 0.7f), style.plinth);
  plan.trim(area.grown(0.14f).between(height - 0.35f, height - 0.05f), {Stuff::paint, style.frames});
  false_windows(plan, {area.west, area.north}, {area.east, area.north}, north, height, style.shutters);
  false_windows(plan, {area.east, area.north}, {area.east, area.south}, east, height, style.shutters);
  false_windows(plan, {area.west, area.south}, {area.east, area.south}, south, height, style.shutters);
  false_windows(plan, {area.west, area.north}, {area.west, area.south}, west, height, style.shutters);
}

void town_house(Plan& plan, Area area, const WallStyle& style, Material floors, const Sides& lower,
                const Sides& upper) {
  const Area inside = area.grown(-0.3f);
  const Area first{inside.west, inside.north + 1.8f, inside.west + 2.2f, inside.north + 6.9f};
  const Area second{inside.east - 2.2f, inside.south - 6.9f, inside.east, inside.south - 1.8f};
  WallStyle above = style;
  above.plinth = {};
  storey(plan, area, 0, upper_floor, style, lower);
  storey(plan, area, upper_floor, flat_roof + 0.8f, above, upper);
  plan.paint(inside, 0, floors);
  floor_round(plan, inside, first, upper_floor, floors);
  floor_round(plan, inside, second, flat_roof, floors);
  plan.stairs(first, 0, upper_floor, Slope::north, style.plinth, floors);
  plan.stairs(second, upper_floor, flat_roof, Slope::south, style.plinth, floors);
  plan.railing({first.east + 0.1f, upper_floor, first.north + 0.3f},
               {first.east + 0.1f, upper_floor, first.south}, style.shutters);
  plan.railing({second.west - 0.1f, flat_roof, second.north},
               {second.west - 0.1f, flat_roof, second.south - 0.3f}, style.shutters);
  const Vec3 middle = area.between(0, 0).centre();
  for (const float ceiling : {upper_floor, flat_roof})
    plan.prop("lamp", middle + up(ceiling - Plan::slab_thickness), north, style.shutters, 0.6f);
  plan.prop("rug", middle + up(upper_floor), north, style.shutters);
}

}  // namespace qm::shooter
