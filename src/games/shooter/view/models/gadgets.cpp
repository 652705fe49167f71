#include "games/shooter/view/models/gadgets.hpp"

#include "games/shooter/view/models/finishes.hpp"
#include "games/shooter/view/models/motifs.hpp"
#include "gfx/tween.hpp"

namespace qm::shooter::models {
namespace {

using namespace finish;
using gfx::at;
using gfx::MeshKit;

constexpr gfx::Finish screen = lit(rgb(0x123B2C));
constexpr gfx::Finish trace = lit(rgb(0x7DF58A));

// Flat, and facing +Z.
void add_plate(MeshKit& kit, Vec3 centre, Vec2 size, const gfx::Finish& finish) {
  const Vec2 half = size / 2;
  kit.face({centre + Vec3{-half.x, -half.y, 0}, centre + Vec3{half.x, -half.y, 0},
            centre + Vec3{half.x, half.y, 0}, centre + Vec3{-half.x, half.y, 0}},
           finish);
}

void build_walkie_talkie(MeshKit& kit, int /*variant*/) {
  kit.box(up(0.055f), {0.072f, 0.19f, 0.042f}, yellow, 0.01f);
  kit.cone({-0.02f, 0.14f, 0}, {-0.02f, 0.26f, 0}, 0.009f, 0.005f, rubber);
  kit.ball({-0.02f, 0.26f, 0}, 0.011f, red);
  if (!close_up(kit)) return;
  kit.cylinder({0.018f, 0.14f, 0}, {0.018f, 0.168f, 0}, 0.011f, red);
  for (const float way : {0.f, gfx::pi}) {
    const auto face = kit.placed(gfx::Transform{}.turned(way).moved({0, 0, 0.0215f}));
    add_plate(kit, up(0.122f), {0.05f, 0.028f}, screen);
    for (int bar = 0; bar < 4; ++bar) {
      add_plate(kit, {0.011f * bar - 0.0165f, 0.114f + 0.0025f * bar, 0.001f},
                {0.007f, 0.006f + 0.005f * bar}, trace);
      add_plate(kit, up(0.096f - 0.012f * bar), {0.048f, 0.006f}, hollow);
    }
  }
}

void add_radar(MeshKit& kit) {
  add_plate(kit, {}, {0.27f, 0.16f}, screen);
  if (!close_up(kit)) return;
  add_plate(kit, {0, 0, 0.001f}, {0.25f, 0.002f}, trace);
  add_plate(kit, {0, 0, 0.001f}, {0.002f, 0.15f}, trace);
  for (const Vec2 blip : {Vec2{0.035f, 0.025f}, Vec2{-0.05f, -0.03f}, Vec2{0.09f, -0.05f}})
    add_plate(kit, {blip.x, blip.y, 0.002f}, {0.011f, 0.011f}, lit(palette::tomato));
  const auto flat = kit.placed(at({0, 0, 0.001f}).pitched(gfx::pi / 2));
  const auto round = kit.magnified(10);
  for (const float radius : {0.035f, 0.07f}) kit.lathe({{radius, 0}, {radius - 0.003f, 0}}, trace);
}

void build_laptop(MeshKit& kit, int /*variant*/) {
  const gfx::Finish shell = shiny(rgb(0x5E7F45));
  kit.box(up(0.01f), {0.31f, 0.024f, 0.2f}, shell, 0.009f);
  {
    const auto deck = kit.placed(at(up(0.023f)).pitched(-gfx::pi / 2));
    for (int key = 0; key < 24 && close_up(kit); ++key) {
      const int row = key / 8;
      add_plate(kit, {0.034f * (key % 8 - 3.5f), 0.06f - 0.032f * row, 0}, {0.028f, 0.026f},
                key == 15 ? red : cream);
    }
  }
  const auto lid = kit.placed(at({0, 0.015f, -0.095f}).pitched(-0.35f).moved(up(0.1f)));
  kit.box({}, {0.31f, 0.2f, 0.018f}, shell, 0.008f);
  add_emblem(kit, at({0, 0, -0.0105f}), 0.11f, lit(palette::corn, 0.6f), red);
  const auto glass = kit.placed(at({0, 0, 0.01f}));
  add_radar(kit);
}

}  // namespace

gfx::Model walkie_talkie_model() { return {build_walkie_talkie}; }
gfx::Model laptop_model() { return {build_laptop}; }

}  // namespace qm::shooter::models
