#include "games/shooter/maps/site_work.hpp"

namespace qm::shooter {

void put_each(Plan& plan, const Fixture& fixture, float height, float yaw, Spots spots, Tint colour,
              float scale) {
  for (const Vec2 spot : spots) plan.put(fixture, {spot.x, height, spot.y}, yaw, colour, scale);
}

void hang_lamps(Plan& plan, float ceiling, Spots spots, Tint colour, float scale) {
  for (const Vec2 spot : spots) plan.prop("lamp", {spot.x, ceiling, spot.y}, north, colour, scale);
}

void spawn_each(Plan& plan, Vec2 toward, Spots spots) {
  for (const Vec2 spot : spots) plan.spawn({spot.x, 0, spot.y}, toward);
}

void guard_rail(Plan& plan, float height, Spots corners, Tint colour) {
  for (const Vec2* from = corners.begin(); from + 1 < corners.end(); ++from)
    plan.railing({from->x, height, from->y}, {from[1].x, height, from[1].y}, colour, "pipe_rail");
}

void boundary_wall(Plan& plan, Area field, float height, Material wall, Material coping) {
  const Area outer = field.grown(0.6f);
  for (const Area side : {Area{outer.west, outer.north, outer.east, field.north},
                          Area{outer.west, field.south, outer.east, outer.south},
                          Area{outer.west, field.north, field.west, field.south},
                          Area{field.east, field.north, outer.east, field.south}}) {
    plan.box(side, 0, height, wall, Stops::everything);
    plan.trim(side.grown(0.06f).between(height - 0.12f, height + 0.03f), coping);
  }
}

}  // namespace qm::shooter
