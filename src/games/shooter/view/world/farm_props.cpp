// What lies about a farmyard.

#include "games/shooter/view/world/props.hpp"

namespace qm::shooter::props {
namespace {

constexpr Finish twine{rgb(0xA8744C)};

// A little glow keeps it golden in the blue of the shade.
constexpr Finish straw_of(Colour colour) { return {colour, Pattern::straw, 0, 0.3f}; }
constexpr Finish straw = straw_of(rgb(0xEAD47C));

void crate(MeshKit& kit, Look& look) {
  constexpr float side = 1.2f;
  constexpr float batten = 0.15f;
  const Finish frame = darker(look.colour, 0.2f);
  stand(kit, up(0.02f), {side - 0.08f, side - 0.05f, side - 0.08f}, {look.colour, Pattern::planks});
  legs(kit, {side - batten, side - batten}, side, batten, frame);
  for (int face = 0; face < 4 && fine(kit); ++face) {
    const auto turned = kit.placed(Transform{}.turned(face * pi / 2));
    const float front = (batten - side) / 2;
    for (const float height : {0.f, side - batten})
      stand(kit, {0, height, front}, {side - 2 * batten, batten, batten}, frame);
    beam(kit, {-0.48f, 0.12f, front}, {0.48f, side - 0.12f, front}, {0.12f, 0.14f}, frame);
  }
}

void barrel(MeshKit& kit, Look& look) {
  kit.lathe(
      {{0.38f, 0}, {0.46f, 0.35f}, {0.46f, 0.85f}, {0.38f, 1.2f}, {0.33f, 1.2f}, {0.33f, 1.15f}, {0, 1.15f}},
      {look.colour, Pattern::planks});
  for (const float height : {0.32f, 0.8f}) band(kit, 0.47f, height, height + 0.09f, iron);
}

void hay(MeshKit& kit, Look& look) {
  stand(kit, {}, {2, 1.1f, 1.2f}, straw_of(palette::shade(look.colour, look.luck.between(0, 0.08f))), 0.12f);
  for (const float side : both_sides) stand(kit, {side * 0.5f, 0.01f, 0}, {0.06f, 1.1f, 1.22f}, twine, 0.11f);
}

void round_bale(MeshKit& kit, Look& look) {
  const auto lying = kit.placed(at(up(0.96f)).rolled(pi / 2));
  kit.lathe({{0, -0.75f}, {0.86f, -0.75f}, {0.98f, -0.62f}, {0.98f, 0.62f}, {0.86f, 0.75f}, {0, 0.75f}},
            straw_of(look.colour));
  for (const float side : both_sides) {
    band(kit, 0.99f, side * 0.35f - 0.03f, side * 0.35f + 0.03f, twine);
    if (!fine(kit)) continue;
    for (const float radius : {0.25f, 0.58f})
      kit.lathe({{radius + side * 0.03f, side * 0.76f}, {radius - side * 0.03f, side * 0.76f}},
                darker(look.colour, 0.2f));
  }
}

void sacks(MeshKit& kit, Look& look) {
  for (int course = 0; course < 3; ++course) {
    for (const float side : both_sides) {
      const auto laid =
          kit.placed(at({side * 0.47f, course * 0.33f, 0}).turned(side * (0.04f + 0.03f * course)));
      const float plump = 0.015f + side * 0.01f;
      stand(kit, up(-plump), {0.96f, 0.36f + 2 * plump, 0.78f},
            {palette::shade(look.colour, look.luck.between(0, 0.14f)), Pattern::plaster}, 0.15f);
    }
  }
}

// Four sides, open above.
void tub(MeshKit& kit, Vec3 foot, Vec3 size, const Finish& finish) {
  constexpr float board = 0.1f;
  for (const float side : both_sides) {
    stand(kit, foot + Vec3{side * (size.x - board) / 2, 0, 0}, {board, size.y, size.z}, finish);
    stand(kit, foot + Vec3{0, 0, side * (size.z - board) / 2}, {size.x - 2 * board, size.y, board}, finish);
  }
}

void trough(MeshKit& kit, Look& look) {
  tub(kit, {}, {2.4f, 0.7f, 0.9f}, {look.colour, Pattern::planks});
  stand(kit, {}, {2.2f, 0.58f, 0.7f}, water);
}

void cart(MeshKit& kit, Look& look) {
  tub(kit, up(0.5f), {1.6f, 0.8f, 3}, {look.colour, Pattern::planks});
  stand(kit, up(0.2f), {1.36f, 1.24f, 2.76f}, straw, 0.16f);
  for (const float side : both_sides) {
    for (const float end : both_sides) {
      const auto on_axle = kit.placed(at({side * 0.89f, 0.55f, end * 0.9f}).turned(pi / 2));
      cartwheel(kit, 0.5f, whitewash.colour);
    }
  }
}

void well(MeshKit& kit, Look& look) {
  kit.lathe({{1, 0}, {1, 0.88f}}, {look.colour, Pattern::brick});
  kit.lathe({{1, 0.86f}, {1.06f, 0.86f}, {1.06f, 1}, {0.76f, 1}, {0.76f, 0.7f}}, whitewash);
  kit.lathe({{0.8f, 0.8f}, {0, 0.8f}}, water);
  for (const float side : both_sides) stand(kit, {side * 0.88f, 1, 0}, {0.13f, 1.5f, 0.13f}, dark_wood);
  kit.cylinder({-1, 2.05f, 0}, {1, 2.05f, 0}, 0.08f, pale_wood);
  stand(kit, up(1.7f), {0.03f, 0.35f, 0.03f}, twine);
  kit.cone(up(1.42f), up(1.72f), 0.14f, 0.19f, chrome);
  little_roof(kit, up(2.5f), {2.2f, 0.62f, 1.5f}, {rgb(0xB0564C), Pattern::tiles});
}

void nests(MeshKit& kit, Look& look) {
  const Finish boards{look.colour, Pattern::grain};
  stand(kit, {0, 0, 0.27f}, {2.3f, 1.45f, 0.06f}, darker(look.colour, 0.5f));
  for (int i = 0; i < 4; ++i) stand(kit, {i * 0.78f - 1.17f, 0, 0}, {0.07f, 1.5f, 0.62f}, boards);
  stand(kit, up(1.42f), {2.3f, 0.06f, 0.58f}, boards);
  for (const float height : {0.15f, 0.8f}) {
    stand(kit, up(height), {2.3f, 0.16f, 0.56f}, straw);
    for (int i = -1; i <= 1 && fine(kit); ++i)
      kit.ellipsoid({i * 0.78f + look.luck.between(-0.2f, 0.2f), height + 0.26f, -0.1f}, {0.1f, 0.13f, 0.1f},
                    whitewash);
  }
}

void scarecrow(MeshKit& kit, Look& look) {
  const Finish shirt{look.colour, Pattern::tiles};
  stand(kit, {}, {0.1f, 1.2f, 0.1f}, dark_wood);
  kit.cone(up(0.85f), up(1.72f), 0.32f, 0.22f, shirt);
  kit.cylinder({-0.75f, 1.58f, 0}, {0.75f, 1.58f, 0}, 0.12f, shirt);
  kit.ball(up(1.96f), 0.26f, {rgb(0xE6DAC0)});
  for (const float side : both_sides) {
    kit.cone({side * 0.75f, 1.58f, 0}, {side * 0.98f, 1.52f, 0}, 0.06f, 0.15f, straw);
    disc(kit, {side * 0.09f, 1.99f, -0.255f}, {0.04f, 0.04f}, rubber);
  }
  kit.lathe({{0, 2.1f}, {0.52f, 2.08f}, {0.22f, 2.2f}, {0.16f, 2.42f}, {0, 2.44f}}, straw);
}

void water_tank(MeshKit& kit, Look& look) {
  kit.cylinder({}, up(3.6f), 2.5f, {look.colour, Pattern::planks});
  for (const float height : {0.35f, 1.7f, 3.f}) band(kit, 2.53f, height, height + 0.18f, whitewash);
  kit.cone(up(3.55f), up(4.9f), 2.85f, 0.1f, {rgb(0xB5524C), Pattern::tin});
  kit.ball(up(5), 0.22f, whitewash);
}

void cow(MeshKit& kit, Look& /*look*/) {
  const Finish muzzle{rgb(0xF4B4B4)};
  legs(kit, {0.62f, 1.3f}, 0.8f, 0.24f, whitewash);
  kit.capsule({0, 1.15f, -0.5f}, {0, 1.15f, 0.5f}, 0.58f, whitewash);
  kit.box({0, 1.55f, -1.2f}, {0.58f, 0.6f, 0.6f}, whitewash, 0.16f);
  kit.box({0, 1.4f, -1.52f}, {0.54f, 0.36f, 0.3f}, muzzle, 0.12f);
  for (const float side : both_sides) {
    kit.ball({side * 0.24f, 1.28f, side * 0.32f}, 0.42f, rubber);
    kit.box({side * 0.4f, 1.72f, -1.1f}, {0.28f, 0.14f, 0.08f}, rubber);
    kit.cone({side * 0.18f, 1.8f, -1.15f}, {side * 0.28f, 2.08f, -1.15f}, 0.06f, 0.01f, pale_wood);
    disc(kit, {side * 0.14f, 1.66f, -1.506f}, {0.045f, 0.055f}, rubber);
  }
}

constexpr std::array kinds{
    Kind{"crate", crate},
    Kind{"barrel", barrel},
    Kind{"hay", hay},
    Kind{"round_bale", round_bale},
    Kind{"sacks", sacks},
    Kind{"trough", trough},
    Kind{"cart", cart},
    Kind{"cartwheel", [](MeshKit& kit, Look& look) { cartwheel(kit, 0.6f, look.colour); }},
    Kind{"well", well},
    Kind{"nests", nests},
    Kind{"scarecrow", scarecrow},
    Kind{"water_tank", water_tank},
    Kind{"cow", cow},
};

}  // namespace

std::span<const Kind> farm_kinds() { return kinds; }

}  // namespace qm::shooter::props
