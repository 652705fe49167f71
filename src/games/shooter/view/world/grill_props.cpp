// A barbecue town: its houses, its fires and its monuments to meat.

#include "games/shooter/view/world/props.hpp"
#include "games/shooter/view/world/strings.hpp"

namespace qm::shooter::props {
namespace {

constexpr Colour cloth_red = rgb(0xD8342C);
constexpr Finish black_timber{rgb(0x342A2C)};
constexpr Finish linen{rgb(0xFFF4E4), Pattern::none, 0, 0.25f};
constexpr Finish embers{rgb(0xFF7A24), Pattern::leaves, 0, 1};
constexpr Finish firelit{rgb(0xFFC860), Pattern::none, 0, 0.75f};
constexpr Finish roast{rgb(0xA04A2C), Pattern::dirt, 0.6f, 0.25f};
constexpr Finish sausage{rgb(0xD05A34), Pattern::none, 0.8f, 0.3f};
constexpr Finish seared{rgb(0x5C2418)};
constexpr Finish fat{rgb(0xFCE4B0), Pattern::none, 0.4f, 0.35f};

// The white squares of an upright cloth.
void cheques(MeshKit& kit, Vec3 centre, int columns, int rows, float side) {
  for (int row = 0; row < rows; ++row) {
    for (int column = row % 2; column < columns; column += 2)
      panel(kit, centre + Vec3{column - (columns - 1) / 2.f, row - (rows - 1) / 2.f, 0} * side, {side, side},
            linen);
  }
}

void chequered_awning(MeshKit& kit, Vec3 rail, int columns, Colour colour) {
  constexpr float side = 0.5f;
  const auto sloping = kit.placed(at(rail).pitched(0.95f).moved(up(-side)));
  for (const float yaw : {0.f, pi}) {
    const auto turned = kit.placed(Transform{}.turned(yaw));
    panel(kit, {}, {columns * side, 2 * side}, {colour, Pattern::none, 0, 0.3f});
    cheques(kit, {0, 0, -0.012f}, columns, 2, side);
  }
}

void casement(MeshKit& kit, Vec3 centre, Look& look) {
  panel(kit, centre - Vec3{0, 0, 0.045f}, {2, 1.3f}, {look.colour, Pattern::tin});
  panel(kit, centre - Vec3{0, 0, 0.06f}, {1, 1.14f}, look.luck.below(4) == 0 ? black_timber : firelit);
  if (!fine(kit)) return;
  panel(kit, centre - Vec3{0, 0, 0.075f}, {0.08f, 1.2f}, black_timber);
  panel(kit, centre - Vec3{0, 0, 0.075f}, {1.04f, 0.08f}, black_timber);
  kit.box(centre - Vec3{0, 0.7f, 0.07f}, {2.1f, 0.12f, 0.2f}, black_timber);
}

// Black timbers, shuttered windows and awnings, laid on a wall.
void house_front(MeshKit& kit, Look& look) {
  const int bays = std::max<int>(1, std::lround(look.size.x / 3.8f));
  const float bay = look.size.x / bays;
  const float top = look.size.y;
  const auto timber = [&](Vec2 centre, Vec2 size) {
    panel(kit, {centre.x, centre.y, -0.03f}, size, black_timber);
  };
  panel(kit, {0, 0.35f, -0.015f}, {look.size.x, 0.7f}, {rgb(0x5A4848), Pattern::brick});
  for (const float height : {3.4f, top - 0.15f}) timber({0, height}, {look.size.x, 0.3f});
  for (int i = 0; i <= bays; ++i)
    timber({(static_cast<float>(i) / bays - 0.5f) * (look.size.x - 0.3f), top / 2}, {0.3f, top});
  for (int i = 0; i < bays; ++i) {
    const float x = (i + 0.5f) * bay - look.size.x / 2;
    const bool braced = (i + bays) % 2 == 0;
    if (!braced || look.luck.below(3) != 0) casement(kit, {x, 1.85f, 0}, look);
    if (!braced && look.luck.below(3) != 0) chequered_awning(kit, {x, 3.2f, -0.04f}, 5, look.colour);
    if (!braced && top > 6) casement(kit, {x, 5, 0}, look);
    if (!braced) continue;
    const Vec2 diagonal{bay - 0.4f, top - 3.7f};
    for (const float side : both_sides) {
      const auto slanted =
          kit.placed(at({x, top / 2 + 1.62f, 0}).rolled(side * std::atan2(diagonal.y, diagonal.x)));
      timber({}, {length(diagonal), 0.2f});
    }
  }
}

// Both pitches, with the ridge along Z.
void house_roof(MeshKit& kit, Look& look) {
  const Vec2 pitch{look.size.x / 2, look.size.y};
  for (const float side : both_sides) {
    const auto laid =
        kit.placed(at(up(pitch.y)).turned(side * pi / 2).pitched(-std::atan2(pitch.y, pitch.x)));
    const float run = length(pitch) + 0.35f;
    // Neighbours differ in height, so the ends of their roofs never share a plane.
    const float width = look.size.z + look.frame.origin.y * 0.1f;
    kit.box({0, 0.04f, -run / 2}, {width, 0.14f, run}, {look.colour, Pattern::tiles});
    if (!fine(kit)) continue;
    for (const float end : both_sides)
      kit.box({end * width / 2, 0, -run / 2}, {0.12f, 0.34f, run + 0.1f}, black_timber);
  }
}

void pit(MeshKit& kit, Look& look) {
  stand(kit, {}, {3.14f, 0.92f, 1.34f}, {look.colour, Pattern::brick});
  stand(kit, up(0.92f), {3.24f, 0.14f, 1.44f}, black_timber);
  stand(kit, up(1.06f), {2.9f, 0.05f, 1.1f}, embers);
  for (const float yaw : {0.f, pi}) {
    const auto side = kit.placed(Transform{}.turned(yaw));
    for (const float x : {-0.9f, 0.f, 0.9f}) panel(kit, {x, 0.42f, -0.685f}, {0.55f, 0.3f}, embers);
  }
  const auto coarse = kit.coarser(0.55f);
  for (int i = -1; i <= 1; ++i) {
    kit.cylinder({i * 0.9f, 1.26f, -0.42f}, {i * 0.9f, 1.26f, 0.42f}, 0.17f, i == 0 ? sausage : roast);
    if (fine(kit)) kit.box({i * 0.9f, 1.26f, 0}, {0.06f, 0.03f, 1.8f}, chrome);
  }
}

void feast_table(MeshKit& kit, Look& look) {
  constexpr float side = 0.45f;
  stand(kit, {}, {3.4f, 0.5f, 1.15f}, black_timber);
  stand(kit, up(0.48f), {8 * side, 0.46f, 3 * side}, {look.colour, Pattern::none, 0, 0.2f});
  for (const float yaw : {0.f, pi}) {
    const auto turned = kit.placed(Transform{}.turned(yaw));
    const int rows = fine(kit) ? 2 : 1;
    cheques(kit, {0, 0.71f, -1.5f * side - 0.008f}, 8 * rows, rows, side / rows);
  }
  {
    const auto lying = kit.placed(at(up(0.948f)).pitched(pi / 2));
    cheques(kit, {}, 8, 3, side);
  }
  if (!fine(kit)) return;
  const auto coarse = kit.coarser(0.6f);
  stand(kit, {-0.7f, 0.94f, 0}, {1.1f, 0.05f, 0.6f}, pale_wood);
  kit.ellipsoid({-0.7f, 1.08f, 0}, {0.36f, 0.16f, 0.22f}, roast);
  kit.cone({0.9f, 0.94f, 0.1f}, {0.9f, 1.12f, 0.1f}, 0.16f, 0.3f, {palette::corn});
}

void firewood(MeshKit& kit, Look& look) {
  stand(kit, {}, {2.3f, 1.7f, 1.1f}, {look.colour, Pattern::planks});
  stand(kit, up(1.7f), {2.46f, 0.1f, 1.26f}, black_timber);
  const auto coarse = kit.coarser(0.5f);
  for (const float yaw : {0.f, pi}) {
    const auto side = kit.placed(Transform{}.turned(yaw));
    for (int log = 0; log < 12; ++log) {
      const int row = log / 4;
      const auto end = kit.placed(at({log % 4 * 0.56f - 0.84f, 0.3f + row * 0.55f, -0.57f}).rolled(log));
      const Finish grain{palette::shade(pale_wood.colour, look.luck.between(0, 0.3f))};
      if (fine(kit)) {
        disc(kit, {}, {0.26f, 0.26f}, grain);
      } else {
        panel(kit, {}, {0.38f, 0.38f}, grain);
      }
    }
  }
}

void giant_skewer(MeshKit& kit, Look& look) {
  stand(kit, {}, {1.46f, 1.76f, 1.46f}, {look.colour, Pattern::brick});
  stand(kit, up(1.76f), {1.6f, 0.14f, 1.6f}, black_timber);
  stand(kit, up(1.9f), {1.2f, 0.06f, 1.2f}, embers);
  kit.slab({{-0.05f, 1.9f}, {0.05f, 1.9f}, {0.05f, 10}, {0, 10.4f}, {-0.05f, 10}}, 0.3f, chrome);
  const std::array morsels{roast, Finish{rgb(0x5CAC3C), Pattern::none, 0.6f, 0.25f}, sausage, fat};
  const int first = look.luck.below(2) * 2;
  for (int i = 0; i < 5; ++i) {
    const auto threaded = kit.placed(at(up(4.3f + i * 1.1f)).turned(i * 0.9f).rolled(i % 2 * 0.24f - 0.12f));
    const bool meat = i % 2 == 0;
    kit.box({}, meat ? Vec3{1.6f, 1.45f, 1.5f} : Vec3{1.5f, 0.6f, 1.5f}, morsels[(first + i) % 4],
            fine(kit) || meat ? 0.28f : 0);
  }
}

// It arches from one fork to another, 6 m to either side.
void giant_sausage(MeshKit& kit, Look& /*look*/) {
  constexpr float girth = 1.45f;
  const auto spine = [](float x) { return Vec3{x, 9.6f - x * x * 0.04f, 0}; };
  const auto coarse = kit.coarser(0.7f);
  kit.tube({spine(-8), spine(-4), spine(0), spine(4), spine(8)}, girth, girth, sausage);
  for (const float side : both_sides) {
    kit.ball(spine(side * 8), girth * 1.01f, sausage);
    kit.cone(spine(side * 9), spine(side * 9.9f), 0.15f, 0.6f, roast);
    kit.box({side * 6, 5.5f, 0}, {0.56f, 0.4f, 2}, chrome);
    for (const float z : {-0.85f, 0.f, 0.85f})
      kit.cone({side * 6, 5.6f, z}, {side * 6, 10.4f, z}, 0.17f, 0.05f, chrome);
  }
  for (const float x : {-4.2f, -2.1f, 0.f, 2.1f, 4.2f})
    kit.cylinder(spine(x - 0.16f), spine(x + 0.16f), girth + 0.06f, seared);
}

// A rack that curls forward, with its bones standing out of the meat.
void giant_rib(MeshKit& kit, Look& /*look*/) {
  constexpr int ribs = 7;
  const auto coarse = kit.coarser(0.55f);
  for (int rib = 0; rib < ribs; ++rib) {
    const float x = (rib - 3) * 1.55f;
    const auto placed = kit.placed(at({x, 0, 0}).rolled(x * 0.02f).scaled({1, 1 - x * x * 0.007f, 1}));
    kit.tube({{0, 1, -0.5f}, {0, 3.4f, 0.2f}, {0, 6, -0.5f}}, 1, 1.08f,
             {palette::light(roast.colour, rib % 2 * 0.1f), Pattern::dirt, 0.6f, 0.3f});
    kit.cylinder({0, 0, -0.9f}, {0, 1.2f, -0.45f}, 0.3f, fat);
    kit.cylinder({0, 5.8f, -0.45f}, {0, 7.7f, -1.3f}, 0.32f, fat);
    for (const float side : both_sides) kit.ball({side * 0.22f, 7.8f, -1.35f}, 0.38f, fat);
  }
  for (const float height : {2.2f, 4.6f}) kit.box({0, height, -1.15f}, {13, 0.24f, 0.12f}, chrome);
}

void farofa_pan(MeshKit& kit, Look& look) {
  const auto coarse = kit.coarser(0.7f);
  kit.lathe({{1.02f, 0}, {1.02f, 0.7f}}, {look.colour, Pattern::brick});
  band(kit, 1, 0.7f, 0.82f, embers);
  kit.lathe({{0.98f, 0.82f}, {1.16f, 1.1f}, {1, 1.1f}}, iron);
  kit.lathe({{1.02f, 1.08f}, {0.4f, 1.3f}, {0, 1.5f}}, {rgb(0xF8CC58), Pattern::dirt, 0, 0.4f});
  beam(kit, {0.3f, 1.2f, 0}, {0.9f, 2.2f, 0.3f}, {0.14f, 0.06f}, pale_wood);
}

// Chimarrão, with its silver straw.
void giant_gourd(MeshKit& kit, Look& look) {
  kit.lathe({{1.3f, 0}, {1.3f, 0.3f}, {1.1f, 0.4f}}, chrome);
  kit.lathe({{1.1f, 0.35f}, {1.5f, 1}, {1.55f, 1.7f}, {1.2f, 2.6f}, {1.15f, 3.1f}, {1.6f, 4.1f}},
            glossy(look.colour));
  kit.lathe({{1.6f, 4.05f}, {1.75f, 4.4f}, {1.5f, 4.4f}}, chrome);
  kit.lathe({{1.52f, 4.36f}, {0.8f, 4.9f}, {0, 5}}, {rgb(0x78B83C), Pattern::grass, 0, 0.3f});
  kit.tube({{0.5f, 4.4f, 0}, {1.2f, 6.8f, 0}, {2.1f, 7.7f, 0}}, 0.17f, 0.13f, chrome);
  kit.ball({0.95f, 6, 0}, 0.3f, glossy(cloth_red));
}

void sausage_string(MeshKit& kit, Look& look) {
  const auto coarse = kit.coarser(0.5f);
  along_string(look, fine(kit) ? 1 : 1.7f, [&](Vec3 from, Vec3 to, int /*i*/) {
    const auto link = kit.placed(gfx::facing(from, to - from).pitched(-pi / 2));
    const float long_as = distance(from, to);
    kit.lathe({{0, -0.04f}, {0.17f, long_as * 0.18f}, {0.17f, long_as * 0.82f}, {0, long_as + 0.04f}},
              sausage);
  });
}

void horns(MeshKit& kit, Look& /*look*/) {
  kit.cone({0, -0.6f, -0.12f}, {0, 0.2f, -0.12f}, 0.16f, 0.36f, fat);
  for (const float side : both_sides) {
    kit.tube({{side * 0.2f, 0.1f, -0.15f}, {side * 0.9f, 0.15f, -0.2f}, {side * 1.3f, 0.7f, -0.25f}}, 0.13f,
             0.03f, fat);
    disc(kit, {side * 0.13f, -0.05f, -0.44f}, {0.07f, 0.08f}, black_timber);
  }
}

constexpr std::array kinds{
    Kind{"timbered_front", house_front, Sizing::measured},
    Kind{"timbered_roof", house_roof, Sizing::measured},
    Kind{"sausage_string", sausage_string, Sizing::measured},
    Kind{"grill_bunting",
         [](MeshKit& kit, Look& look) { pennants(kit, look, std::array{look.colour, linen.colour}); },
         Sizing::measured},
    Kind{"chequered_awning", [](MeshKit& kit, Look& look) { chequered_awning(kit, {}, 7, look.colour); }},
    Kind{"grill_pit", pit},
    Kind{"feast_table", feast_table},
    Kind{"firewood", firewood},
    Kind{"giant_skewer", giant_skewer},
    Kind{"giant_sausage", giant_sausage},
    Kind{"giant_rib", giant_rib},
    Kind{"giant_gourd", giant_gourd},
    Kind{"farofa_pan", farofa_pan},
    Kind{"ox_horns", horns},
};

}  // namespace

std::span<const Kind> grill_kinds() { return kinds; }

}  // namespace qm::shooter::props
