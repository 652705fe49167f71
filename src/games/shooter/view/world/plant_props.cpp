// What grows, and the land that it grows on.

#include "games/shooter/view/world/props.hpp"

namespace qm::shooter::props {
namespace {

constexpr Finish bark{rgb(0x86603F), Pattern::grain};
constexpr Finish stem{rgb(0x4C9840)};

Finish foliage(Look& look) {
  return {palette::light(look.colour, look.luck.between(0, 0.14f)), Pattern::leaves};
}

// Rises from the origin and droops toward its tip.
void leaf(MeshKit& kit, Vec3 root, Vec3 reach, float rise, float width, const Finish& finish) {
  const Vec3 bend = root + reach * 0.5f + up(rise);
  const Vec3 across = normalised(cross(reach, up())) * (width / 2);
  cloth(kit, {root, bend - across, bend + across}, finish);
  cloth(kit, {bend + across, bend - across, root + reach}, finish);
}

void tuft(MeshKit& kit, Look& look) {
  for (int blade = 0; blade < 4 && fine(kit); ++blade) {
    const Vec3 outward = around(blade / 4.f + look.luck.between(0, 0.15f), 1);
    const Vec3 across = cross(outward, up(0.045f));
    const Vec3 root = outward * 0.04f;
    cloth(kit, {root - across, root + across, outward * 0.17f + up(look.luck.between(0.16f, 0.32f))},
          {look.colour, Pattern::none, 0, 0.4f});
  }
}

void flowers(MeshKit& kit, Look& look) {
  for (int flower = 0; flower < 3 && fine(kit); ++flower) {
    const Vec3 root = around(flower / 3.f, look.luck.between(0.1f, 0.3f));
    const Vec3 head = root * 1.2f + up(look.luck.between(0.18f, 0.34f));
    cloth(kit, {root - Vec3{0.02f, 0, 0}, root + Vec3{0.02f, 0, 0}, head}, stem);
    const auto tilted = kit.placed(gfx::facing(head, normalised(root) + up(1.6f)));
    const auto petal = [](int i) {
      return Vec3{-std::cos(i * full_turn / 5), std::sin(i * full_turn / 5), 0} * 0.085f;
    };
    cloth(kit, {petal(0), petal(1), petal(2), petal(3), petal(4)}, {look.colour, Pattern::none, 0, 0.4f});
    panel(kit, {0, 0, -0.008f}, {0.05f, 0.05f}, {palette::corn});
  }
}

void sunflower(MeshKit& kit, Look& look) {
  beam(kit, {}, up(1.9f), {0.05f, 0.05f}, stem);
  for (const float side : both_sides)
    leaf(kit, up(1 + side * 0.2f), {side * 0.55f, 0, 0.1f}, 0.16f, 0.3f, stem);
  const auto head = kit.placed(at({0, 1.95f, -0.06f}).pitched(0.3f));
  for (int square = 0; square < 3; ++square) {
    const auto turned = kit.placed(Transform{}.rolled(square * pi / 6));
    cloth(kit, {{0.36f, 0, 0}, {0, 0.36f, 0}, {-0.36f, 0, 0}, {0, -0.36f, 0}},
          {look.colour, Pattern::none, 0, 0.4f});
  }
  disc(kit, {0, 0, -0.02f}, {0.17f, 0.17f}, dark_wood);
}

void maize(MeshKit& kit, Look& look) {
  constexpr int stalks = 7;
  // A thick heart, since the row stops sight.
  for (int i = -2; i <= 2; ++i) {
    const auto flattened = kit.placed(at({i * 0.56f, 0, i * 0.01f}).scaled({1, 1, 0.45f}));
    kit.lathe({{0.36f, 0}, {0.46f, 0.9f}, {0.36f, 1.6f}, {0, 2.05f}},
              {palette::shade(look.colour, 0.06f), Pattern::leaves});
  }
  for (int stalk = 0; stalk < stalks; ++stalk) {
    const auto planted = kit.placed(at({(stalk - 3) * 0.44f, 0, stalk % 2 == 0 ? 0.17f : -0.17f}));
    const float height = look.luck.between(1.9f, 2.2f);
    kit.cone({}, up(height), 0.05f, 0.02f, {look.colour});
    leaf(kit, up(height), around(look.luck.between(0, 1), 0.2f) + up(0.25f), 0.2f, 0.09f, {rgb(0xEEDC8C)});
    for (int i = 0; i < (fine(kit) ? 7 : 3); ++i)
      leaf(kit, up(height - 0.3f - i * 0.23f), around(i * 0.38f + stalk * 0.2f, 0.62f), 0.3f, 0.2f,
           {palette::light(look.colour, look.luck.between(0, 0.25f)), Pattern::none, 0, 0.25f});
    if (fine(kit))
      kit.cone({0, 1.1f, 0}, {0.1f, 1.5f, stalk % 2 == 0 ? 0.14f : -0.14f}, 0.085f, 0.04f, {palette::corn});
  }
}

void cabbages(MeshKit& kit, Look& look) {
  const int count = look.size.z / (fine(kit) ? 1 : 1.6f);
  for (int i = 0; i <= count; ++i) {
    const Vec3 root = look.far_end() * (static_cast<float>(i) / count);
    kit.ball(root + up(0.13f), look.luck.between(0.17f, 0.22f), {palette::light(look.colour)});
    for (int j = 0; j < 5 && fine(kit); ++j)
      leaf(kit, root, around(j / 5.f + i * 0.13f, 0.46f) + up(0.12f), 0.2f, 0.4f, {look.colour});
  }
}

// A ball with a flattened underside, and few enough faces for a wood of them.
void lump(MeshKit& kit, Vec3 centre, float radius, const Finish& finish) {
  const auto coarse = kit.coarser(0.72f);
  const auto placed = kit.placed(at(centre).scaled(radius));
  if (fine(kit)) {
    kit.lathe({{0, -0.8f},
               {0.62f, -0.68f},
               {0.96f, -0.28f},
               {0.98f, 0.22f},
               {0.76f, 0.62f},
               {0.4f, 0.86f},
               {0, 0.92f}},
              finish);
  } else {
    kit.lathe({{0, -0.8f}, {0.95f, -0.45f}, {1.02f, 0.25f}, {0.6f, 0.76f}, {0, 0.92f}}, finish);
  }
}

void bush(MeshKit& kit, Look& look) {
  lump(kit, up(0.45f), 0.95f, foliage(look));
  if (fine(kit)) lump(kit, {0.9f, 0.25f, 0.1f}, 0.6f, foliage(look));
}

void hedge(MeshKit& kit, Look& look) {
  stand(kit, {}, {3, 1.1f, 1}, foliage(look));
  for (int i = -2; i <= 2; ++i)
    lump(kit, {i * 0.55f, look.luck.between(0.8f, 0.9f), i % 2 * 0.03f}, 0.57f, foliage(look));
  for (int i = 0; i < 16 && fine(kit); ++i) {
    const auto on_side = kit.placed(Transform{}.turned(i % 2 * pi));
    disc(kit, {i * 0.16f - 1.2f, look.luck.between(0.15f, 0.55f), -0.51f}, {0.06f, 0.06f}, {rgb(0xF890C0)});
  }
}

void pot_plant(MeshKit& kit, Look& look) {
  kit.lathe({{0.22f, 0}, {0.31f, 0.5f}, {0.35f, 0.5f}, {0.35f, 0.6f}, {0, 0.56f}}, {look.colour});
  for (int i = 0; i < 8; ++i)
    leaf(kit, up(0.55f), around(i * 0.38f, 0.55f - i * 0.04f) + up(0.15f + i * 0.09f), 0.4f + i * 0.03f,
         0.24f, {palette::light(stem.colour, i * 0.03f)});
}

void tree(MeshKit& kit, Look& look) {
  kit.lathe({{0.5f, 0}, {0.32f, 0.5f}, {0.26f, 3.6f}}, bark);
  lump(kit, up(fine(kit) ? 4.9f : 4.6f), fine(kit) ? 1.8f : 2.1f, foliage(look));
  for (int bough = 0; bough < 3 && fine(kit); ++bough) {
    const Vec3 tip = around(bough / 3.f + 0.1f, 1.25f) + up(look.luck.between(3.8f, 4.3f));
    lump(kit, tip, look.luck.between(1.1f, 1.35f), foliage(look));
  }
}

void palm(MeshKit& kit, Look& look) {
  const Vec3 crown{0.15f, 6.2f, 0};
  kit.cone({}, crown, 0.24f, 0.14f, {rgb(0xA89078), Pattern::brick});
  const int fronds = fine(kit) ? 12 : 7;
  for (int frond = 0; frond < fronds; ++frond) {
    const float lift = frond % 2 == 0 ? -0.9f : 0.3f;
    leaf(kit, crown, around(static_cast<float>(frond) / fronds, 2.6f) + up(lift), 0.75f + lift * 0.5f, 0.8f,
         {palette::light(look.colour, look.luck.between(0, 0.2f)), Pattern::none, 0, 0.2f});
  }
  if (fine(kit)) kit.ball(crown - up(0.2f), 0.32f, bark);
}

void parana_pine(MeshKit& kit, Look& look) {
  kit.cone({}, up(12), 0.36f, 0.18f, bark);
  const int boughs = fine(kit) ? 6 : 3;
  const auto coarse = kit.coarser(0.6f);
  for (int bough = 0; bough <= boughs; ++bough) {
    const Vec3 tip = bough == boughs
                         ? up(12.4f)
                         : around(static_cast<float>(bough) / boughs, 2.9f) + up(11.2f + bough % 2 * 0.6f);
    beam(kit, up(10), tip, {0.14f, 0.14f}, bark);
    const auto placed = kit.placed(at(tip));
    kit.lathe({{0, -0.4f}, {1.35f, 0.15f}, {0, 0.65f}}, foliage(look));
  }
}

void cactus(MeshKit& kit, Look& look) {
  const Finish ribbed{look.colour, Pattern::tin};
  kit.lathe({{0.28f, 0}, {0.3f, 2.7f}, {0.2f, 2.93f}, {0, 3}}, ribbed);
  for (const float side : both_sides) {
    const float fork = look.luck.between(1, 1.7f);
    kit.tube({up(fork), {side * 0.62f, fork + 0.2f, 0}, {side * 0.72f, fork + 1.05f, 0}}, 0.17f, 0.16f,
             ribbed);
  }
}

void rock(MeshKit& kit, Look& look) {
  if (!fine(kit) && look.size.x < 1) return;
  const auto tumbled = kit.placed(
      at(up(0.15f)).pitched(look.luck.between(-0.5f, 0.5f)).rolled(look.luck.between(-0.4f, 0.4f)));
  kit.box({}, {look.luck.between(1, 1.6f), 0.9f, 1}, {look.colour, Pattern::plaster}, 0.26f);
}

void hill(MeshKit& kit, Look& look) {
  const float height = look.luck.between(9, 17);
  const auto stretched = kit.placed(Transform{}.scaled({1.25f, 1, 0.95f}));
  kit.lathe({{42, -0.5f}, {31, height * 0.3f}, {20, height * 0.72f}, {10, height * 0.94f}, {0, height}},
            {look.colour, Pattern::grass});
}

void mesa(MeshKit& kit, Look& look) {
  const float height = look.luck.between(16, 32);
  const float top = look.luck.between(7, 17);
  const auto stretched = kit.placed(Transform{}.scaled({1.5f, 1, 0.9f}));
  kit.lathe({{top + 17, -0.5f}, {top + 3, height * 0.45f}}, {palette::light(look.colour, 0.25f)});
  kit.lathe({{top + 3, height * 0.45f}, {top + 1.5f, height * 0.7f}}, {look.colour});
  kit.lathe({{top + 1.5f, height * 0.7f}, {top + 1.2f, height * 0.78f}}, {palette::light(look.colour, 0.4f)});
  kit.lathe({{top + 1.2f, height * 0.78f}, {top, height}, {0, height + 0.6f}}, darker(look.colour, 0.1f));
}

constexpr std::array kinds{
    Kind{"tuft", tuft},
    Kind{"flowers", flowers},
    Kind{"sunflower", sunflower},
    Kind{"maize", maize},
    Kind{"cabbages", cabbages, Sizing::measured},
    Kind{"bush", bush},
    Kind{"hedge", hedge},
    Kind{"pot_plant", pot_plant},
    Kind{"tree", tree},
    Kind{"palm", palm},
    Kind{"parana_pine", parana_pine},
    Kind{"cactus", cactus},
    Kind{"rock", rock},
    Kind{"hill", hill},
    Kind{"mesa", mesa},
};

}  // namespace

std::span<const Kind> plant_kinds() { return kinds; }

}  // namespace qm::shooter::props
