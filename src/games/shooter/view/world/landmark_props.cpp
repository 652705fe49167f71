// Buildings that are seen and never entered.

#include "games/shooter/view/world/props.hpp"

namespace qm::shooter::props {
namespace {

constexpr Finish roof_tiles{rgb(0xB0564C), Pattern::tiles};

// A door or a window, painted on a wall at `foot`, with a round head.
void arch(MeshKit& kit, Vec3 foot, Vec2 size, const Finish& frame, const Finish& filling) {
  const auto layer = [&](float margin, float relief, const Finish& finish) {
    const float half = size.x / 2 + margin;
    panel(kit, foot + Vec3{0, (size.y - margin) / 2, -relief}, {2 * half, size.y + margin}, finish);
    disc(kit, foot + Vec3{0, size.y, -relief}, {half, half * 0.6f}, finish);
  };
  layer(0.16f, 0.05f, frame);
  layer(0, 0.07f, filling);
  panel(kit, foot + Vec3{0, size.y / 2, -0.09f}, {0.06f, size.y}, frame);
  panel(kit, foot + Vec3{0, size.y, -0.09f}, {size.x, 0.07f}, frame);
}

void house_front(MeshKit& kit, Look& look, float depth) {
  const Finish accent{palette::shade(gfx::hue_shifted(look.colour, 0.06f), 0.45f)};
  const int door = look.luck.below(3) - 1;
  for (int bay = -1; bay <= 1; ++bay) {
    if (bay == door) {
      arch(kit, {bay * 1.8f, 0, depth}, {1.1f, 2.4f}, whitewash, accent);
    } else {
      arch(kit, {bay * 1.8f, 1.1f, depth}, {1, 1.3f}, whitewash,
           look.luck.below(3) == 0 ? glass : lit_window);
    }
  }
  panel(kit, {0, 0.35f, depth - 0.02f}, {6, 0.7f}, {palette::shade(look.colour, 0.3f), Pattern::plaster});
}

void townhouse(MeshKit& kit, Look& look) {
  const Finish plaster{look.colour, Pattern::plaster};
  stand(kit, {}, {6, 4.6f, 6}, plaster);
  house_front(kit, look, -3);
  for (const float side : both_sides) stand(kit, {side * 2.85f, 0, -3}, {0.28f, 4.7f, 0.12f}, whitewash);
  stand(kit, {0, 3.6f, -3}, {5.96f, 0.2f, 0.2f}, whitewash);
  stand(kit, {0, 4.6f, -2.85f}, {5.96f, 0.16f, 0.46f}, whitewash);
  little_roof(kit, {0, 4.6f, 0.2f}, {5.98f, 1.6f, 5.6f}, roof_tiles);
  disc(kit, {0, 4.2f, -3.02f}, {0.24f, 0.24f}, whitewash);
  const float crest = look.luck.between(5.2f, 5.9f);
  const auto across = kit.placed(at({0, 0, -2.84f}).turned(pi / 2));
  kit.slab({{-2, 4.7f},
            {2, 4.7f},
            {1.8f, 5.05f},
            {0.9f, 5.1f},
            {0.5f, crest - 0.1f},
            {0, crest},
            {-0.5f, crest - 0.1f},
            {-0.9f, 5.1f},
            {-1.8f, 5.05f}},
           0.28f, plaster);
}

void cottage(MeshKit& kit, Look& look) {
  const auto grown = kit.placed(Transform{}.scaled(1.3f));
  stand(kit, {}, {6.2f, 3.6f, 5}, {look.colour, Pattern::plaster});
  house_front(kit, look, -2.5f);
  little_roof(kit, up(3.6f), {6.9f, 1.9f, 5.9f}, roof_tiles);
  stand(kit, {1.8f, 4, 0.8f}, {0.6f, 1.9f, 0.6f}, whitewash);
}

void chapel(MeshKit& kit, Look& look) {
  const Finish lime{whitewash.colour, Pattern::plaster};
  const Finish paint{look.colour};
  stand(kit, {0, 0, 6}, {11, 8, 12}, lime);
  {
    const auto across = kit.placed(at({0, 0, 6}).turned(pi / 2));
    kit.slab({{-5.5f, 8}, {5.5f, 8}, {0, 11.4f}}, 12, lime);
    kit.slab({{-6, 7.7f}, {0, 11.4f}, {6, 7.7f}, {6, 8.2f}, {0, 11.9f}, {-6, 8.2f}}, 12.6f, roof_tiles);
  }
  stand(kit, {0, 0, 1}, {4.2f, 15, 4}, lime);
  for (const float height : {7.6f, 11.f, 14.8f}) stand(kit, {0, height, 1}, {4.7f, 0.4f, 4.5f}, paint);
  kit.cone({0, 15.2f, 1}, {0, 19.4f, 1}, 2.3f, 0.05f, paint);
  stand(kit, {0, 19.2f, 1}, {0.16f, 1.7f, 0.16f}, glossy(palette::corn));
  kit.box({0, 20.3f, 1}, {1, 0.16f, 0.16f}, glossy(palette::corn));
  arch(kit, {0, 0, -1}, {2.2f, 3.8f}, paint, dark_wood);
  arch(kit, {0, 11.9f, -1}, {1.5f, 1.7f}, paint, lit_window);
  disc(kit, {0, 9.5f, -1.05f}, {1.1f, 1.1f}, paint);
  disc(kit, {0, 9.5f, -1.1f}, {0.85f, 0.85f}, lit_window);
  for (const float side : both_sides) {
    stand(kit, {side * 5.3f, 0, 0}, {0.6f, 7.9f, 0.3f}, paint);
    arch(kit, {side * 3.6f, 3, 0}, {1.3f, 2.6f}, paint, lit_window);
  }
}

void silo(MeshKit& kit, Look& look) {
  kit.lathe({{3.2f, 0}, {3.2f, 13}}, {rgb(0xD4DADE), Pattern::tin});
  kit.lathe({{3.2f, 13}, {3.4f, 13}, {3, 14.4f}, {1.8f, 15.6f}, {0, 16.1f}}, glossy(look.colour));
  for (const float height : {3.f, 6.5f, 10.f}) band(kit, 3.25f, height, height + 0.4f, {look.colour});
}

void windmill(MeshKit& kit, Look& /*look*/) {
  constexpr int stages = 4;
  const auto corner = [](int leg, int stage) {
    const float share = static_cast<float>(stage) / stages;
    return around(leg / 4.f + 0.125f, mix(2.1f, 0.3f, share)) + up(windmill_hub.y * share);
  };
  for (int leg = 0; leg < 4; ++leg) {
    beam(kit, corner(leg, 0), corner(leg, stages), {0.2f, 0.2f}, whitewash);
    for (int stage = 1; stage < stages; ++stage) {
      beam(kit, corner(leg, stage), corner(leg + 1, stage), {0.12f, 0.12f}, whitewash);
      if (fine(kit)) beam(kit, corner(leg, stage - 1), corner(leg + 1, stage), {0.08f, 0.08f}, whitewash);
    }
  }
  kit.cylinder(windmill_hub, windmill_hub + Vec3{0, 0, 1.6f}, 0.36f, iron);
  const auto tail = kit.placed(at(windmill_hub));
  kit.slab(
      {{-1.4f, 0.08f}, {-3, 0.1f}, {-4.6f, 0.9f}, {-4.2f, 0}, {-4.6f, -0.9f}, {-3, -0.1f}, {-1.4f, -0.08f}},
      0.08f, {palette::tomato});
}

void big_wheel(MeshKit& kit, Look& look) {
  for (const float side : both_sides) {
    for (const float end : both_sides)
      beam(kit, {side * 6, 0, end * 2.4f}, big_wheel_hub + Vec3{0, 0, end * 1.1f}, {0.5f, 0.5f},
           {look.colour});
  }
}

void crane(MeshKit& kit, Look& look) {
  const Finish paint{look.colour};
  const Vec3 tip{0, 21, -11};
  stand(kit, {}, {4.4f, 1.4f, 6}, rubber, 0.5f);
  stand(kit, up(1.4f), {3.6f, 3, 5}, paint, 0.3f);
  kit.box({0, 3.4f, -1.6f}, {3.7f, 1.1f, 1.9f}, glass);
  constexpr int bays = 9;
  const auto chord = [&](float side, int bay) {
    return mix(Vec3{side * 0.9f, 4, -1.5f}, tip + Vec3{side * 0.3f, 0, 0}, static_cast<float>(bay) / bays);
  };
  for (const float side : both_sides) {
    beam(kit, chord(side, 0), chord(side, bays), {0.26f, 0.5f}, paint);
    for (int bay = 0; bay < bays; ++bay)
      beam(kit, chord(side, bay), chord(-side, bay + 1), {0.14f, 0.14f}, paint);
  }
  beam(kit, {0, 4.4f, 2.2f}, tip, {0.08f, 0.08f}, iron);
  beam(kit, tip, tip - up(4), {0.08f, 0.08f}, iron);
  kit.cone(tip - up(4.6f), tip - up(4), 1.2f, 0.7f, iron);
  const auto hanging = kit.placed(at(tip - up(6.1f)).turned(0.8f));
  build(kit, {.kind = "wreck", .colour = 0xC8585C});
}

constexpr std::array kinds{
    Kind{"townhouse", townhouse}, Kind{"cottage", cottage},     Kind{"chapel", chapel}, Kind{"silo", silo},
    Kind{"windmill", windmill},   Kind{"big_wheel", big_wheel}, Kind{"crane", crane},
};

}  // namespace

std::span<const Kind> landmark_kinds() { return kinds; }

}  // namespace qm::shooter::props
