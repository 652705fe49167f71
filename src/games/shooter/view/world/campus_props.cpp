// A university's furniture, indoors and out.

#include "games/shooter/view/world/props.hpp"

namespace qm::shooter::props {
namespace {

constexpr Finish white{rgb(0xF6F8FA)};
constexpr Finish lime{rgb(0xA4D83C)};
constexpr Finish slate{rgb(0x38405C)};
constexpr Finish screen{rgb(0x78DCF8), Pattern::none, 0, 0.7f};

Finish glowing(Colour colour) { return {colour, Pattern::none, 0, 0.6f}; }

void front_and_back(MeshKit& kit, const auto& draw) {
  for (const float turn : {0.f, pi}) {
    const auto turned = kit.placed(Transform{}.turned(turn));
    draw();
  }
}

void computer_desk(MeshKit& kit, Look& look) {
  stand(kit, {}, {2.3f, 0.82f, 0.9f}, {look.colour});
  stand(kit, up(0.82f), {2.4f, 0.08f, 1}, white);
  for (const float side : both_sides) {
    panel(kit, {side * 0.56f, 0.38f, -0.46f}, {0.8f, 0.7f}, darker(look.colour, 0.45f));
    stand(kit, {side * 0.56f, 0.9f, 0.2f}, {0.76f, 0.54f, 0.06f}, slate);
    panel(kit, {side * 0.56f, 1.2f, 0.16f}, {0.68f, 0.4f}, screen);
    if (fine(kit)) stand(kit, {side * 0.56f, 0.9f, -0.2f}, {0.56f, 0.03f, 0.2f}, slate);
  }
}

void lab_bench(MeshKit& kit, Look& look) {
  stand(kit, {}, {3.5f, 0.9f, 1.1f}, white);
  stand(kit, up(0.9f), {3.6f, 0.1f, 1.2f}, slate);
  front_and_back(kit, [&] {
    for (int i = -1; i <= 1; ++i) panel(kit, {i * 1.1f, 0.48f, -0.56f}, {1, 0.66f}, {look.colour});
  });
  for (int i = -2; i <= 2; i += fine(kit) ? 1 : 2) {
    const auto placed = kit.placed(at({i * 0.66f, 1, look.luck.between(-0.3f, 0.3f)}));
    kit.lathe({{0.17f, 0}, {0.05f, 0.28f}, {0.05f, 0.42f}, {0, 0.42f}},
              glowing(party_colours[look.luck.below(5)]));
  }
}

void server_rack(MeshKit& kit, Look& look) {
  stand(kit, {}, {2, 2.2f, 0.9f}, glossy(look.colour), 0.05f);
  front_and_back(kit, [&] {
    for (int unit = 0; unit < 10; ++unit) {
      const Vec3 middle{unit % 2 * 0.94f - 0.47f, 0.35f + static_cast<float>(unit >> 1) * 0.38f, -0.46f};
      panel(kit, middle, {0.82f, 0.28f}, {palette::light(look.colour, 0.2f)});
      if (fine(kit))
        panel(kit, middle + Vec3{look.luck.between(-0.2f, 0.2f), 0, -0.01f}, {0.3f, 0.07f},
              unit % 3 == 0 ? screen : glowing(lime.colour));
    }
  });
}

void robot_arm(MeshKit& kit, Look& look) {
  const Vec3 elbow{0, 2.3f, 0.45f};
  const Vec3 wrist{0, 2.1f, -0.55f};
  stand(kit, {}, {1.6f, 1, 1.6f}, slate, 0.06f);
  kit.cone(up(1), up(1.3f), 0.5f, 0.3f, white);
  kit.cylinder(up(1.2f), elbow, 0.15f, glossy(look.colour));
  kit.cylinder(elbow, wrist, 0.12f, glossy(look.colour));
  kit.ball(elbow, 0.23f, white);
  for (const float side : both_sides)
    beam(kit, wrist, wrist + Vec3{side * 0.16f, -0.4f, -0.1f}, {0.06f, 0.1f}, chrome);
}

void lecture_seats(MeshKit& kit, Look& look) {
  stand(kit, {}, {3.9f, 0.36f, 0.7f}, slate);
  for (int seat = -2; seat <= 2; ++seat) {
    stand(kit, {seat * 0.8f, 0.36f, -0.1f}, {0.72f, 0.16f, 0.6f}, {look.colour});
    stand(kit, {seat * 0.8f, 0.3f, 0.3f}, {0.76f, 0.72f, 0.2f}, {look.colour}, 0.05f);
  }
}

void planter(MeshKit& kit, Look& look) {
  stand(kit, {}, {4, 0.85f, 1.4f}, {white.colour, Pattern::plaster});
  stand(kit, up(0.7f), {3.84f, 0.52f, 1.24f}, {rgb(0x4CA848), Pattern::leaves}, 0.05f);
  const auto coarse = kit.coarser(0.4f);
  for (int i = -2; i <= 2 && fine(kit); ++i)
    kit.ellipsoid({i * 0.72f, 1.15f, look.luck.between(-0.25f, 0.25f)}, {0.42f, 0.24f, 0.38f},
                  {i % 2 == 0 ? look.colour : lime.colour, Pattern::leaves});
}

void turnstile(MeshKit& kit, Look& look) {
  stand(kit, {}, {0.5f, 1.04f, 1.8f}, glossy(look.colour), 0.06f);
  stand(kit, up(1.04f), {0.44f, 0.06f, 1.7f}, slate);
  front_and_back(kit, [&] { disc(kit, {0, 0.78f, -0.91f}, {0.13f, 0.13f}, glowing(lime.colour)); });
  for (int arm = 0; arm < 3; ++arm) {
    const Vec2 spoke = gfx::direction(arm * full_turn / 3) * 0.45f;
    kit.cylinder({0.25f, 0.7f, 0}, {0.6f, 0.7f + spoke.y, spoke.x}, 0.035f, chrome);
  }
}

// A plan of the campus, on both faces.
void totem(MeshKit& kit, Look& look) {
  stand(kit, {}, {1.6f, 3, 0.5f}, {look.colour}, 0.05f);
  front_and_back(kit, [&] {
    panel(kit, {0, 1.9f, -0.26f}, {1.3f, 1.6f}, white);
    panel(kit, {0, 2.35f, -0.27f}, {0.9f, 0.3f}, {rgb(0xD8308C)});
    panel(kit, {0, 1.45f, -0.27f}, {0.9f, 0.3f}, lime);
    disc(kit, {0, 1.9f, -0.27f}, {0.14f, 0.14f}, screen);
  });
}

void orbit_fountain(MeshKit& kit, Look& look) {
  stand(kit, {}, {7.6f, 0.36f, 7.6f}, water);
  for (int side = 0; side < 4; ++side) {
    const auto turned = kit.placed(Transform{}.turned(side * pi / 2));
    stand(kit, {0, 0, 3.75f}, {8, 0.42f, 0.5f}, white);
    kit.tube({{0, 2.2f, 1.3f}, {0, 2.1f, 2.2f}, {0, 0.3f, 3}}, 0.07f, 0.14f, glowing(rgb(0xD0F0FC)));
  }
  stand(kit, {}, {2.6f, 2.6f, 2.6f}, {slate.colour, Pattern::tiles}, 0.08f);
  kit.cone(up(2.6f), up(5), 0.5f, 0.1f, chrome);
  kit.ball(up(5.6f), 0.9f, glossy(palette::corn));
  const std::array colours{look.colour, lime.colour, white.colour};
  for (int ring = 0; ring < 3; ++ring)
    kit.torus(up(5.6f), normalised(around(ring / 3.f, 1) + up(0.7f)), 2.9f - ring * 0.35f, 0.16f,
              glossy(colours[ring]));
}

// Panes that mirror the sky, laid on a wall.
void glazing(MeshKit& kit, Look& look) {
  const int panes = std::max<int>(1, std::lround(look.size.x / 1.4f));
  const float width = look.size.x / panes;
  const float middle = look.size.y / 2;
  panel(kit, {0, middle, -0.03f}, {look.size.x, look.size.y}, slate);
  for (int pane = 0; pane < panes; ++pane) {
    const float x = (pane + 0.5f) * width - look.size.x / 2;
    panel(kit, {x, middle, -0.045f}, {width - 0.1f, look.size.y - 0.12f},
          {palette::light(look.colour, look.luck.between(0, 0.25f)), Pattern::none, 1, 0.25f});
    if (fine(kit) && pane % 2 == 0)
      kit.face({{x + 0.4f, middle - 0.5f, -0.06f},
                {x + 0.22f, middle - 0.5f, -0.06f},
                {x - 0.4f, middle + 0.5f, -0.06f},
                {x - 0.22f, middle + 0.5f, -0.06f}},
               glowing(rgb(0xD0ECFC)));
  }
}

void paling(MeshKit& kit, Look& look) {
  constexpr float height = 4.4f;
  const int bars = std::lround(look.size.z / (fine(kit) ? 0.4f : 0.7f));
  for (int bar = 0; bar <= bars; ++bar) {
    const Vec3 foot = look.far_end() * (static_cast<float>(bar) / bars);
    const Vec3 half{0, 0, 0.035f};
    cloth(kit, {foot - half, foot + half, foot + up(height + 0.4f)}, {look.colour});
  }
  for (const float rail : {1.6f, height - 0.6f})
    beam(kit, up(rail), look.far_end() + up(rail), {0.08f, 0.1f}, {look.colour});
}

// A nought and another digit, a metre high, standing out from a wall.
void block_number(MeshKit& kit, Look& look, std::initializer_list<Vec2> second) {
  const auto write = [&](float left, std::initializer_list<Vec2> stroke) {
    const auto point = [&](Vec2 at) { return Vec3{-left - at.x, at.y, -0.02f}; };
    for (const Vec2* from = stroke.begin(); from + 1 < stroke.end(); ++from)
      kit.capsule(point(*from), point(from[1]), 0.085f, {look.colour, Pattern::none, 0, 0.3f});
  };
  const auto flattened = kit.placed(Transform{}.scaled({1, 1, 0.4f}));
  const auto coarse = kit.coarser(0.5f);
  write(-0.66f, {{0.14f, 0},
                 {0.36f, 0},
                 {0.5f, 0.16f},
                 {0.5f, 0.84f},
                 {0.36f, 1},
                 {0.14f, 1},
                 {0, 0.84f},
                 {0, 0.16f},
                 {0.14f, 0}});
  write(0.16f, second);
}

void block_one(MeshKit& kit, Look& look) {
  block_number(kit, look, {{0.05f, 0.78f}, {0.32f, 1}, {0.32f, 0}});
}

void block_two(MeshKit& kit, Look& look) {
  block_number(kit, look,
               {{0, 0.84f}, {0.14f, 1}, {0.36f, 1}, {0.5f, 0.84f}, {0.48f, 0.62f}, {0, 0}, {0.5f, 0}});
}

// A lecture's slide: a chart that only goes up.
void wall_chart(MeshKit& kit, Look& look) {
  kit.box({}, {3.2f, 1.8f, 0.08f}, slate);
  panel(kit, {0, 0, -0.05f}, {3, 1.6f}, glowing(white.colour));
  for (int bar = 1; bar <= 4; ++bar)
    panel(kit, {1.6f - bar * 0.4f, bar * 0.15f - 0.65f, -0.06f}, {0.28f, bar * 0.3f}, glowing(look.colour));
  disc(kit, {-0.85f, 0.1f, -0.06f}, {0.42f, 0.42f}, glowing(palette::lake));
}

void light_panel(MeshKit& kit, Look& /*look*/) {
  stand(kit, up(-0.1f), {2.4f, 0.08f, 0.5f}, {rgb(0xF4FAFF), Pattern::none, 0, 1});
}

void city_tower(MeshKit& kit, Look& look) {
  const int floors = 5 + look.luck.below(9);
  stand(kit, {}, {13.6f, floors * 3.4f, 11.6f}, {rgb(0x5C9CD0), Pattern::none, 1});
  for (int floor = 1; floor <= floors; ++floor)
    stand(kit, up(floor * 3.4f - 1.1f), {14, 1.3f, 12}, {look.colour});
  stand(kit, {}, {4, floors * 3.4f + 3, 12.6f}, {palette::shade(look.colour, 0.08f)});
}

constexpr std::array kinds{
    Kind{"computer_desk", computer_desk},
    Kind{"lab_bench", lab_bench},
    Kind{"server_rack", server_rack},
    Kind{"robot_arm", robot_arm},
    Kind{"lecture_seats", lecture_seats},
    Kind{"campus_planter", planter},
    Kind{"campus_turnstile", turnstile},
    Kind{"campus_totem", totem},
    Kind{"orbit_fountain", orbit_fountain},
    Kind{"campus_glazing", glazing, Sizing::measured},
    Kind{"campus_paling", paling, Sizing::measured},
    Kind{"block_one", block_one},
    Kind{"block_two", block_two},
    Kind{"wall_chart", wall_chart},
    Kind{"light_panel", light_panel},
    Kind{"city_tower", city_tower},
};

}  // namespace

std::span<const Kind> campus_kinds() { return kinds; }

}  // namespace qm::shooter::props
