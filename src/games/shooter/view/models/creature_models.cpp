#include "games/shooter/view/models/creature_models.hpp"

#include "games/shooter/view/models/finishes.hpp"
#include "games/shooter/view/models/mode_models.hpp"
#include "games/shooter/view/models/motifs.hpp"
#include "gfx/tween.hpp"

namespace qm::shooter {

using namespace models;

namespace {

using namespace finish;
using gfx::at;
using gfx::Finish;
using gfx::MeshKit;
using gfx::Transform;

// By CreatureKind.
constexpr Colour hides[] = {rgb(0x8FBF6A), rgb(0xF2ECD8), rgb(0xB07FD8),
                            rgb(0xC9CE58), rgb(0x4C7A38), rgb(0xE2C68C)};
constexpr Vec3 head = up(build::eye_height(0));
constexpr Finish tooth = matt(rgb(0xFFF6DC));
constexpr Finish slime = lit(rgb(0x9CFF3C), 0.7f);
constexpr Finish candlelight = lit(rgb(0xFFE060));

Finish hide_finish(CreatureKind kind) { return matt(hides[static_cast<int>(kind)]); }

// A flat oval on the front of something round, looking outward from its middle.
void add_patch(MeshKit& kit, Vec3 middle, Vec3 offset, Vec2 radii, const Finish& finish) {
  const auto lying = kit.placed(gfx::facing(middle + offset, offset));
  const int sides = close_up(kit) ? 10 : 6;
  std::vector<Vec3> rim(sides);
  for (int i = 0; i < sides; ++i) {
    const Vec2 spoke = gfx::direction(gfx::full_turn * i / sides) * radii;
    rim[i] = {-spoke.x, spoke.y, 0};
  }
  kit.face(rim, finish);
}

void add_snout(MeshKit& kit, const Finish& finish) {
  kit.cone(head + Vec3{0, -0.05f, -0.26f}, head + Vec3{0, -0.05f, -0.46f}, 0.16f, 0.145f, finish);
  for (const float side : both_sides)
    add_patch(kit, head + Vec3{0.055f * side, -0.05f, 0}, {0, 0, -0.465f}, {0.028f, 0.045f}, hollow);
}

// `droop` turns it from upright, outward and down.
void add_ear(MeshKit& kit, float side, float droop, const Finish& finish) {
  const auto root =
      kit.placed(at(head + Vec3{0.24f * side, 0.22f, 0}).rolled(side * droop).scaled({1, 1, 0.45f}));
  kit.lathe({{0.1f, -0.03f}, {0.14f, 0.1f}, {0, 0.34f}}, finish);
}

void add_eye(MeshKit& kit, float side, float size, const Finish& white, const Finish& pupil) {
  add_patch(kit, head, {0.15f * side, 0.13f, -0.315f}, {size, size * 1.1f}, white);
  add_patch(kit, head, {0.155f * side, 0.13f, -0.325f}, {size * 0.35f, size * 0.35f}, pupil);
}

// A pig who has been in the ground a while: one wild eye, a slack jaw, and his ribs through a torn shirt.
void build_rotten(MeshKit& kit) {
  const Finish skin = hide_finish(CreatureKind::rotten);
  kit.lathe({{0, 0.3f}, {0.36f, 0.36f}, {0.41f, 0.62f}}, matt(rgb(0x4A4666)));
  kit.lathe({{0.41f, 0.6f}, {0.42f, 0.8f}}, skin);
  kit.lathe({{0.44f, 0.76f}, {0.38f, 1.1f}, {0.17f, 1.33f}}, matt(rgb(0xA8484C)));
  kit.ellipsoid(head, {0.38f, 0.36f, 0.36f}, skin);
  add_snout(kit, matt(rgb(0xB8929C)));
  add_ear(kit, -1, 2.1f, skin);
  add_ear(kit, 1, 0.6f, skin);
  add_eye(kit, -1, 0.115f, lit(rgb(0xFFF6A0), 0.9f), matt(rgb(0xB01818)));
  add_eye(kit, 1, 0.07f, hollow, lit(rgb(0xFF5040)));
  add_patch(kit, head, {0.03f, -0.23f, -0.29f}, {0.14f, 0.065f}, hollow);
  if (!close_up(kit)) return;
  kit.ellipsoid(head + Vec3{-0.08f, 0.3f, -0.04f}, {0.17f, 0.11f, 0.18f}, shiny(rgb(0xF48CA8)));
  for (const float x : {-0.05f, 0.1f})
    kit.cone(head + Vec3{x, -0.27f, -0.28f}, head + Vec3{x, -0.18f, -0.34f}, 0.03f, 0.008f, tooth);
  add_patch(kit, up(0.95f), {0.14f, 0.04f, -0.405f}, {0.15f, 0.14f}, hollow);
  for (int rib = 0; rib < 3; ++rib)
    add_patch(kit, up(0.88f + 0.075f * rib), {0.143f, 0.04f, -0.415f}, {0.125f, 0.018f}, tooth);
  for (int rag = 0; rag < 7; ++rag) {
    const auto round = kit.placed(Transform{}.turned(rag * 0.9f));
    kit.face({{-0.13f, 0.78f, -0.435f}, {0.13f, 0.78f, -0.435f}, {0, 0.56f, -0.44f}}, matt(rgb(0xA8484C)));
  }
}

void build_skeleton(MeshKit& kit) {
  const Finish bone = hide_finish(CreatureKind::skeleton);
  kit.lathe({{0, 0.36f}, {0.26f, 0.42f}, {0.33f, 0.6f}, {0, 0.56f}}, bone);
  // What is dark inside the ribs is still there to be hit.
  kit.lathe({{0.1f, 0.56f}, {0.3f, 0.74f}, {0.29f, 1.12f}, {0.08f, 1.32f}}, matt(rgb(0x2C2440)));
  for (int rib = 0; rib < 4; ++rib) {
    const float radius = 0.39f - 0.02f * (rib - 1) * (rib - 1);
    const float height = 0.72f + 0.13f * rib;
    kit.lathe({{0.27f, height - 0.02f}, {radius, height + 0.03f}, {0.27f, height + 0.08f}}, bone);
  }
  kit.box({0, 0.97f, -0.37f}, {0.08f, 0.46f, 0.06f}, bone);
  kit.ellipsoid(head + up(0.02f), {0.37f, 0.34f, 0.36f}, bone);
  add_snout(kit, bone);
  kit.box(head + Vec3{0, -0.29f, -0.17f}, {0.36f, 0.1f, 0.34f}, bone, 0.03f);
  for (const float side : both_sides) {
    add_ear(kit, side, 0.5f, bone);
    add_eye(kit, side, 0.105f, hollow, lit(rgb(0x60F0FF)));
    kit.cone(head + Vec3{0.16f * side, -0.26f, -0.31f}, head + Vec3{0.24f * side, -0.02f, -0.42f}, 0.045f, 0,
             tooth);
  }
}

// All cheeks and gullet, in a bib that has seen it all.
void build_spitter(MeshKit& kit) {
  const Finish skin = hide_finish(CreatureKind::spitter);
  kit.lathe({{0, 0.3f}, {0.36f, 0.38f}, {0.42f, 0.7f}, {0.34f, 1.1f}, {0.17f, 1.33f}}, skin);
  kit.ellipsoid(head, {0.36f, 0.35f, 0.35f}, skin);
  kit.ellipsoid({0, 1.16f, -0.22f}, {0.26f, 0.24f, 0.24f}, slime);
  kit.cone(head + Vec3{0, -0.08f, -0.25f}, head + Vec3{0, -0.08f, -0.52f}, 0.1f, 0.18f, matt(rgb(0xE07CB8)));
  add_patch(kit, head - up(0.08f), {0, 0, -0.525f}, {0.12f, 0.12f}, slime);
  for (const float side : both_sides) {
    kit.ball(head + Vec3{0.26f * side, -0.1f, -0.16f}, 0.17f, shiny(rgb(0xC4E45C)));
    add_ear(kit, side, 1.5f, skin);
    add_eye(kit, side, 0.08f, lit(rgb(0xFFE84C), 0.9f), hollow);
  }
  for (int boil = 0; boil < (close_up(kit) ? 6 : 2); ++boil) {
    const Vec2 round = gfx::direction(0.5f + boil * 0.43f + boil % 2 * 0.9f) * 0.35f;
    kit.ball({round.x, 1.05f - 0.09f * boil, round.y}, 0.11f, slime);
  }
}

// A balloon of a pig in braces, with a cork in his navel and a gas mask that is too late.
void build_gas_belly(MeshKit& kit) {
  const Finish skin = hide_finish(CreatureKind::gas_belly);
  const Vec3 belly{0, 0.82f, -0.04f};
  kit.ellipsoid(belly, {0.53f, 0.53f, 0.53f}, {skin.colour, gfx::Pattern::none, 0.6f, 0.2f});
  kit.lathe({{0, 0.26f}, {0.36f, 0.32f}, {0.52f, 0.6f}}, matt(rgb(0x6A4A36)));
  kit.ellipsoid(head - up(0.03f), {0.37f, 0.33f, 0.34f}, skin);
  kit.cone(head + Vec3{0, -0.07f, -0.22f}, head + Vec3{0, -0.12f, -0.5f}, 0.2f, 0.15f, iron);
  add_patch(kit, head - up(0.07f), {0, -0.051f, -0.505f}, {0.1f, 0.1f}, brass);
  kit.cone(belly + Vec3{0, -0.05f, -0.5f}, belly + Vec3{0, -0.05f, -0.64f}, 0.06f, 0.085f,
           matt(rgb(0xB9773E)));
  for (const float side : both_sides) {
    add_ear(kit, side, 1.2f, skin);
    add_eye(kit, side, 0.095f, rubber, slime);
    add_patch(kit, belly, {0.3f * side, 0.12f + 0.1f * side, -0.435f + 0.035f * side}, {0.12f, 0.1f}, slime);
    if (close_up(kit))
      kit.tube({{0.18f * side, 0.58f, -0.5f},
                {0.17f * side, 0.95f, -0.53f},
                {0.2f * side, 1.3f, -0.16f},
                {0.2f * side, 1.1f, 0.38f}},
               0.035f, 0.035f, red);
  }
}

// A lantern for a head, on a scarecrow's coat.
void build_pumpkin(MeshKit& kit) {
  kit.lathe({{0, 0.34f}, {0.47f, 0.3f}, {0.38f, 0.75f}, {0.44f, 1.12f}, {0.17f, 1.33f}}, matt(rgb(0x3C2860)));
  kit.lathe({{0.4f, 0.66f}, {0.4f, 0.78f}}, rope);
  add_lantern_gourd(kit, at(head).scaled(0.43f));
  kit.cone(head + Vec3{0, -0.03f, -0.3f}, head + Vec3{0, -0.03f, -0.5f}, 0.11f, 0.1f, orange);
  for (const float side : both_sides) {
    add_patch(kit, head + Vec3{0.04f * side, -0.03f, 0}, {0, 0, -0.505f}, {0.022f, 0.035f}, candlelight);
    add_ear(kit, side, 0.9f, green);
    kit.cone({0.3f * side, 1.16f, 0}, {0.62f * side, 1.44f, 0}, 0.15f, 0, green);
  }
  for (const float height : {0.9f, 1.05f})
    add_patch(kit, up(height), {0, 0, -0.43f}, {0.05f, 0.05f}, candlelight);
}

// Sacking on a spring, with rings to aim at.
void build_dummy(MeshKit& kit) {
  const Finish sacking{hides[static_cast<int>(CreatureKind::dummy)], gfx::Pattern::straw};
  kit.cone({}, up(0.1f), 0.44f, 0.4f, iron);
  kit.lathe({{0.2f, 0.1f}, {0.4f, 0.3f}, {0.42f, 0.95f}, {0.32f, 1.22f}, {0.14f, 1.32f}}, sacking);
  kit.ellipsoid(head, {0.37f, 0.36f, 0.36f}, yellow);
  add_snout(kit, orange);
  for (const float side : both_sides) {
    add_ear(kit, side, 0.7f, yellow);
    add_eye(kit, side, 0.07f, cream, hollow);
    for (int ring = 0; ring < 4; ++ring)
      add_patch(kit, up(0.78f), {0, 0, side * (0.43f + 0.006f * ring)},
                Vec2{0.32f, 0.32f} - Vec2{0.08f, 0.08f} * ring,
                lit(ring % 2 == 0 ? palette::tomato : palette::white, 0.4f));
  }
}

void build_creature(MeshKit& kit, int variant) {
  constexpr std::array builders{build_rotten,    build_skeleton, build_spitter,
                                build_gas_belly, build_pumpkin,  build_dummy};
  builders[variant](kit);
}

constexpr Finish dyed{.colour = palette::white, .dyed = true};

void build_arm(MeshKit& kit, int bony) {
  const float girth = bony != 0 ? 0.055f : 0.115f;
  kit.lathe({{0, -0.7f},
             {0.11f, -0.58f},
             {girth * 0.75f, -0.46f},
             {girth, -0.05f},
             {girth + 0.02f, 0.03f},
             {0, 0.1f}},
            dyed);
}

void build_leg(MeshKit& kit, int bony) {
  kit.lathe({{0.15f, -0.46f}, {bony != 0 ? 0.05f : 0.11f, -0.33f}, {bony != 0 ? 0.06f : 0.17f, 0.05f}}, dyed);
}

}  // namespace

gfx::Model creature_model(CreatureKind kind) { return {build_creature, static_cast<int>(kind)}; }
gfx::Model creature_arm(CreatureKind kind) {
  return kind == CreatureKind::dummy ? gfx::Model{} : gfx::Model{build_arm, kind == CreatureKind::skeleton};
}
gfx::Model creature_leg(CreatureKind kind) {
  return kind == CreatureKind::dummy ? gfx::Model{} : gfx::Model{build_leg, kind == CreatureKind::skeleton};
}
Colour hide_of(CreatureKind kind) { return hides[static_cast<int>(kind)]; }

}  // namespace qm::shooter
