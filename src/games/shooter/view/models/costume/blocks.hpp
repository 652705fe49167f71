#pragma once

#include "games/shooter/view/models/costume/tailoring.hpp"

// The shapes that several garments are cut from.
namespace qm::shooter::models {

// Pushed back off the brow, with the origin at the middle of its rim.
gfx::MeshKit::Scope on_the_crown(gfx::MeshKit& kit);
void add_skullcap(gfx::MeshKit& kit, const gfx::Finish& cloth);
void add_rim(gfx::MeshKit& kit, const gfx::Finish& finish);
// Round the head, leaving the face open, and down to `hem` behind.
void add_cowl(gfx::MeshKit& kit, Row hem, const gfx::Finish& cloth, const Hems& hems);
// Calls `lens` for each eye, in a frame just in front of it, and joins the two with a bridge and arms.
void add_spectacles(gfx::MeshKit& kit, const gfx::Finish& frame,
                    void (*lens)(gfx::MeshKit&, const gfx::Finish&, const gfx::Finish&),
                    const gfx::Finish& glass);
void add_girdle(gfx::MeshKit& kit, float half_width, const gfx::Finish& finish);
void add_cuff(gfx::MeshKit& kit, float low, float high, float radius, const gfx::Finish& finish);
// Round at the toe and flat beneath.
void add_shoe(gfx::MeshKit& kit, const gfx::Finish& upper, const gfx::Finish& sole);

// A sausage, a banana or, made `flat`, a leaf.
void add_pod(gfx::MeshKit& kit, Vec3 from, Vec3 to, float radius, const gfx::Finish& finish, float flat = 1);
// It stands in the plane at `z`, and leans to the right by the angle.
void add_feather(gfx::MeshKit& kit, Vec2 root, float angle, float reach, float width,
                 const gfx::Finish& finish, float z = 0);
// These two are cheap, and only for close up.
void add_bead(gfx::MeshKit& kit, Vec3 centre, float radius, const gfx::Finish& finish);
void add_cord(gfx::MeshKit& kit, std::initializer_list<Vec3> points, float radius, const gfx::Finish& finish);
// A lathe that waves as it goes round. A row is (radius, height, its share of `swing`).
void add_frill(gfx::MeshKit& kit, std::initializer_list<Vec3> rows, int waves, Vec2 swing,
               const gfx::Finish& finish);
// A dome of panels in the bunting's colours. A row's gap is how far it rises between the seams.
void add_gores(gfx::MeshKit& kit, std::initializer_list<Row> rows, int count);
// Both lie round the frame's origin and face its −Z.
void add_disc(gfx::MeshKit& kit, const gfx::Transform& frame, float radius, const gfx::Finish& finish);
void add_plate(gfx::MeshKit& kit, const gfx::Transform& frame, std::initializer_list<Vec2> outline,
               float thickness, const gfx::Finish& finish);
// A ring of them on each band of a lathe's profile.
void add_kernels(gfx::MeshKit& kit, std::span<const Vec2> profile, int count, const gfx::Finish& finish);

}  // namespace qm::shooter::models
