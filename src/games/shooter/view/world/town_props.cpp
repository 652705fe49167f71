// A town of flat roofs: what is on its walls, and what stands over them.

#include "games/shooter/view/world/props.hpp"

namespace qm::shooter::props {
namespace {

// Flat on a wall, from its sill.
void arch(MeshKit& kit, Vec2 size, float relief, const Finish& finish) {
  const float half = size.x / 2;
  const float spring = size.y - half;
  kit.face({{half, 0, relief},
            {-half, 0, relief},
            {-half, spring, relief},
            {-half * 0.6f, spring + half * 0.8f, relief},
            {0, size.y, relief},
            {half * 0.6f, spring + half * 0.8f, relief},
            {half, spring, relief}},
           finish);
}

void shuttered(MeshKit& kit, Vec2 size, Colour colour) {
  arch(kit, size + Vec2{0.3f, 0.15f}, -0.05f, whitewash);
  arch(kit, size, -0.065f, {colour, Pattern::grain});
  if (!fine(kit)) return;
  panel(kit, {0, size.y / 2, -0.08f}, {0.05f, size.y}, darker(colour, 0.5f));
  kit.box({0, 0, -0.08f}, {size.x + 0.45f, 0.12f, 0.16f}, whitewash);
}

void arched_window(MeshKit& kit, Look& look) { shuttered(kit, {1.1f, 1.5f}, look.colour); }
void arched_door(MeshKit& kit, Look& look) { shuttered(kit, {1.5f, 2.6f}, look.colour); }

// With a radius of 1.
void dome(MeshKit& kit, Look& look) {
  kit.lathe({{0.92f, 0}, {0.92f, 0.25f}}, whitewash);
  kit.lathe({{0.9f, 0.25f}, {1, 0.55f}, {0.88f, 0.9f}, {0.5f, 1.2f}, {0.12f, 1.4f}, {0, 1.7f}},
            glossy(look.colour));
}

void minaret(MeshKit& kit, Look& look) {
  kit.lathe({{1.3f, 0}, {1.05f, 7}, {1.6f, 7.6f}, {1.6f, 8.3f}, {0.9f, 8.3f}, {0.9f, 10}},
            {rgb(0xF4E0B8), Pattern::plaster});
  band(kit, 1.62f, 7.7f, 8.1f, {look.colour});
  const auto top = kit.placed(at(up(10)).scaled(1.15f));
  dome(kit, look);
}

// The stepped top of a gate.
void arch_crest(MeshKit& kit, Look& look) {
  for (int step = 0; step < 3; ++step)
    stand(kit, up(step * 0.45f), {4.4f - step * 1.4f, 0.45f, 0.6f}, whitewash);
  kit.ellipsoid(up(1.65f), {0.32f, 0.36f, 0.32f}, glossy(look.colour));
  kit.box(up(0.45f), {0.9f, 0.5f, 0.66f}, glossy(look.colour));
}

void clock_tower(MeshKit& kit, Look& look) {
  stand(kit, {}, {4, 6.5f, 4}, {whitewash.colour, Pattern::plaster});
  stand(kit, up(6.5f), {4.6f, 0.4f, 4.6f}, {palette::corn});
  for (int side = 0; side < 4; ++side) {
    const auto turned = kit.placed(Transform{}.turned(side * pi / 2));
    disc(kit, {0, 4.4f, -2.02f}, {1.5f, 1.5f}, {look.colour});
    disc(kit, {0, 4.4f, -2.04f}, {1.25f, 1.25f}, whitewash);
    panel(kit, {0, 4.9f, -2.06f}, {0.14f, 1.1f}, iron);
    panel(kit, {0.35f, 4.4f, -2.06f}, {0.8f, 0.16f}, iron);
  }
  const auto top = kit.placed(at(up(6.9f)).scaled(2));
  dome(kit, look);
}

void fruit_trays(MeshKit& kit, Look& look) {
  constexpr std::array fruits{rgb(0xF89020), rgb(0xE03C3C), rgb(0x8CC83C), rgb(0xF8D838)};
  const auto coarse = kit.coarser(0.4f);
  for (int tray = 0; tray < 4; ++tray) {
    const Vec3 middle{tray * 0.7f - 1.05f, 0, 0};
    stand(kit, middle, {0.62f, 0.12f, 1.1f}, pale_wood);
    for (int i = -1; i <= 1 && fine(kit); ++i)
      kit.ellipsoid(middle + Vec3{look.luck.between(-0.1f, 0.1f), 0.2f, i * 0.34f}, {0.18f, 0.16f, 0.18f},
                    glossy(fruits[tray]));
  }
}

constexpr std::array kinds{Kind{"arched_window", arched_window},
                           Kind{"arched_door", arched_door},
                           Kind{"dome", dome},
                           Kind{"minaret", minaret},
                           Kind{"arch_crest", arch_crest},
                           Kind{"clock_tower", clock_tower},
                           Kind{"fruit_trays", fruit_trays}};

}  // namespace

std::span<const Kind> town_kinds() { return kinds; }

}  // namespace qm::shooter::props
