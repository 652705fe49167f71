// A wine country under frost.

#include "games/shooter/view/world/highland_props.hpp"

namespace qm::shooter::props {
namespace {

constexpr Finish frost{rgb(0xEAF2FC)};

// Upright, with a radius of 1 at its belly and a height of 2.
void staves(MeshKit& kit, Colour colour, const Finish& hoops) {
  kit.lathe({{0, 0}, {0.84f, 0}, {0.96f, 0.5f}, {1, 1}, {0.96f, 1.5f}, {0.84f, 2}, {0, 2}},
            {colour, Pattern::tin});
  for (const float side : both_sides) {
    band(kit, 0.99f, 1 + side * 0.44f - 0.06f, 1 + side * 0.44f + 0.06f, hoops);
    band(kit, 0.89f, 1 + side * 0.9f - 0.07f, 1 + side * 0.9f + 0.07f, hoops);
  }
}

void giant_barrel(MeshKit& kit, Look& look) {
  const auto grown = kit.placed(Transform{}.scaled(4.1f));
  staves(kit, look.colour, iron);
  kit.cone(up(2.002f), up(2.08f), 0.8f, 0.5f, frost);
  kit.tube({{0, 0.3f, -0.85f}, {0, 0.3f, -1.15f}, {0, 0.12f, -1.25f}}, 0.07f, 0.06f, glossy(palette::corn));
  kit.box({0, 0.42f, -1.1f}, {0.26f, 0.06f, 0.06f}, glossy(palette::tomato));
}

void wine_cask(MeshKit& kit, Look& look) {
  for (const float end : both_sides) stand(kit, {0, 0, end * 0.85f}, {1.5f, 0.55f, 0.4f}, dark_wood);
  stand(kit, {}, {1.2f, 0.3f, 1.4f}, dark_wood);
  kit.box({0, 0.7f, -1.16f}, {0.08f, 0.16f, 0.16f}, glossy(palette::corn));
  const auto lying = kit.placed(at({0, 1.05f, -1.1f}).pitched(pi / 2).scaled({0.97f, 1.1f, 0.97f}));
  const auto coarse = kit.coarser(0.75f);
  staves(kit, look.colour, iron);
}

void vine_row(MeshKit& kit, Look& look) {
  stand(kit, up(0.7f), {4.7f, 1, 0.56f}, {look.colour, Pattern::leaves}, 0.14f);
  for (int i = -1; i <= 1; ++i) stand(kit, {i * 2.4f, 0, 0}, {0.14f, 1.95f, 0.14f}, dark_wood);
  const auto coarse = kit.coarser(0.4f);
  for (int i = -2; i <= 2; i += fine(kit) ? 1 : 2) {
    const Vec3 root{i * 0.9f, 0, 0};
    beam(kit, root, root + Vec3{0.15f, 0.8f, 0}, {0.08f, 0.08f}, dark_wood);
    if (!fine(kit)) continue;
    kit.ellipsoid(root + up(look.luck.between(1.3f, 1.55f)), {0.6f, 0.42f, 0.44f},
                  {mix(look.colour, palette::corn, look.luck.between(0, 0.45f)), Pattern::leaves});
    const Vec3 bunch = root + Vec3{0.4f, 1, i % 2 == 0 ? 0.3f : -0.3f};
    kit.cone(bunch - up(0.42f), bunch, 0.03f, 0.15f, glossy(rgb(0x583888)));
  }
}

// A row seen from far away.
void far_vines(MeshKit& kit, Look& look) {
  beam(kit, up(0.9f), look.far_end() + up(0.9f), {0.9f, 1.3f}, {look.colour, Pattern::leaves});
  beam(kit, up(1.6f), look.far_end() + up(1.6f), {0.6f, 0.1f}, frost);
}

void boulder(MeshKit& kit, Look& look) {
  kit.box(up(0.62f), {2.6f, 2.1f, 2}, {look.colour, Pattern::plaster}, 0.42f);
  const auto coarse = kit.coarser(0.5f);
  kit.ellipsoid(up(1.64f), {1.05f, 0.16f, 0.76f}, frost);
  const auto leaning = kit.placed(at({0.95f, 0.1f, -0.6f}).turned(look.luck.between(0, 1)).rolled(0.4f));
  kit.box({}, {1, 0.9f, 0.9f}, {palette::light(look.colour, 0.15f), Pattern::plaster}, 0.22f);
}

// Its boughs turn up like a candelabrum's.
void araucaria(MeshKit& kit, Look& look) {
  constexpr Finish bark{rgb(0x745C58), Pattern::grain};
  kit.lathe({{0.42f, 0}, {0.26f, 11.6f}}, bark);
  const int boughs = fine(kit) ? 10 : 4;
  const auto coarse = kit.coarser(0.3f);
  for (int bough = 0; bough <= boughs; ++bough) {
    const bool outer = bough % 2 == 0 || !fine(kit);
    const float reach = bough == boughs ? 0 : outer ? 3.7f : 2.1f;
    const Vec3 tip = around(static_cast<float>(bough) / boughs, reach) + up(12 - reach * 0.25f);
    const Vec3 elbow = level(tip) * 0.8f + up(tip.y - 1.3f);
    if (reach > 0) beam(kit, up(elbow.y - 0.3f), fine(kit) ? elbow : tip, {0.14f, 0.14f}, bark);
    if (reach > 0 && fine(kit)) beam(kit, elbow, tip, {0.12f, 0.12f}, bark);
    const auto placed = kit.placed(at(tip));
    kit.lathe({{0, -0.55f}, {1.35f, 0.15f}}, {look.colour, Pattern::leaves});
    kit.lathe({{1.35f, 0.15f}, {0, 0.55f}}, {mix(look.colour, frost.colour, 0.45f), Pattern::leaves});
  }
}

// Hangs on a wall from its top edge.
void banner(MeshKit& kit, Look& look) {
  kit.box({0, 0, -0.14f}, {1.6f, 0.1f, 0.1f}, dark_wood);
  const auto pennant = [&](float half, float drop, float relief, const Finish& finish) {
    kit.face({{-half, 0, relief},
              {half, 0, relief},
              {half, 0.6f - drop, relief},
              {0, -drop, relief},
              {-half, 0.6f - drop, relief}},
             finish);
  };
  pennant(0.7f, 3.4f, -0.12f, {palette::corn});
  pennant(0.58f, 3.24f, -0.135f, {look.colour});
  disc(kit, {0, -1.3f, -0.15f}, {0.3f, 0.4f}, whitewash);
}

// A ring of stones that springs from the origin's two sides.
void ruined_arch(MeshKit& kit, Look& look) {
  constexpr int stones = 9;
  for (int stone = 0; stone < stones; ++stone) {
    const auto turned = kit.placed(Transform{}.rolled(pi * ((stone + 0.5f) / stones - 0.5f)));
    kit.box(up(2), {0.8f, 0.8f, stone % 2 == 0 ? 0.9f : 0.76f},
            {palette::light(look.colour, stone % 2 * 0.2f), Pattern::plaster});
  }
}

constexpr std::array kinds{
    Kind{"giant_barrel", giant_barrel}, Kind{"wine_cask", wine_cask},
    Kind{"vine_row", vine_row},         Kind{"far_vines", far_vines, Sizing::measured},
    Kind{"frosty_boulder", boulder},    Kind{"frosty_araucaria", araucaria},
    Kind{"tower_banner", banner},       Kind{"ruined_arch", ruined_arch},
};

}  // namespace

std::span<const Kind> highland_kinds() { return kinds; }

}  // namespace qm::shooter::props
