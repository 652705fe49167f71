#include "games/shooter/view/streaks/craft_models.hpp"

#include "games/shooter/view/models/finishes.hpp"
#include "gfx/tween.hpp"

namespace qm::shooter {
namespace {

using gfx::at;
using gfx::MeshKit;
using namespace models::finish;

constexpr gfx::Finish stripe = painted(palette::white);
constexpr gfx::Finish plumage = shiny(rgb(0xA8683A));
constexpr gfx::Finish dark_plumage = shiny(palette::dark_wood);
constexpr gfx::Finish tractor_green = shiny(rgb(0x4C9A3C));
constexpr gfx::Finish steel = shiny(rgb(0x9AA6B8));
constexpr gfx::Finish ember = lit(rgb(0xFF7A22));
constexpr std::array sides{-1.f, 1.f};

MeshKit::Scope on_side(MeshKit& kit, float side) { return kit.placed(gfx::Transform{}.scaled({side, 1, 1})); }

// A plan of (forward, right) points, lying flat.
void wing(MeshKit& kit, Vec3 root, std::initializer_list<Vec2> plan, float thickness,
          const gfx::Finish& finish) {
  const auto flat = kit.placed(at(root).rolled(gfx::pi / 2));
  kit.slab(plan, thickness, finish, thickness / 3);
}

void skid(MeshKit& kit, Vec3 middle, float half_length, float rise) {
  kit.tube({middle + Vec3{0, 0, half_length}, middle, middle - Vec3{0, 0, half_length * 0.85f},
            middle + Vec3{0, 0.3f, -half_length * 1.15f}},
           0.09f, 0.09f, yellow);
  for (const float end : sides) {
    const Vec3 foot = middle + Vec3{0, 0, end * half_length * 0.55f};
    kit.cylinder(foot, {foot.x * 0.65f, foot.y + rise, foot.z}, 0.07f, iron);
  }
}

// A cob of corn with its husk for fins.
void build_missile(MeshKit& kit, int /*variant*/) {
  kit.capsule({0, 0, 1}, {0, 0, -0.9f}, 0.42f, yellow);
  kit.cone({0, 0, -1}, {0, 0, -1.9f}, 0.42f, 0.04f, red);
  kit.torus({0, 0, -0.4f}, {0, 0, 1}, 0.4f, 0.09f, stripe);
  kit.cone({0, 0, 1.2f}, {0, 0, 1.6f}, 0.25f, 0.36f, iron);
  for (int fin = 0; fin < 4; ++fin) {
    const auto round = kit.placed(gfx::Transform{}.rolled(fin * gfx::pi / 2));
    kit.slab({{0, 0.35f}, {-1, 1.05f}, {-1.7f, 1.1f}, {-1.2f, 0.3f}}, 0.1f, green, 0.03f);
  }
}

void build_hawk(MeshKit& kit, int /*variant*/) {
  kit.ellipsoid({}, {1.1f, 1, 1.55f}, plumage);
  kit.ellipsoid({0, -0.25f, -0.35f}, {0.92f, 0.85f, 1.2f}, cream);
  kit.ball({0, 0.25f, -1.15f}, 0.82f, cream);
  kit.tube({{0, 0.2f, -1.7f}, {0, 0.12f, -2.3f}, {0, -0.4f, -2.5f}}, 0.42f, 0.04f, yellow);
  kit.cone({0, 0.1f, 1}, {0, 0.4f, 3.1f}, 0.6f, 0.14f, plumage);
  kit.torus({0, 0.2f, 1.75f}, {0, 0.14f, 1}, 0.42f, 0.13f, stripe);
  kit.cylinder(up(0.9f), up(1.5f), 0.16f, iron);
  kit.ball(up(-1), 0.42f, iron);
  for (const float side : sides) {
    const auto mirrored = on_side(kit, side);
    kit.ball({0.52f, 0.42f, -1.62f}, 0.25f, lit(palette::corn));
    kit.ball({0.6f, 0.4f, -1.78f}, 0.12f, hollow);
    kit.capsule({0.2f, 0.6f, -1.88f}, {0.78f, 0.8f, -1.45f}, 0.11f, dark_plumage);
    wing(kit, {0.8f, 0, 0},
         {{0.7f, 0},
          {0.8f, 1},
          {-0.2f, 2},
          {-0.3f, 1.4f},
          {-0.8f, 1.5f},
          {-0.6f, 0.9f},
          {-1.1f, 0.8f},
          {-0.8f, 0}},
         0.18f, dark_plumage);
    wing(kit, {0.8f, 0, 0}, {{0.75f, 0}, {0.85f, 1}, {0.4f, 1.45f}, {0.25f, 0}}, 0.26f, stripe);
    wing(kit, {0, 0.4f, 2.9f}, {{0.3f, 0}, {-0.5f, 0.95f}, {-0.6f, 0.45f}, {-1.1f, 0.4f}, {-1, 0}}, 0.12f,
         dark_plumage);
    skid(kit, {0.75f, -1.35f, 0}, 0.9f, 0.6f);
  }
}

// A tractor's paint, and a cabin open on both sides.
void build_chopper(MeshKit& kit, int /*variant*/) {
  kit.box({0, -1.05f, 0}, {2.5f, 0.5f, 3.4f}, tractor_green, 0.22f);
  kit.box({0, 1.15f, 0}, {2.3f, 0.45f, 3.4f}, tractor_green, 0.22f);
  kit.box({0.4f, 0, 0}, {0.2f, 2, 2.4f}, hollow);
  kit.ellipsoid({0, -0.1f, -1.9f}, {1.25f, 1.25f, 1.2f}, tractor_green);
  kit.ellipsoid({0, 0.25f, -2.15f}, {1.08f, 0.9f, 1.08f}, glass);
  kit.cylinder({0, -0.5f, -2.8f}, {0, -0.5f, -3.3f}, 0.48f, shiny(rgb(0xFF9DB0)));
  kit.ellipsoid({0, 0.05f, 1.85f}, {1.25f, 1.3f, 0.95f}, tractor_green);
  kit.cone({0, 0.35f, 2.2f}, {0, 0.8f, 6}, 0.7f, 0.2f, tractor_green);
  kit.cone({0, 0.48f, 3.3f}, {0, 0.58f, 4.2f}, 0.59f, 0.47f, stripe);
  kit.slab({{-5.3f, 0.8f}, {-6.1f, 2.2f}, {-6.7f, 2.2f}, {-6.3f, 0.2f}}, 0.16f, stripe, 0.05f);
  kit.capsule({0, 1.5f, -0.6f}, {0, 1.5f, 1.3f}, 0.5f, yellow);
  kit.cylinder(up(1.8f), up(2.45f), 0.18f, iron);
  kit.box({0, -1.3f, 0}, {1.4f, 0.08f, 2.6f}, stripe);
  for (const float side : sides) {
    const auto mirrored = on_side(kit, side);
    kit.ball({0.19f, -0.5f, -3.27f}, 0.11f, hollow);
    wing(kit, {0, 0.7f, 5}, {{0.3f, 0}, {0, 1.1f}, {-0.5f, 1.1f}, {-0.5f, 0}}, 0.12f, yellow);
    skid(kit, {1.35f, -1.85f, 0}, 1.8f, 0.6f);
  }
}

// A barbecue made of an oil drum, with wings: its grate glows underneath.
void build_grill(MeshKit& kit, int /*variant*/) {
  kit.capsule({0, 0, -4.6f}, {0, 0, 3}, 1.9f, steel);
  kit.cone({0, 0.1f, 3.4f}, {0, 1.1f, 8.4f}, 1.8f, 0.45f, steel);
  kit.ellipsoid({0, 0.75f, -5.2f}, {1.3f, 0.85f, 1.15f}, glass);
  kit.ball({0, -0.25f, -6.1f}, 0.8f, iron);
  for (const float hoop : {-3.6f, 2.6f}) kit.torus({0, 0, hoop}, {0, 0, 1}, 1.88f, 0.18f, stripe);
  kit.slab({{-5.6f, 1.2f}, {-7.4f, 4.8f}, {-8.6f, 4.8f}, {-8.6f, 1}}, 0.3f, stripe, 0.1f);
  kit.cylinder({0, 1.6f, 1.6f}, {0, 3.3f, 1.6f}, 0.35f, iron);
  kit.box({0, -1.65f, -0.5f}, {2.2f, 0.6f, 5}, ember, 0.2f);
  for (int bar = 0; bar < 7; ++bar) kit.box({0, -1.95f, bar * 0.75f - 2.75f}, {2.4f, 0.16f, 0.22f}, iron);
  for (int gun = 0; gun < 3; ++gun)
    kit.cylinder({-1.4f, -0.5f, gun * 1.7f - 2.2f}, {-3 - gun * 0.3f, -1.3f, gun * 1.7f - 2.2f},
                 0.14f + gun * 0.12f, iron);
  for (const float side : sides) {
    const auto mirrored = on_side(kit, side);
    wing(kit, {0, 1.45f, -1}, {{1.5f, 0}, {1.1f, 8.2f}, {-0.8f, 8.2f}, {-1.6f, 0}}, 0.5f, steel);
    wing(kit, {8.1f, 1.45f, -1}, {{1.1f, 0}, {0.7f, 1.9f}, {-0.4f, 1.9f}, {-0.8f, 0}}, 0.5f, stripe);
    wing(kit, {0, 1.2f, 7.4f}, {{1, 0}, {0.1f, 3.6f}, {-0.9f, 3.6f}, {-1, 0}}, 0.3f, steel);
    for (const float along : {3.6f, 6.6f}) kit.capsule({along, 1.1f, -2.8f}, {along, 1.1f, -0.6f}, 0.6f, red);
  }
}

void build_blades(MeshKit& kit, int /*variant*/) {
  kit.ball({}, 0.08f, red);
  for (int blade = 0; blade < 3; ++blade) {
    const auto round = kit.placed(gfx::Transform{}.turned(blade * gfx::full_turn / 3));
    kit.box({0.43f, 0, 0}, {0.84f, 0.03f, 0.14f}, iron);
    kit.box({0.92f, 0, 0}, {0.15f, 0.032f, 0.14f}, yellow);
  }
}

// The door's lintel, with the fair's bunting.
void build_doorway(MeshKit& kit, int /*variant*/) {
  const auto near = kit.magnified(3);
  kit.box({0, 0.6f, -1}, {4, 0.17f, 0.1f}, tractor_green, 0.02f);
  kit.capsule({-2, 0.515f, -0.98f}, {2, 0.515f, -0.98f}, 0.012f, yellow);
  constexpr std::array bunting{red, yellow, blue, cream};
  for (int flag = 0; flag < 28; ++flag) {
    const auto hung = kit.placed(
        at({flag * 0.1f - 1.35f, 0.505f, -0.97f}).rolled(0.35f + 0.1f * (flag % 3)).turned(gfx::pi / 2));
    kit.slab({{-0.028f, 0}, {0.028f, 0}, {0.028f, -0.06f}, {0, -0.04f}, {-0.028f, -0.06f}}, 0.004f,
             bunting[flag % 4]);
  }
}

void build_minigun(MeshKit& kit, int /*variant*/) {
  const auto near = kit.magnified(5);
  kit.cylinder({0, 0, 0.5f}, {0, 0, -0.26f}, 0.095f, tractor_green);
  kit.torus({0, 0, 0.1f}, {0, 0, 1}, 0.09f, 0.016f, iron);
  kit.torus({0, 0, -0.26f}, {0, 0, 1}, 0.085f, 0.02f, yellow);
  kit.box({0, 0.1f, -0.05f}, {0.05f, 0.04f, 0.22f}, iron, 0.012f);
  kit.torus({0, 0.155f, -0.16f}, {0, 0, 1}, 0.035f, 0.006f, brass);
  kit.cylinder({0, -0.05f, -0.12f}, {0, -0.6f, -0.05f}, 0.035f, iron);
  for (int round = 0; round < 7; ++round) {
    const Vec3 link{-0.11f - 0.03f * round, -0.006f * round * round, -0.06f};
    kit.capsule(link, link - Vec3{0, 0, 0.1f}, 0.017f, yellow);
  }
}

void build_barrels(MeshKit& kit, int /*variant*/) {
  const auto near = kit.magnified(5);
  for (int barrel = 0; barrel < 6; ++barrel) {
    const auto round = kit.placed(gfx::Transform{}.rolled(barrel * gfx::full_turn / 6));
    kit.cylinder({0, 0.05f, -0.26f}, {0, 0.05f, -0.92f}, 0.019f, barrel % 2 == 0 ? tin : steel);
  }
  for (const float band : {-0.55f, -0.84f}) kit.cylinder({0, 0, band}, {0, 0, band - 0.035f}, 0.078f, iron);
}

void build_long_gun(MeshKit& kit, int /*variant*/) {
  const auto near = kit.magnified(5);
  kit.box({0, -0.02f, 0}, {0.09f, 0.11f, 1}, tractor_green, 0.025f);
  kit.cylinder({0, 0.01f, -0.4f}, {0, 0.01f, -1.15f}, 0.026f, iron);
  kit.box({0, 0.01f, -1.15f}, {0.1f, 0.06f, 0.11f}, yellow, 0.015f);
  kit.cone({0, 0.1f, 0}, {0, 0.1f, -0.38f}, 0.036f, 0.052f, iron);
  kit.cylinder({0, 0.1f, 0.004f}, {0, 0.1f, -0.01f}, 0.029f, glass);
  kit.torus({0, 0.1f, -0.14f}, {0, 0, 1}, 0.042f, 0.01f, brass);
  kit.cylinder({0, -0.05f, -0.3f}, {0, -0.6f, -0.2f}, 0.03f, iron);
}

void build_shell(MeshKit& kit, int is_cauldron) {
  const float radius = is_cauldron != 0 ? 0.8f : 0.5f;
  kit.ellipsoid({}, {radius, is_cauldron != 0 ? radius * 0.85f : 0.12f, radius}, iron);
  kit.cylinder({}, up(is_cauldron != 0 ? radius * 0.9f : 0.14f), radius * 0.7f, ember);
  if (is_cauldron == 0) kit.capsule({radius, 0, 0}, {2.2f * radius, 0, 0}, 0.07f, wood);
}

constexpr Vec3 along{0, 0, 1};
constexpr Airscrew hawk_screws[] = {{up(1.5f), 3}};
constexpr Airscrew chopper_screws[] = {{up(2.45f), 5.2f}, {{0.25f, 1.5f, 6.2f}, 1, {1, 0, 0}}};
constexpr Airscrew grill_screws[] = {{{-6.6f, 1.1f, -3.45f}, 1.4f, along},
                                     {{-3.6f, 1.1f, -3.45f}, 1.4f, along},
                                     {{3.6f, 1.1f, -3.45f}, 1.4f, along},
                                     {{6.6f, 1.1f, -3.45f}, 1.4f, along}};
// By Streak.
constexpr std::array<Airframe, streak_count> airframes{{{},
                                                        {{build_missile}, {}},
                                                        {{build_hawk}, hawk_screws},
                                                        {{build_chopper}, chopper_screws},
                                                        {{build_grill}, grill_screws}}};

}  // namespace

const gfx::Model blades_model{build_blades};
const gfx::Model doorway_model{build_doorway};
const gfx::Model minigun_model{build_minigun};
const gfx::Model barrels_model{build_barrels};
const gfx::Model long_gun_model{build_long_gun};

const Airframe& airframe_of(Streak kind) { return airframes[static_cast<std::size_t>(kind)]; }

gfx::Model shell_model(ThingKind kind) { return {build_shell, kind == ThingKind::cauldron ? 1 : 0}; }

}  // namespace qm::shooter
