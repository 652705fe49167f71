#include "games/shooter/view/models/finishes.hpp"
#include "games/shooter/view/models/motifs.hpp"
#include "games/shooter/view/models/pig_body.hpp"
#include "gfx/tween.hpp"

namespace qm::shooter::models {
namespace {

using finish::blush;
using finish::snout;
using gfx::at;
using gfx::MeshKit;

constexpr gfx::Finish nostril = finish::matt(rgb(0x7A2A26));
constexpr gfx::Finish brow = finish::matt(rgb(0x8A4A1C));
constexpr gfx::Finish eye_white = finish::lit(palette::white, 0.45f);
constexpr gfx::Finish pupil = finish::matt(palette::ink);

// A low dome that looks along its frame's −Z.
void add_spot(MeshKit& kit, const gfx::Transform& frame, Vec3 radii, const gfx::Finish& finish) {
  const auto scope = kit.placed(frame.scaled({radii.x / radii.y, 1, 1}).pitched(-gfx::pi / 2));
  kit.lathe({{radii.y, 0}, {0.72f * radii.y, 0.7f * radii.z}, {0, radii.z}}, finish);
}

void add_snout(MeshKit& kit) {
  const gfx::Transform frame = at({0, -0.055f, -0.28f}).pitched(0.08f);
  {
    const auto scope = kit.placed(frame.scaled({1, 0.74f, 1}).pitched(-gfx::pi / 2));
    if (close_up(kit)) {
      kit.lathe({{0.16f, 0}, {0.15f, 0.08f}, {0.158f, 0.13f}, {0.148f, 0.16f}, {0.115f, 0.176f}, {0, 0.18f}},
                snout);
    } else {
      kit.lathe({{0.16f, 0}, {0.155f, 0.17f}, {0, 0.18f}}, snout);
    }
  }
  for (const float side : both_sides)
    add_spot(kit, frame.moved({0.058f * side, 0, -0.177f}), {0.028f, 0.045f, 0.008f}, nostril);
}

// Its right half. It is flat, since an ink line round it would make a grimace of the smile.
void add_mouth(MeshKit& kit) {
  const auto scope = kit.placed(at({0, -0.2f, -0.303f}).pitched(-0.58f));
  kit.face({{0, 0.012f, 0}, {0.125f, 0.04f, 0.014f}, {0.085f, -0.028f, 0.006f}, {0, -0.062f, 0}}, nostril);
  kit.face({{0, -0.026f, -0.004f}, {0.052f, -0.038f, -0.002f}, {0, -0.058f, -0.004f}}, snout);
}

void add_eye(MeshKit& kit, Colour iris) {
  const gfx::Transform socket = at({0.14f, 0.115f, -0.292f}).turned(0.38f).pitched(0.3f);
  if (const auto thin = slender(kit); close_up(kit))
    kit.tube({{0.085f, 0.238f, -0.26f}, {0.15f, 0.25f, -0.222f}, {0.21f, 0.222f, -0.205f}}, 0.016f, 0.011f,
             brow);
  const auto bone = kit.on_bone(bone_index(Bone::eyes));
  const auto round = kept_round(kit, 1.7f);
  add_spot(kit, socket, {0.082f, 0.1f, 0.05f}, eye_white);
  const gfx::Transform gaze = socket.moved({-0.014f, -0.008f, -0.036f}).turned(-0.14f);
  const bool coloured = iris.a > 0 && close_up(kit);
  add_spot(kit, gaze, {0.046f, 0.058f, 0.021f}, coloured ? finish::lit(iris, 0.45f) : pupil);
  if (coloured) add_spot(kit, gaze.moved({0, 0, -0.016f}), {0.025f, 0.033f, 0.008f}, pupil);
  if (shows_faces(kit))
    add_spot(kit, socket.moved({0, 0.016f, -0.052f}), {0.016f, 0.016f, 0.008f}, finish::lit(palette::white));
}

// It stands out from the head and folds over, like a leaf.
void add_ear(MeshKit& kit, float side) {
  const auto bone = kit.on_bone(bone_index(Bone::ear, side));
  const gfx::Transform root = at(joint::ear - joint::head).rolled(0.7f).pitched(-0.25f);
  {
    const auto scope = kit.placed(root.scaled({1, 1, 0.42f}));
    kit.lathe({{0.1f, -0.03f}, {0.135f, 0.06f}, {0.115f, 0.15f}, {0.08f, 0.21f}, {0, 0.23f}}, finish::hide);
  }
  if (close_up(kit)) add_spot(kit, root.moved({0, 0.085f, -0.044f}), {0.075f, 0.09f, 0.02f}, snout);
  const auto fold = kit.placed(root.moved({0, 0.16f, 0}).rolled(0.65f).pitched(-0.6f).scaled({1, 1, 0.45f}));
  kit.lathe({{0, -0.05f}, {0.098f, 0}, {0.07f, 0.1f}, {0, 0.22f}}, finish::hide);
}

}  // namespace

void add_pig_head(MeshKit& kit, Colour iris) {
  {
    const auto round = kept_round(kit, 1.35f);
    kit.ellipsoid({}, Vec3{1.05f, 1, 1} * build::head_radius, finish::hide);
    add_snout(kit);
  }

  for (const float side : both_sides) {
    const auto scope = kit.placed(mirrored(side));
    add_mouth(kit);
    add_eye(kit, iris);
    const auto small = minor(kit);
    add_ear(kit, side);
    if (close_up(kit))
      add_spot(kit, at({0.24f, -0.085f, -0.235f}).turned(0.76f).pitched(-0.24f), {0.105f, 0.09f, 0.06f},
               blush);
  }
}

}  // namespace qm::shooter::models
