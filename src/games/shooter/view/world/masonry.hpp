#pragma once

#include "games/shooter/rules/map.hpp"
#include "gfx/scene/mesh_kit.hpp"

namespace qm::shooter {

// The props that are plain boxes, and are drawn as solids are.
inline constexpr std::string_view block_kind = "block";
Solid solid_of_block(const Prop& block);
// `corner` adds 1 for east, 2 for the top and 4 for south. At a ramp's low end, the top lies on the bottom.
Vec3 corner_of(Box box, Slope slope, int corner);

// Draws a map's solids and then its blocks. Faces that cannot be seen are left out, and a face that would
// share a plane with an earlier one is lifted clear of it, so that a plan may overlap boxes freely.
void build_masonry(gfx::MeshKit& kit, const Map& map);

}  // namespace qm::shooter
