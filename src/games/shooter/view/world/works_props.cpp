// A grain mill's machines, and the wheat that feeds them.

#include "games/shooter/view/world/props.hpp"

namespace qm::shooter::props {
namespace {

constexpr Finish steel{rgb(0x8C9CAC), Pattern::none, 0.4f};
constexpr Finish safety{rgb(0xF4C430)};
constexpr Finish teal_tin{rgb(0x2A9A9C), Pattern::tin};
constexpr Finish grain{rgb(0xF0C860), Pattern::straw};

void gauge(MeshKit& kit, Vec3 centre) {
  disc(kit, centre, {0.22f, 0.22f}, iron);
  disc(kit, centre - Vec3{0, 0, 0.01f}, {0.17f, 0.17f}, whitewash);
  panel(kit, centre + Vec3{0, 0.06f, -0.02f}, {0.03f, 0.16f}, {palette::tomato});
}

void hopper(MeshKit& kit, Look& look) {
  stand(kit, {}, {2, 1.6f, 2}, teal_tin, 0.08f);
  legs(kit, {1.7f, 1.7f}, 3.6f, 0.14f, iron);
  kit.lathe({{0.5f, 1.6f}, {0.5f, 2.2f}, {1.6f, 3.6f}}, chrome);
  stand(kit, up(3.6f), {3.2f, 2, 3.2f}, {look.colour, Pattern::tin});
  for (const float height : {3.5f, 5.45f}) stand(kit, up(height), {3.34f, 0.2f, 3.34f}, iron);
  kit.cone(up(5.6f), up(6.3f), 1.5f, 0.1f, grain);
  for (const float turn : {0.f, pi}) {
    const auto turned = kit.placed(Transform{}.turned(turn));
    gauge(kit, {0, 1.05f, -1.02f});
  }
}

void conveyor(MeshKit& kit, Look& look) {
  stand(kit, {}, {1.14f, 0.8f, 5.9f}, {look.colour, Pattern::tin});
  stand(kit, up(0.8f), {1.1f, 0.18f, 6}, rubber, 0.08f);
  for (const float side : both_sides) stand(kit, {side * 0.6f, 0.76f, 0}, {0.12f, 0.26f, 6.04f}, safety);
  for (int heap = -2; heap <= 2; ++heap)
    kit.cone({0, 0.97f, heap * 1.15f}, {0, look.luck.between(1.15f, 1.3f), heap * 1.15f}, 0.46f, 0.06f,
             grain);
}

void roller_mill(MeshKit& kit, Look& look) {
  stand(kit, {}, {2.2f, 1.9f, 1.4f}, glossy(look.colour), 0.1f);
  stand(kit, {}, {2.26f, 0.4f, 1.46f}, iron);
  for (const float side : both_sides) {
    kit.cone({side * 0.55f, 1.9f, 0}, {side * 0.55f, 2.5f, 0}, 0.14f, 0.4f, chrome);
    const auto turned = kit.placed(Transform{}.turned(side > 0 ? 0 : pi));
    panel(kit, {0.3f, 1.25f, -0.71f}, {1.2f, 0.6f}, grain);
    panel(kit, {0, 0.66f, -0.71f}, {1.9f, 0.2f}, teal_tin);
    gauge(kit, {-0.68f, 1.25f, -0.71f});
  }
}

void lorry(MeshKit& kit, Look& look) {
  stand(kit, up(0.3f), {2, 0.75f, 7.5f}, iron);
  stand(kit, {0, 0.5f, -2.95f}, {2.4f, 2.2f, 2.1f}, glossy(look.colour), 0.2f);
  stand(kit, {0, 1.7f, -3.3f}, {2.44f, 0.7f, 1.44f}, glass, 0.1f);
  stand(kit, {0, 0.4f, -4}, {2.5f, 0.3f, 0.2f}, chrome);
  panel(kit, {0, 1.15f, -4.02f}, {1, 0.6f}, iron);
  stand(kit, {0, 1, 1.2f}, {2.5f, 1.9f, 5.6f}, {rgb(0xD8E0E4), Pattern::tin});
  for (const float height : {0.96f, 2.7f}) stand(kit, {0, height, 1.2f}, {2.6f, 0.24f, 5.7f}, {look.colour});
  kit.ellipsoid({0, 2.9f, 1.2f}, {1.15f, 0.5f, 2.6f}, grain);
  for (const float side : both_sides) {
    disc(kit, {side * 0.8f, 1.1f, -4.02f}, {0.17f, 0.17f}, lit_window);
    for (const float axle : {-2.8f, 1.6f, 2.9f})
      wheel(kit, {side * 1.08f, 0.55f, axle}, 0.55f, 0.4f, safety.colour);
  }
}

void ears(MeshKit& kit, Look& look, Vec2 spread, float height, int count) {
  for (int i = 0; i < count; ++i) {
    const Vec3 root{look.luck.between(-spread.x, spread.x), height, look.luck.between(-spread.y, spread.y)};
    const Vec3 across = around(look.luck.between(0, 1), 0.07f);
    const Vec3 tip = root + up(look.luck.between(0.5f, 0.8f)) + Vec3{0.16f, 0, 0};
    const Vec3 belly = mix(root, tip, 0.68f);
    cloth(kit, {root, belly + across, tip, belly - across},
          {palette::light(look.colour, 0.25f), Pattern::none, 0, 0.35f});
  }
}

void wheat_stand(MeshKit& kit, Look& look) {
  stand(kit, {}, {4, 1.15f, 1.6f}, {look.colour, Pattern::tin}, 0.1f);
  ears(kit, look, {2.05f, 0.85f}, 0.9f, fine(kit) ? 130 : 20);
}

void wheat(MeshKit& kit, Look& look) { ears(kit, look, {0.8f, 0.8f}, 0, fine(kit) ? 14 : 1); }

void roof_fan(MeshKit& kit, Look& look) {
  stand(kit, {}, {2, 1.2f, 2}, {look.colour, Pattern::tin}, 0.06f);
  kit.cylinder(up(1.1f), up(1.26f), 0.8f, iron);
  for (const float turn : {0.4f, 2.f})
    beam(kit, around(turn / full_turn, 0.7f) + up(1.28f), around(turn / full_turn, -0.7f) + up(1.28f),
         {0.24f, 0.04f}, chrome);
}

void truss(MeshKit& kit, Look& look) {
  const Finish paint{look.colour};
  const int bays = 2 * std::lround(look.size.z / 4);
  const auto joint = [&](int bay) {
    return look.far_end() * (static_cast<float>(bay) / bays) - up(bay % 2 * 0.9f);
  };
  for (const float drop : {0.f, 0.9f}) beam(kit, up(-drop), look.far_end() - up(drop), {0.2f, 0.14f}, paint);
  for (int bay = 0; bay < bays; ++bay) beam(kit, joint(bay), joint(bay + 1), {0.1f, 0.1f}, paint);
}

// A covered belt, high overhead.
void gallery(MeshKit& kit, Look& look) {
  beam(kit, up(0.54f), look.far_end() + up(0.54f), {1.3f, 0.9f}, teal_tin);
  truss(kit, look);
}

void elevator(MeshKit& kit, Look& look) {
  stand(kit, {}, {7, 24, 7}, {rgb(0xC8D2D8), Pattern::concrete});
  stand(kit, up(24), {9, 5, 9}, teal_tin);
  little_roof(kit, up(29), {10, 2.4f, 10}, {look.colour, Pattern::tin});
  for (int floor = 1; floor < 7; ++floor) {
    for (const float side : both_sides)
      panel(kit, {side * 1.6f, floor * 3.f, -3.55f}, {1.2f, 1.4f}, floor % 3 == 0 ? lit_window : glass);
  }
  for (const float side : both_sides) kit.cylinder({side * 4, 24, 0}, {side * 10, 15, 0}, 0.4f, steel);
}

void puddle(MeshKit& kit, Look& look) {
  std::vector<Vec3> rim{up(0.04f)};
  for (int i = 0; i < 14; ++i) {
    const Vec3 spoke = around(-i / 14.f, look.luck.between(0.8f, 1.05f));
    rim.push_back({spoke.x * 1.6f, 0.04f, spoke.z});
  }
  rim.push_back(rim[1]);
  kit.face(rim, {look.colour, Pattern::none, 1, 0.15f});
}

void rainbow(MeshKit& kit, Look& /*look*/) {
  constexpr int steps = 24;
  constexpr std::array colours{0xB49CE8, 0x84BCF0, 0x94DC9C, 0xF8E888, 0xF49488};
  for (int stripe = 0; stripe < std::ssize(colours); ++stripe) {
    const auto point = [&](int step, int edge) {
      const Vec2 spoke = gfx::direction(pi * step / steps) * (78.f + (stripe + edge) * 1.6f);
      return Vec3{spoke.x, spoke.y - 20, 0};
    };
    for (int step = 0; step < steps; ++step)
      cloth(kit, {point(step, 0), point(step, 1), point(step + 1, 1), point(step + 1, 0)},
            {rgb(colours[stripe]), Pattern::none, 0, 0.7f});
  }
}

constexpr std::array kinds{
    Kind{"mill_hopper", hopper},
    Kind{"mill_conveyor", conveyor},
    Kind{"roller_mill", roller_mill},
    Kind{"grain_lorry", lorry},
    Kind{"wheat_stand", wheat_stand},
    Kind{"wheat", wheat},
    Kind{"roof_fan", roof_fan},
    Kind{"mill_truss", truss, Sizing::measured},
    Kind{"mill_gallery", gallery, Sizing::measured},
    Kind{"grain_elevator", elevator},
    Kind{"rain_puddle", puddle},
    Kind{"rainbow", rainbow},
};

}  // namespace

std::span<const Kind> works_kinds() { return kinds; }

}  // namespace qm::shooter::props
