#pragma once

#include "games/shooter/maps/buildings.hpp"

// What a town of flat roofs is made of.
namespace qm::shooter {

inline constexpr float upper_floor = 3.3f;
inline constexpr float flat_roof = 6.6f;

// A building that cannot be entered, with shuttered windows all round.
void town_block(Plan& plan, Area area, float height, const WallStyle& style);
// At least 10 m each way. Stairs climb along its west wall to the upper floor, and along its east wall to the
// roof, so a west door must be within 3 m of the south wall, and an upper east one within 3 m of the north.
void town_house(Plan& plan, Area area, const WallStyle& style, Material floors, const Sides& lower,
                const Sides& upper);

}  // namespace qm::shooter
