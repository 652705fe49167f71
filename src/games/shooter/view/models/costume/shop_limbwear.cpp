#include "games/shooter/view/models/costume/garments.hpp"

namespace qm::shooter::models {
namespace {

using finish::matt;
using finish::shiny;
using gfx::at;
using gfx::Finish;
using gfx::MeshKit;
using gfx::pi;

void oven_mitts(MeshKit& kit, const Finish& quilt, const Finish& check) {
  if (!close_up(kit)) return;
  kit.lathe({{0, -0.25f}, {0.09f, -0.22f}, {0.13f, -0.13f}}, quilt);
  for (int band = 0; band < 3; ++band)
    kit.lathe({{0.13f, -0.13f + 0.065f * band}, {0.13f, -0.065f + 0.065f * band}}, band == 1 ? quilt : check);
  kit.lathe({{0.13f, 0.065f}, {0.15f, 0.12f}, {0.08f, 0.125f}}, quilt);
  add_pod(kit, {-0.06f, -0.02f, 0}, {-0.2f, -0.17f, 0}, 0.055f, quilt);
}

// Each is tied on with a wish, and worn until it falls off.
void lucky_ribbons(MeshKit& kit, const Finish& first, const Finish& second) {
  const Finish silks[] = {first, finish::yellow, second, finish::green};
  for (int ribbon = 0; ribbon < 4 && close_up(kit); ++ribbon) {
    const auto tied = kit.placed(at(up(0.035f * ribbon - 0.02f)).turned(0.5f * ribbon - 0.9f));
    kit.lathe({{0.122f, 0}, {0.124f, 0.036f}}, silks[ribbon]);
    const auto loose = kit.placed(at({0.11f, 0.02f, 0}).rolled(0.5f - 0.4f * ribbon));
    kit.box({0.08f, 0, 0}, {0.17f, 0.04f, 0.012f}, silks[ribbon]);
  }
}

void boxing_gloves(MeshKit& kit, const Finish& leather, const Finish& cuff) {
  if (!shows_faces(kit)) return;
  kit.ellipsoid(up(-0.11f), {0.16f, 0.17f, 0.15f}, shiny(leather.colour));
  if (!close_up(kit)) return;
  add_pod(kit, {-0.09f, -0.01f, 0}, {-0.18f, -0.19f, 0}, 0.06f, shiny(leather.colour));
  add_cuff(kit, 0.01f, 0.11f, 0.125f, cuff);
}

void crab_claws(MeshKit& kit, const Finish& shell, const Finish& tips) {
  if (!shows_faces(kit)) return;
  kit.lathe({{0, -0.17f}, {0.13f, -0.1f}, {0.145f, 0}, {0.09f, 0.1f}}, shiny(shell.colour));
  if (!close_up(kit)) return;
  for (const float side : both_sides) {
    const gfx::Transform jaw = mirrored(side).scaled(side > 0 ? 0.0105f : 0.009f);
    add_plate(kit, jaw, {{1, -12}, {13, -3}, {20, -14}, {19, -25}, {12, -33}, {4, -36}, {9, -27}, {9, -19}},
              10, shiny(shell.colour));
    add_plate(kit, jaw, {{10, -28}, {3, -26}, {8, -23}, {3, -20}, {10, -16}}, 5, tips);
  }
}

void flip_flops(MeshKit& kit, const Finish& strap, const Finish& sole) {
  {
    const auto on_top = kit.placed(at(up(0.03f)));
    add_hoof(kit);
  }
  if (!shows_faces(kit)) return;
  for (const float side : both_sides)
    add_cord(kit, {{0, 0.06f, -0.25f}, {0.09f * side, 0.16f, -0.13f}, {0.155f * side, 0.05f, 0.03f}}, 0.026f,
             strap);
  const auto last = kit.placed(at({0, 0, -0.08f}).scaled({0.66f, 1, 1}));
  kit.lathe({{0, 0}, {0.28f, 0}, {0.28f, 0.035f}, {0.25f, 0.036f}}, strap);
  kit.lathe({{0.25f, 0.036f}, {0, 0.037f}}, sole);
}

void flippers(MeshKit& kit, const Finish& rubber, const Finish& ribs) {
  kit.lathe({{0.16f, 0}, {0.13f, 0.17f}, {0, 0.18f}}, shiny(rubber.colour));
  if (!close_up(kit))
    return kit.face({{0.1f, 0.05f, 0}, {0.2f, 0.03f, -0.5f}, {-0.2f, 0.03f, -0.5f}, {-0.1f, 0.05f, 0}},
                    rubber);
  const auto splayed = kit.placed(gfx::Transform{}.turned(0.12f));
  add_plate(kit, at(up(0.03f)).pitched(0.06f - pi / 2).scaled(0.01f),
            {{-13, 0}, {13, 0}, {21, 50}, {10, 45}, {0, 54}, {-10, 45}, {-21, 50}}, 4, shiny(rubber.colour));
  for (const float rib : {-1.f, 0.f, 1.f})
    add_cord(kit, {{0.08f * rib, 0.09f, -0.1f}, {0.19f * rib, 0.08f, -0.49f}}, 0.02f, ribs);
}

void cowboy_boots(MeshKit& kit, const Finish& leather, const Finish& stitch) {
  add_pod(kit, {0, 0.06f, 0.14f}, {0, 0.1f, -0.36f}, 0.14f, shiny(leather.colour), 0.65f);
  if (!close_up(kit)) return kit.lathe({{0.14f, 0.05f}, {0.2f, 0.3f}}, stitch);
  add_frill(kit, {{0.125f, 0.05f, 0}, {0.185f, 0.2f, 0}, {0.2f, 0.3f, 1}, {0.1f, 0.26f, 0}}, 2, {0, -0.03f},
            stitch);
  add_star(kit, at({0, 0.19f, -0.188f}).pitched(-0.2f), 0.065f, matt(palette::paper));
  add_bead(kit, {0, 0.1f, -0.33f}, 0.045f, finish::tin);
  for (const float side : both_sides)
    add_star(kit, at({0, 0.1f, 0.22f}).turned(side * pi / 2), 0.085f, finish::brass);
}

void roller_skates(MeshKit& kit, const Finish& boot, const Finish& wheels) {
  const auto raised = kit.placed(at(up(0.09f)).scaled({1, 0.9f, 1}));
  add_shoe(kit, shiny(boot.colour), finish::tin);
  if (!close_up(kit)) return;
  kit.lathe({{0.15f, 0.1f}, {0.19f, 0.2f}, {0.1f, 0.22f}}, wheels);
  const auto lumpy = kit.coarser(0.8f);
  for (const float z : {-0.17f, 0.07f})
    kit.cylinder({-0.17f, -0.03f, z}, {0.17f, -0.03f, z}, 0.07f, shiny(wheels.colour));
  add_bead(kit, {0, 0, -0.29f}, 0.045f, finish::yellow);
}

constexpr Garment table[] = {
    {"oven_mitts", WearSlot::hands, oven_mitts, true},
    {"lucky_ribbons", WearSlot::hands, lucky_ribbons},
    {"boxing_gloves", WearSlot::hands, boxing_gloves, true},
    {"crab_claws", WearSlot::hands, crab_claws, true},
    {"flip_flops", WearSlot::feet, flip_flops},
    {"flippers", WearSlot::feet, flippers},
    {"cowboy_boots", WearSlot::feet, cowboy_boots},
    {"roller_skates", WearSlot::feet, roller_skates},
};

}  // namespace

std::span<const Garment> shop_limbwear() { return table; }

}  // namespace qm::shooter::models
