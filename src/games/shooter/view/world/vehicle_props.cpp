#include "games/shooter/view/world/props.hpp"

namespace qm::shooter::props {
namespace {

constexpr Finish headlamp{rgb(0xFFF6D0), Pattern::none, 1, 0.6f};
constexpr Finish tail_lamp{palette::tomato, Pattern::none, 1, 0.5f};

void tractor(MeshKit& kit, Look& look) {
  const Finish paint = glossy(look.colour);
  stand(kit, {0, 0.35f, -0.2f}, {0.8f, 0.6f, 3.1f}, iron);
  stand(kit, {0, 0.7f, -0.9f}, {1.15f, 0.75f, 2}, paint, 0.18f);
  stand(kit, {0, 0.6f, 0.85f}, {1.2f, 0.6f, 1.5f}, paint, 0.1f);
  panel(kit, {0, 1.05f, -1.91f}, {0.5f, 0.4f}, {chrome.colour, Pattern::tin});
  stand(kit, {0, 1.15f, 1.35f}, {0.8f, 0.6f, 0.22f}, {palette::corn}, 0.09f);
  kit.cylinder({0.3f, 1.4f, -1.2f}, {0.3f, 2.3f, -1.2f}, 0.07f, iron);
  kit.torus({0, 1.65f, 0.35f}, {0, 1, 0.8f}, 0.24f, 0.035f, rubber);
  beam(kit, {0, 1.2f, 0}, {0, 1.65f, 0.35f}, {0.05f, 0.05f}, iron);
  for (const float side : both_sides) {
    wheel(kit, {side * 0.85f, 0.8f, 0.9f}, 0.8f, 0.5f, palette::corn);
    wheel(kit, {side * 0.62f, 0.44f, -1.35f}, 0.44f, 0.3f, palette::corn);
    kit.ball({side * 0.4f, 1.25f, -1.86f}, 0.12f, headlamp);
    const auto over_wheel = kit.placed(at({side * 0.85f, 0.8f, 0.9f}));
    kit.slab({{0.8f, 0.4f},
              {0.45f, 0.92f},
              {-0.45f, 0.92f},
              {-0.82f, 0.45f},
              {-0.72f, 0.42f},
              {-0.4f, 0.8f},
              {0.4f, 0.8f},
              {0.7f, 0.37f}},
             0.56f, paint);
  }
}

// A round little car, with its sills at the origin.
void car_body(MeshKit& kit, const Finish& paint, const Finish& windows) {
  kit.slab({{-1.95f, 0},
            {1.95f, 0},
            {1.98f, 0.35f},
            {1.75f, 0.66f},
            {0.9f, 0.8f},
            {-1.3f, 0.8f},
            {-1.85f, 0.6f},
            {-1.98f, 0.3f}},
           1.7f, paint, 0.16f);
  kit.slab({{0.9f, 0.7f}, {0.5f, 1.38f}, {-0.85f, 1.38f}, {-1.35f, 0.7f}}, 1.42f, windows, 0.08f);
  kit.slab({{0.6f, 1.3f}, {0.4f, 1.47f}, {-0.2f, 1.52f}, {-0.75f, 1.47f}, {-0.98f, 1.3f}}, 1.5f, paint,
           0.07f);
  for (const float side : both_sides) {
    for (const Vec2 pillar : {Vec2{-0.88f, -0.5f}, Vec2{0.18f, 0.18f}, Vec2{1.33f, 0.86f}})
      beam(kit, {side * 0.68f, 0.72f, pillar.x}, {side * 0.68f, 1.36f, pillar.y}, {0.11f, 0.12f}, paint);
    kit.box({0, 0.12f, side * 1.97f}, {1.76f, 0.14f, 0.14f}, chrome, 0.05f);
    disc(kit, {side * 0.52f, 0.4f, -1.99f}, {0.15f, 0.15f}, headlamp);
    kit.box({side * 0.55f, 0.42f, 1.92f}, {0.2f, 0.14f, 0.1f}, tail_lamp);
  }
}

void car(MeshKit& kit, Look& look) {
  for (const float side : both_sides) {
    for (const float end : both_sides)
      wheel(kit, {side * 0.8f, 0.4f, end * 1.2f}, 0.4f, 0.3f, whitewash.colour);
  }
  const auto sprung = kit.placed(at(up(0.25f)));
  car_body(kit, glossy(look.colour), glass);
}

void wreck(MeshKit& kit, Look& look) {
  const Finish rust{rgb(0x8E4638), Pattern::dirt};
  car_body(kit, {look.colour, Pattern::dirt}, rubber);
  for (const float side : both_sides) {
    const auto on_side = kit.placed(Transform{}.turned(side * pi / 2));
    for (const float end : both_sides) {
      disc(kit, {end * 1.2f, 0.16f, -0.858f}, {0.44f, 0.44f}, rust);
      disc(kit, {end * 1.2f, 0.14f, -0.866f}, {0.34f, 0.34f}, rubber);
    }
    disc(kit, {look.luck.between(-0.3f, 0.3f), 0.36f, -0.858f}, {0.3f, 0.16f}, rust);
  }
}

// Only the trimmings: its body is walls, to be fought in.
void bus(MeshKit& kit, Look& look) {
  const Finish stripe{palette::corn};
  stand(kit, up(2.86f), {3.5f, 0.26f, 10.1f}, glossy(look.colour), 0.12f);
  for (const float yaw : {0.f, pi}) {
    const auto end = kit.placed(Transform{}.turned(yaw));
    kit.box({0, 0.42f, -5.04f}, {3.5f, 0.3f, 0.24f}, chrome, 0.09f);
    panel(kit, {0, 0.85f, -5.05f}, {1.4f, 0.4f}, {chrome.colour, Pattern::tin});
    kit.box({0, 2.63f, -5}, {1.7f, 0.3f, 0.08f}, lit_window);
    kit.box({0, 1.22f, -5}, {3.42f, 0.14f, 0.04f}, stripe);
    kit.box({1.7f, 1.22f, 1.2f}, {0.04f, 0.14f, 7.58f}, stripe);
    for (const float side : both_sides) {
      kit.ellipsoid({side * 1.2f, 0.86f, -5.04f}, {0.2f, 0.2f, 0.08f}, yaw == 0 ? headlamp : tail_lamp);
      kit.box({side * 1.86f, 2, -4.9f}, {0.2f, 0.42f, 0.06f}, iron);
    }
    for (const float axle : {-1.8f, 3.3f}) wheel(kit, {1.7f, 0.6f, axle}, 0.6f, 0.24f, whitewash.colour);
    kit.cylinder({0.7f, 2.62f, -4.8f}, {0.7f, 2.62f, 4.8f}, 0.03f, chrome);
    kit.box({0, 2.8f, 2.4f}, {0.3f, 0.06f, 0.3f}, bulb);
  }
}

constexpr std::array kinds{Kind{"tractor", tractor}, Kind{"car", car}, Kind{"wreck", wreck},
                           Kind{"bus", bus}};

}  // namespace

std::span<const Kind> vehicle_kinds() { return kinds; }

}  // namespace qm::shooter::props
