#include <utility>

#include "games/shooter/view/models/armoury.hpp"
#include "games/shooter/view/models/mode_models.hpp"
#include "games/shooter/view/models/weapons/ammunition.hpp"
#include "gfx/tween.hpp"

namespace qm::shooter {

using namespace models;

namespace {

using namespace finish;
using gfx::at;
using gfx::MeshKit;
using gfx::Transform;

void build_rocket(MeshKit& kit, int /*variant*/) {
  const auto scope = kit.placed(Transform{}.scaled(1.4f));
  ammunition::add_carrot_rocket(Bench(kit), {-6});
}

void build_kernel(MeshKit& kit, int /*variant*/) {
  const auto flattened = kit.placed(Transform{}.scaled({1, 0.65f, 1}));
  Bench(kit).turned({}, {{-8, 0}, {-6, 2.6f}, {-3, 4.2f}}, cream);
  Bench(kit).turned({}, {{-3, 4.2f}, {2, 6.4f}, {6, 6}, {8, 3.4f}, {8.4f, 0}},
                    {palette::corn, gfx::Pattern::none, 0.6f, 0.3f});
}

void build_disc(MeshKit& kit, int /*variant*/) { ammunition::add_saucer(Bench(kit), {0, -2}, 24); }
void build_egg(MeshKit& kit, int /*variant*/) { ammunition::add_egg(Bench(kit), {-8}, 16); }

void build_cup(MeshKit& kit, int /*variant*/) {
  constexpr gfx::Finish foam = matt(rgb(0xFFF8E2));
  kit.lathe({{0, -0.13f},
             {0.066f, -0.13f},
             {0.072f, -0.09f},
             {0.077f, -0.088f},
             {0.097f, 0.07f},
             {0.102f, 0.072f},
             {0.106f, 0.11f}},
            red);
  kit.lathe({{0.104f, 0.104f}, {0.116f, 0.11f}, {0.114f, 0.124f}, {0.1f, 0.126f}}, shiny(palette::white));
  kit.lathe({{0.102f, 0.12f}, {0.075f, 0.148f}, {0, 0.16f}}, foam);
  for (const float yaw : {0.f, gfx::pi})
    add_emblem(kit, Transform{}.turned(yaw).moved({0, -0.005f, -0.09f}).pitched(-0.125f), 0.11f, cream, red);
  if (!close_up(kit)) return;
  kit.ball({0.05f, 0.145f, 0.03f}, 0.04f, foam);
  kit.ball({-0.045f, 0.145f, -0.03f}, 0.035f, foam);
  kit.tube({{0, 0.15f, 0}, {0.005f, 0.2f, 0}, {-0.035f, 0.235f, 0}}, 0.008f, 0.007f, rubber);
  kit.ball({-0.04f, 0.24f, 0}, 0.018f, lit(rgb(0xFFB02E)));
}

void build_smoke_can(MeshKit& kit, int /*variant*/) {
  kit.lathe({{0, -0.12f}, {0.075f, -0.12f}, {0.075f, 0.08f}, {0.035f, 0.115f}, {0, 0.115f}}, tin);
  kit.lathe({{0.077f, -0.085f}, {0.077f, 0.05f}}, shiny(rgb(0x5B6E8C)));
  kit.cylinder(up(0.11f), up(0.15f), 0.028f, red);
  if (!close_up(kit)) return;
  kit.torus({0.05f, 0.15f, 0}, {0, 0, 1}, 0.028f, 0.006f, brass);
  for (const Vec3 puff :
       {Vec3{-0.028f, -0.03f, 0.022f}, Vec3{0, -0.015f, 0.03f}, Vec3{0.028f, -0.03f, 0.022f}})
    kit.cylinder({puff.x, puff.y, -0.079f}, {puff.x, puff.y, 0.079f}, puff.z, cream);
}

// A fence post with its insulators, and the wire still live.
void build_stake(MeshKit& kit, int /*variant*/) {
  const Bench b(kit);
  b.turned({}, {{-36, 0}, {-36, 4}, {18, 3.6f}}, wood);
  b.turned({}, {{18, 4}, {22, 4}, {38, 0}}, tin);
  b.pipe({-8}, 8, 4.2f, yellow);
  for (const float forward : {-32.f, -25.f, -18.f}) b.turned({forward}, {{-2, 4}, {0, 8.5f}, {2, 4}}, blue);
  b.ball({-41}, 6.5f, spark);
  b.plate({{-7, 1}, {-1, 3}, {-1, 0.6f}, {7, -1}, {1, -3}, {1, -0.6f}}, 8.6f, hollow);
}

// What is left of Docão: two startled eyes at one end, and his tail at the other.
void add_bacon_features(MeshKit& kit) {
  const auto small = minor(kit);
  for (const float side : both_sides) {
    kit.ball({0.06f * side, 0.1f, -0.37f}, 0.055f, lit(palette::white, 0.4f));
    kit.ball({0.068f * side, 0.125f + 0.01f * side, -0.395f}, 0.028f, hollow);
  }
  kit.tube({{0, 0.01f, 0.46f},
            {0.04f, 0.04f, 0.54f},
            {0.03f, 0.13f, 0.56f},
            {-0.04f, 0.09f, 0.58f},
            {0.04f, 0.06f, 0.65f}},
           0.024f, 0.012f, hide);
}

// Streaks of lean and fat run the length of a rasher that ripples from the pan.
void build_bacon(MeshKit& kit, int /*variant*/) {
  constexpr float length = 0.95f;
  constexpr float half_thickness = 0.022f;
  constexpr float edges[] = {-0.17f, -0.145f, -0.07f, -0.025f, 0.06f, 0.095f, 0.145f, 0.17f};
  constexpr Colour streaks[] = {rgb(0x8E2A1C), rgb(0xCE4433), rgb(0xFFDDB8), rgb(0xD9543C),
                                rgb(0xFFD0A6), rgb(0xC43D2E), rgb(0x8E2A1C)};
  const int steps = close_up(kit) ? 20 : 10;
  add_bacon_features(kit);
  const auto point = [&](int step, float across, float side) {
    const float along = static_cast<float>(step) / static_cast<float>(steps);
    const float wave = along * 2.5f * gfx::full_turn;
    return Vec3{across * (0.85f + 0.15f * gfx::hop(along)) + 0.02f * std::sin(wave * 0.8f + across * 6),
                0.05f * std::sin(wave + across * 3) + side * half_thickness, (along - 0.5f) * length};
  };
  for (const float side : both_sides) {
    for (std::size_t streak = 0; streak < std::size(streaks); ++streak) {
      const float left = edges[side > 0 ? streak : streak + 1];
      const float right = edges[side > 0 ? streak + 1 : streak];
      const gfx::Finish finish{streaks[streak], gfx::Pattern::none, 0.5f, 0.25f};
      for (int step = 0; step < steps; ++step)
        kit.face({point(step, left, side), point(step + 1, left, side), point(step + 1, right, side),
                  point(step, right, side)},
                 finish);
      const int end = side > 0 ? steps : 0;
      kit.face({point(end, left, 1), point(end, left, -1), point(end, right, -1), point(end, right, 1)},
               finish);
    }
    const float rim = side * edges[0];
    for (int step = 0; step < steps; ++step)
      kit.face({point(step, rim, side), point(step, rim, -side), point(step + 1, rim, -side),
                point(step + 1, rim, side)},
               matt(streaks[0]));
  }
}

// A cross, a crate of bullets and a cup: three shapes as well as three colours.
void build_health(MeshKit& kit, int /*variant*/) {
  const gfx::Finish cross{rgb(0x46D160), gfx::Pattern::none, 0.6f, 0.35f};
  const gfx::Finish inlay = lit(palette::white, 0.6f);
  kit.box({}, {0.66f, 0.25f, 0.22f}, cross, 0.045f);
  kit.box({}, {0.25f, 0.66f, 0.222f}, cross, 0.045f);
  kit.box({}, {0.48f, 0.09f, 0.24f}, inlay);
  kit.box({}, {0.09f, 0.48f, 0.242f}, inlay);
}

void build_ammo(MeshKit& kit, int /*variant*/) {
  const gfx::Finish case_metal{brass.colour, gfx::Pattern::none, 0.7f, 0.3f};
  kit.box(up(-0.17f), {0.62f, 0.28f, 0.3f}, {palette::wood, gfx::Pattern::grain}, 0.025f);
  for (const float side : both_sides) {
    kit.box({0.27f * side, -0.17f, 0}, {0.1f, 0.3f, 0.32f}, blue, 0.02f);
    add_emblem(kit, Transform{}.turned(side > 0 ? 0 : gfx::pi).moved({0, -0.17f, -0.153f}), 0.2f, cream, red);
  }
  for (const float x : {-0.18f, 0.f, 0.18f}) {
    const auto round = kit.placed(at({x, -0.04f, 0}).rolled(x * 0.7f));
    kit.lathe({{0.075f, 0}, {0.075f, 0.21f}, {0.06f, 0.23f}}, case_metal);
    kit.lathe({{0.062f, 0.22f}, {0.05f, 0.31f}, {0, 0.39f}}, red);
  }
}

void build_spare_cup(MeshKit& kit, int variant) {
  const auto scope = kit.placed(Transform{}.scaled(2.1f).moved(up(-0.03f)));
  build_cup(kit, variant);
}

void build_spit(MeshKit& kit, int /*variant*/) {
  const gfx::Finish slime{rgb(0x9CFF3C), gfx::Pattern::none, 0.8f, 0.7f};
  kit.ball({}, 0.19f, slime);
  kit.cone({0, 0, 0.05f}, {0, 0, 0.5f}, 0.17f, 0, slime);
}

void build_popcorn(MeshKit& kit, int /*variant*/) {
  const gfx::Finish fluff = lit(rgb(0xFFF6DC), 0.3f);
  kit.ball({0, 0.025f, 0}, 0.052f, fluff);
  kit.ball({0.045f, -0.015f, 0.015f}, 0.04f, fluff);
  kit.ball({-0.04f, -0.02f, 0.02f}, 0.038f, fluff);
  kit.ball({0, -0.025f, -0.035f}, 0.034f, yellow);
}

}  // namespace

gfx::Model thing_model(ThingKind kind) {
  if (kind == ThingKind::pumpkin) return power_model(Power::pumpkin);
  constexpr std::array<gfx::Model, thing_kind_count> table{{{build_rocket},
                                                            {build_kernel},
                                                            {build_disc},
                                                            {build_egg},
                                                            {build_cup},
                                                            {build_smoke_can},
                                                            {},
                                                            {build_stake},
                                                            {build_bacon},
                                                            {build_spit}}};
  return table[std::to_underlying(kind)];
}

gfx::Model pickup_model(PickupKind kind) {
  constexpr gfx::Model table[] = {{build_health}, {build_ammo}, {build_spare_cup}};
  return table[std::to_underlying(kind)];
}

gfx::Model popcorn_model() { return {build_popcorn}; }

}  // namespace qm::shooter
