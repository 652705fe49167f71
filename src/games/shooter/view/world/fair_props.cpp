// What a street puts out for the June fair.

#include "games/shooter/view/world/props.hpp"

namespace qm::shooter::props {
namespace {

Vec3 on_line(const Look& look, float share) {
  const float sag = std::min(0.75f, look.size.z * 0.05f);
  return look.far_end() * share - up(4 * sag * share * (1 - share));
}

// Strings a line, and calls `hang` with each stretch of it and a colour.
void string_up(MeshKit& kit, Look& look, float spacing, const auto& hang) {
  constexpr int lengths = 6;
  for (int i = 0; i < lengths; ++i) {
    const Vec3 from = on_line(look, static_cast<float>(i) / lengths);
    const Vec3 to = on_line(look, (i + 1.f) / lengths);
    cloth(kit, {from, to, to + Vec3{0.012f, 0.022f, 0}, from + Vec3{0.012f, 0.022f, 0}}, iron);
  }
  const int count = std::max<int>(1, look.size.z / spacing);
  const int first = look.luck.below(party_colours.size());
  for (int i = 0; i < count; ++i)
    hang(on_line(look, (i + 0.12f) / count), on_line(look, (i + 0.88f) / count),
         party_colours[(first + i) % party_colours.size()]);
}

void bunting(MeshKit& kit, Look& look) {
  string_up(kit, look, 0.56f, [&](Vec3 from, Vec3 to, Colour colour) {
    const Finish paper{colour, Pattern::none, 0, 0.55f};
    const Vec3 drop{look.luck.between(-0.12f, 0.12f), -0.52f, 0};
    if (fine(kit)) cloth(kit, {from, to, to + drop}, paper);
    cloth(kit, {from, to, fine(kit) ? from + drop : mix(from, to, 0.5f) + drop}, paper);
  });
}

void bulbs(MeshKit& kit, Look& look) {
  string_up(kit, look, 1, [&](Vec3 from, Vec3 to, Colour colour) {
    const Vec3 middle = mix(from, to, 0.5f) - up(0.09f);
    const Finish shining{mix(colour, bulb.colour, 0.6f), Pattern::none, 0, 1};
    if (fine(kit)) {
      kit.ball(middle, 0.09f, shining);
    } else {
      kit.box(middle, {0.13f, 0.15f, 0.13f}, shining);
    }
  });
}

void lanterns(MeshKit& kit, Look& look) {
  string_up(kit, look, 1.9f, [&](Vec3 from, Vec3 to, Colour colour) {
    const auto hung = kit.placed(at(mix(from, to, 0.5f)));
    kit.lathe({{0, -0.8f}, {0.3f, -0.42f}}, {colour, Pattern::none, 0, 0.9f});
    kit.lathe({{0.3f, -0.42f}, {0.3f, -0.32f}}, bulb);
    kit.lathe({{0.3f, -0.32f}, {0, 0}}, {colour, Pattern::none, 0, 0.7f});
  });
}

void washing(MeshKit& kit, Look& look) {
  constexpr float height = 2.1f;
  for (const Vec3 foot : {Vec3{}, look.far_end()}) stand(kit, foot, {0.07f, height + 0.1f, 0.07f}, iron);
  const auto raised = kit.placed(at(up(height)));
  string_up(kit, look, 0.95f, [&](Vec3 from, Vec3 to, Colour colour) {
    const Vec3 drop{0.08f, look.luck.between(-0.95f, -0.55f), 0};
    cloth(kit, {from, to, to + drop, from + drop}, {palette::light(colour)});
  });
}

void stall(MeshKit& kit, Look& look) {
  stand(kit, {}, {2.9f, 0.95f, 1.7f}, {look.colour, Pattern::planks});
  stand(kit, up(0.95f), {3.05f, 0.1f, 1.85f}, whitewash);
  legs(kit, {2.8f, 1.6f}, 2.7f, 0.09f, pale_wood);
  for (const float yaw : {0.f, pi}) {
    const auto side = kit.placed(at(up(3.02f)).turned(yaw));
    canopy(kit, {3.3f, 0.36f, 1.15f}, look.colour);
  }
  kit.ball(up(2.6f), 0.12f, bulb);
  for (int tray = -1; tray <= 1 && fine(kit); ++tray) {
    stand(kit, {tray * 0.9f, 1.05f, 0}, {0.7f, 0.08f, 0.9f}, pale_wood);
    for (int i = 0; i < 3; ++i)
      kit.ball(Vec3{tray * 0.9f, 1.2f, 0} + around(i / 3.f, 0.2f), 0.12f,
               glossy(party_colours[(tray + 3) % 4]));
  }
}

void bonfire(MeshKit& kit, Look& look) {
  constexpr int courses = 6;
  for (int course = 0; course < courses; ++course) {
    const auto laid = kit.placed(at(up(0.16f + course * 0.28f)).turned(course * pi / 2));
    const float reach = 1 - course * 0.04f;
    for (const float side : both_sides)
      kit.cylinder({-reach, 0, side * (reach - 0.25f)}, {reach, 0, side * (reach - 0.25f)}, 0.17f,
                   {palette::shade(look.colour, course * 0.07f), Pattern::grain});
  }
  stand(kit, {}, {1.3f, 1.5f, 1.3f}, {rgb(0xF06028), Pattern::leaves, 0, 0.7f});
  for (int i = 0; i < 4; ++i) kit.ball(around(i / 4.f, 0.35f) + up(1.5f), 0.08f, bulb);
}

void lamp_post(MeshKit& kit, Look& look) {
  const Finish paint = glossy(look.colour);
  kit.cone({}, up(7.5f), 0.13f, 0.08f, paint);
  kit.cone({}, up(0.9f), 0.19f, 0.14f, paint);
  kit.tube({{0, 4.2f, 0}, {0, 4.8f, -0.4f}, {0, 4.8f, -1}}, 0.05f, 0.04f, paint);
  const auto hung = kit.placed(at({0, 4.75f, -1}));
  kit.cone(up(-0.2f), up(0.08f), 0.34f, 0.06f, paint);
  kit.ball(up(-0.26f), 0.18f, bulb);
}

constexpr std::array kinds{
    Kind{"bunting", bunting, Sizing::measured},
    Kind{"bulbs", bulbs, Sizing::measured},
    Kind{"lanterns", lanterns, Sizing::measured},
    Kind{"washing", washing, Sizing::measured},
    Kind{"stall", stall},
    Kind{"bonfire", bonfire},
    Kind{"lamp_post", lamp_post},
};

}  // namespace

std::span<const Kind> fair_kinds() { return kinds; }

}  // namespace qm::shooter::props
