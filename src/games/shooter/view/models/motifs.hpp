#pragma once

#include "gfx/scene/mesh_kit.hpp"

namespace qm::shooter::models {

// For the two sides of anything: the frame's left is its right, mirrored.
inline constexpr float both_sides[] = {-1, 1};
constexpr gfx::Transform mirrored(float side) { return gfx::Transform{}.scaled({side, 1, 1}); }

// Small parts are left out below this level of detail.
inline bool close_up(const gfx::MeshKit& kit) { return kit.detail() > 0.4f; }
// Above this one, a face can be made out.
inline bool shows_faces(const gfx::MeshKit& kit) { return kit.detail() > 0.26f; }

// How finely curves are cut: more for what fills the picture, and less for what is small in it.
inline gfx::MeshKit::Scope held_to_the_eye(gfx::MeshKit& kit) {
  return kit.magnified(kit.detail() > 0.9f ? 4 : 1);
}
inline gfx::MeshKit::Scope minor(gfx::MeshKit& kit) { return kit.magnified(0.3f); }
// For cords and whiskers, which are too thin to show their corners.
inline gfx::MeshKit::Scope slender(gfx::MeshKit& kit) { return kit.coarser(0.62f); }
// For what is looked straight at, and so must stay round when the rest is cut coarsely.
inline gfx::MeshKit::Scope kept_round(gfx::MeshKit& kit, float factor) {
  return kit.coarser(shows_faces(kit) && kit.detail() < 0.9f ? factor : 1);
}

// Both are flat, lie round the frame's origin and face its −Z.
void add_star(gfx::MeshKit& kit, const gfx::Transform& frame, float radius, const gfx::Finish& finish);
// The fair's emblem: a bunting pennant with a star.
void add_emblem(gfx::MeshKit& kit, const gfx::Transform& frame, float height, const gfx::Finish& pennant,
                const gfx::Finish& star);

}  // namespace qm::shooter::models
