#pragma once

#include "games/shooter/maps/plan.hpp"

// What a large site has many of, laid out from lists of points.
namespace qm::shooter {

using Spots = std::initializer_list<Vec2>;

void put_each(Plan& plan, const Fixture& fixture, float height, float yaw, Spots spots, Tint colour = 0,
              float scale = 1);
void hang_lamps(Plan& plan, float ceiling, Spots spots, Tint colour, float scale = 1);
// On the ground, facing one point.
void spawn_each(Plan& plan, Vec2 toward, Spots spots);
// From each corner to the next.
void guard_rail(Plan& plan, float height, Spots corners, Tint colour);
// Just outside the field, where nobody can stand on it.
void boundary_wall(Plan& plan, Area field, float height, Material wall, Material coping);

}  // namespace qm::shooter
