// Furniture.

#include "games/shooter/view/world/props.hpp"

namespace qm::shooter::props {
namespace {

void table(MeshKit& kit, Look& look) {
  legs(kit, {1.7f, 0.9f}, 0.8f, 0.12f, dark_wood);
  stand(kit, up(0.62f), {2, 0.27f, 1.2f}, whitewash);
  for (int i = -2; i <= 2; ++i)
    stand(kit, {i * 0.4f, 0.61f, 0}, {0.2f, 0.286f, 1.212f}, {palette::light(look.colour, 0.3f)});
  for (int i = -1; i <= 1; ++i) stand(kit, {0, 0.604f, i * 0.4f}, {2.012f, 0.298f, 0.2f}, {look.colour});
  if (!fine(kit)) return;
  kit.cylinder({0.4f, 0.9f, 0}, {0.4f, 0.93f, 0}, 0.3f, whitewash);
  kit.cone({0.4f, 0.93f, 0}, {0.4f, 1.08f, 0}, 0.23f, 0.19f, {palette::corn});
  kit.cone({-0.5f, 0.9f, 0.1f}, {-0.5f, 1.2f, 0.1f}, 0.13f, 0.08f, glossy(palette::lake));
}

void sofa(MeshKit& kit, Look& look) {
  const Finish fabric{look.colour};
  stand(kit, {}, {2.3f, 0.36f, 0.92f}, darker(look.colour));
  stand(kit, {0, 0.2f, 0.35f}, {2.2f, 0.9f, 0.3f}, fabric, 0.12f);
  for (const float side : both_sides) {
    stand(kit, {side * 1.06f, 0.05f, 0}, {0.28f, 0.7f, 0.98f}, fabric, 0.12f);
    stand(kit, {side * 0.46f, 0.34f, -0.12f}, {0.9f, 0.21f, 0.76f}, {palette::light(look.colour, 0.2f)},
          0.08f);
  }
  kit.ellipsoid({0.62f, 0.76f, 0.1f}, {0.26f, 0.24f, 0.12f}, whitewash);
}

void bed(MeshKit& kit, Look& look) {
  stand(kit, {0, 0, 1.15f}, {1.6f, 1.15f, 0.1f}, dark_wood, 0.04f);
  stand(kit, {0, 0, -1.15f}, {1.6f, 0.7f, 0.1f}, dark_wood, 0.04f);
  stand(kit, up(0.15f), {1.5f, 0.44f, 2.2f}, whitewash, 0.08f);
  stand(kit, {0, 0.2f, -0.3f}, {1.58f, 0.45f, 1.56f}, {look.colour, Pattern::tiles}, 0.09f);
  kit.ellipsoid({0, 0.66f, 0.8f}, {0.5f, 0.13f, 0.25f}, whitewash);
}

void shelves(MeshKit& kit, Look& look) {
  const Finish boards{look.colour, Pattern::grain};
  stand(kit, {0, 0, 0.21f}, {1.64f, 2.04f, 0.06f}, darker(look.colour));
  for (const float side : both_sides) stand(kit, {side * 0.86f, 0, 0}, {0.08f, 2.1f, 0.5f}, boards);
  for (int shelf = 0; shelf < 4; ++shelf) {
    const float height = 0.1f + shelf * 0.64f;
    stand(kit, up(height), {1.64f, 0.06f, 0.46f}, boards);
    for (int i = -2; i <= 2 && shelf < 3; i += fine(kit) ? 1 : 2) {
      const Finish goods{palette::light(party_colours[look.luck.below(party_colours.size())], 0.15f)};
      stand(kit, {i * 0.31f, height + 0.06f, -0.03f},
            {look.luck.between(0.16f, 0.27f), look.luck.between(0.22f, 0.46f), 0.26f}, goods);
    }
  }
}

void stove(MeshKit& kit, Look& look) {
  stand(kit, {}, {1.94f, 0.92f, 0.84f}, {look.colour, Pattern::brick});
  stand(kit, up(0.92f), {2, 0.08f, 0.9f}, iron);
  panel(kit, {0.4f, 0.46f, -0.426f}, {0.7f, 0.5f}, rubber);
  disc(kit, {0.4f, 0.38f, -0.434f}, {0.26f, 0.13f}, {rgb(0xFF8C38), Pattern::none, 0, 1});
  kit.cylinder({-0.7f, 1, 0.2f}, {-0.7f, 3, 0.2f}, 0.12f, iron);
  kit.cone({0.4f, 1, 0}, {0.4f, 1.28f, 0}, 0.23f, 0.27f, chrome);
}

void fridge(MeshKit& kit, Look& look) {
  stand(kit, {}, {0.95f, 2, 0.82f}, glossy(look.colour), 0.12f);
  panel(kit, {0, 1.35f, -0.416f}, {0.74f, 0.025f}, darker(look.colour));
  for (const float height : {1.05f, 1.58f}) kit.box({0.28f, height, -0.43f}, {0.05f, 0.28f, 0.06f}, chrome);
}

void television(MeshKit& kit, Look& look) {
  stand(kit, {}, {1.4f, 0.55f, 0.6f}, {look.colour, Pattern::planks});
  stand(kit, up(0.55f), {1.2f, 0.85f, 0.54f}, whitewash, 0.1f);
  for (int bar = 0; bar < 5; ++bar)
    panel(kit, {bar * 0.16f - 0.22f, 0.98f, -0.278f}, {0.16f, 0.58f},
          {party_colours[bar], Pattern::none, 0, 0.7f});
  for (const float side : both_sides) {
    beam(kit, up(1.4f), {side * 0.25f, 1.8f, 0}, {0.02f, 0.02f}, chrome);
    disc(kit, {-0.41f, 0.98f + side * 0.12f, -0.278f}, {0.05f, 0.05f}, iron);
  }
}

void bench(MeshKit& kit, Look& look) {
  legs(kit, {1.6f, 0.44f}, 0.46f, 0.1f, iron);
  stand(kit, up(0.45f), {1.9f, 0.1f, 0.6f}, {look.colour}, 0.04f);
  stand(kit, {0, 0.68f, 0.26f}, {1.9f, 0.28f, 0.07f}, {look.colour}, 0.03f);
  for (const float side : both_sides) stand(kit, {side * 0.8f, 0.5f, 0.26f}, {0.07f, 0.3f, 0.05f}, iron);
}

void workbench(MeshKit& kit, Look& look) {
  stand(kit, {}, {2.3f, 0.9f, 0.8f}, {look.colour});
  stand(kit, up(0.9f), {2.4f, 0.1f, 0.9f}, pale_wood);
  for (int drawer = 0; drawer < 6; ++drawer) {
    const Vec3 middle{drawer % 3 * 0.72f - 0.72f, drawer < 3 ? 0.26f : 0.64f, -0.406f};
    panel(kit, middle, {0.64f, 0.3f}, {palette::light(look.colour, 0.2f)});
    panel(kit, middle - Vec3{0, 0, 0.008f}, {0.24f, 0.05f}, chrome);
  }
  stand(kit, {0.6f, 1, 0.1f}, {0.6f, 0.26f, 0.3f}, glossy(palette::tomato), 0.04f);
  kit.cone({-0.7f, 1, 0.1f}, {-0.7f, 1.3f, 0.1f}, 0.13f, 0.03f, chrome);
}

// Hangs on a wall: a hill under the sun.
void picture(MeshKit& kit, Look& look) {
  kit.box({}, {1.2f, 0.9f, 0.07f}, dark_wood);
  panel(kit, {0, 0, -0.042f}, {1.04f, 0.74f}, {rgb(0xBCE4F8)});
  disc(kit, {0.24f, 0.14f, -0.048f}, {0.13f, 0.13f}, {palette::corn});
  kit.face({{0.52f, -0.37f, -0.054f},
            {-0.52f, -0.37f, -0.054f},
            {-0.52f, -0.1f, -0.054f},
            {-0.18f, 0.08f, -0.054f},
            {0.52f, -0.22f, -0.054f}},
           {look.colour});
}

void clock(MeshKit& kit, Look& look) {
  kit.cylinder({}, {0, 0, -0.07f}, 0.36f, {look.colour});
  disc(kit, {0, 0, -0.076f}, {0.29f, 0.29f}, whitewash);
  panel(kit, {0, 0.1f, -0.082f}, {0.035f, 0.24f}, rubber);
  panel(kit, {-0.07f, 0, -0.082f}, {0.17f, 0.035f}, rubber);
}

void rug(MeshKit& kit, Look& look) {
  for (int ring = 0; ring < 4; ++ring) {
    const auto lying = kit.placed(at(up(0.016f + ring * 0.004f)).pitched(pi / 2));
    disc(kit, {}, Vec2{1.7f, 1.25f} - Vec2{0.26f, 0.26f} * ring,
         ring % 2 == 0 ? Finish{look.colour} : whitewash);
  }
}

void roof_tank(MeshKit& kit, Look& look) {
  kit.lathe({{0.7f, 0}, {0.82f, 1.05f}, {0.88f, 1.05f}, {0.88f, 1.16f}, {0.3f, 1.32f}, {0, 1.32f}},
            glossy(look.colour));
}

void paddling_pool(MeshKit& kit, Look& look) {
  kit.torus(up(0.14f), up(), 1.2f, 0.15f, glossy(look.colour));
  kit.lathe({{1.2f, 0.12f}, {0, 0.12f}}, water);
  kit.ball({0.3f, 0.26f, 0.2f}, 0.2f, glossy(palette::tomato));
}

constexpr std::array kinds{
    Kind{"table", table},
    Kind{"sofa", sofa},
    Kind{"bed", bed},
    Kind{"shelves", shelves},
    Kind{"stove", stove},
    Kind{"fridge", fridge},
    Kind{"television", television},
    Kind{"bench", bench},
    Kind{"workbench", workbench},
    Kind{"picture", picture},
    Kind{"clock", clock},
    Kind{"rug", rug},
    Kind{"roof_tank", roof_tank},
    Kind{"paddling_pool", paddling_pool},
};

}  // namespace

std::span<const Kind> home_kinds() { return kinds; }

}  // namespace qm::shooter::props
