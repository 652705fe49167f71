// The parts that finish a building, and the ground round it.

#include "games/shooter/view/world/props.hpp"

namespace qm::shooter::props {
namespace {

// Steps straddle the ramp that is really walked on.
void treads(MeshKit& kit, Look& look) {
  const int steps = std::max<int>(2, std::lround(look.size.y / 0.25f));
  const Vec2 step{look.size.z / steps, look.size.y / steps};
  std::vector<Vec2> outline{{-look.size.z / 2 - step.x * 0.1f, -0.02f}};
  for (int i = 0; i < steps; ++i) {
    const Vec2 nose{-look.size.z / 2 + step.x * (i - 0.1f),
                    i + 1 == steps ? look.size.y + 0.01f : step.y * (i + 0.93f)};
    outline.push_back(nose);
    outline.push_back({i + 1 == steps ? look.size.z / 2 - 0.02f : nose.x + step.x, nose.y});
    if (fine(kit))
      kit.box({0, nose.y - 0.015f, -nose.x - 0.03f}, {look.size.x + 0.1f, 0.05f, 0.12f},
              {palette::light(look.colour, 0.3f)});
  }
  outline.push_back({look.size.z / 2 - 0.02f, look.size.y - 0.3f});
  outline.push_back({-look.size.z / 2 + 0.3f * step.x / step.y, -0.02f});
  kit.slab(outline, look.size.x + 0.06f, {look.colour, Pattern::plaster});
}

void roof(MeshKit& kit, Look& look) {
  constexpr float overhang = 0.35f;
  constexpr float thickness = 0.1f;
  const float run = length(Vec2{look.size.z, look.size.y});
  const float width = look.size.x + 2 * overhang;
  const Transform pitch = at({0, 0, look.size.z / 2}).pitched(std::atan2(look.size.y, look.size.z));
  {
    const auto on_pitch = kit.placed(pitch);
    const Vec3 middle{0, 0, (overhang - run) / 2};
    kit.box(middle, {width, thickness, run + overhang}, {look.colour, look.pattern});
    for (const float side : both_sides)
      kit.box(middle + Vec3{side * width / 2, -0.04f, 0}, {0.1f, 0.26f, run + overhang + 0.02f}, whitewash);
    kit.box({0, -0.03f, overhang}, {width, 0.2f, 0.08f}, whitewash);
  }
  const Vec3 ridge = pitch.point({0, 0, -run});
  kit.cylinder(ridge - Vec3{width / 2 + 0.08f, 0, 0}, ridge + Vec3{width / 2 + 0.08f, 0, 0}, 0.14f,
               darker(look.colour));
}

// Calls `stand_one` at even steps from end to end.
void along(const Look& look, float spacing, const auto& stand_one) {
  const int gaps = std::max<int>(1, std::lround(look.size.z / spacing));
  for (int i = 0; i <= gaps; ++i) stand_one(look.far_end() * (static_cast<float>(i) / gaps));
}

void railing(MeshKit& kit, Look& look) {
  const Finish paint{look.colour};
  beam(kit, up(0.95f), look.far_end() + up(0.95f), {0.13f, 0.08f}, paint);
  beam(kit, up(fine(kit) ? 0.16f : 0.5f), look.far_end() + up(fine(kit) ? 0.16f : 0.5f), {0.07f, 0.07f},
       paint);
  along(look, 2.2f, [&](Vec3 foot) { stand(kit, foot, {0.15f, 1.08f, 0.15f}, paint); });
  if (fine(kit))
    along(look, 0.44f, [&](Vec3 foot) { stand(kit, foot + up(0.16f), {0.05f, 0.78f, 0.05f}, paint); });
}

void pipe_rail(MeshKit& kit, Look& look) {
  const Finish paint = glossy(look.colour);
  for (const float height : {0.5f, 0.96f})
    kit.cylinder(up(height), look.far_end() + up(height), 0.045f, paint);
  along(look, 1.5f, [&](Vec3 foot) { stand(kit, foot - up(0.04f), {0.08f, 1.02f, 0.08f}, paint); });
}

void fence(MeshKit& kit, Look& look) {
  const Finish paint{look.colour};
  for (const float height : {0.4f, 0.85f, 1.3f})
    beam(kit, up(height), look.far_end() + up(height), {0.07f, 0.2f}, paint);
  along(look, 2.4f,
        [&](Vec3 foot) { stand(kit, foot, {0.22f, look.luck.between(1.55f, 1.68f), 0.22f}, paint); });
}

// Wire on tall posts, under a row of pennants. It is only ever seen from the front.
void netting(MeshKit& kit, Look& look) {
  constexpr Finish wire{rgb(0x93A4AC)};
  constexpr float gauge = 0.018f;
  const float mesh = fine(kit) ? 0.36f : 0.5f;
  const float width = look.size.x;
  const float height = look.size.y;
  const auto across = [&](float spacing, const auto& place) {
    const int gaps = std::max<int>(1, std::lround(width / spacing));
    for (int i = 0; i <= gaps; ++i) place(width * i / gaps - width / 2, i, i == 0 || i == gaps);
  };
  across(6.5f,
         [&](float x, int, bool) { stand(kit, {x, 0, 0}, {0.14f, height + 0.2f, 0.14f}, {look.colour}); });
  across(mesh, [&](float x, int i, bool at_end) {
    if (at_end) return;
    panel(kit, {x, height / 2, 0}, {gauge, height}, wire);
    if (!fine(kit) || i % 2 == 0) return;
    const Vec3 hung{x, height, -0.02f};
    kit.face({hung - Vec3{0.22f, 0, 0}, hung + Vec3{0.22f, 0, 0}, hung - up(0.45f)},
             {party_colours[i / 2 % party_colours.size()], Pattern::none, 0, 0.4f});
  });
  for (int row = 1; row * mesh < height; ++row) panel(kit, up(height - row * mesh), {width, gauge}, wire);
  panel(kit, {0, height, -0.04f}, {width, 0.09f}, {look.colour});
}

void brace(MeshKit& kit, Look& look) { beam(kit, {}, look.far_end(), {0.12f, 0.2f}, {look.colour}); }

// Open, on either side of a window, with curtains on the far side of the wall.
void shutters(MeshKit& kit, Look& look) {
  constexpr float width = 0.5f;
  for (const float side : both_sides) {
    const Vec3 middle{side * (look.size.x + width) / 2, look.size.y / 2, -0.02f};
    kit.box(middle, {width, look.size.y, 0.06f}, {look.colour});
    kit.box({side * (look.size.x / 2 + 0.1f), look.size.y / 2 + 0.04f, look.size.z + 0.07f},
            {0.42f, look.size.y + 0.4f, 0.14f}, {palette::light(look.colour, 0.35f), Pattern::tin});
    for (int slat = -3; slat <= 3 && fine(kit); ++slat)
      panel(kit, middle + Vec3{0, slat * look.size.y / 8.5f, -0.036f}, {width - 0.16f, 0.06f},
            darker(look.colour, 0.35f));
  }
}

void barn_door(MeshKit& kit, Look& look) {
  const float half = look.size.x / 2 - 0.08f;
  const float top = look.size.y - 0.08f;
  stand(kit, {0, 0.06f, -0.05f}, {look.size.x - 0.04f, look.size.y - 0.1f, 0.1f},
        {palette::shade(look.colour, 0.12f), Pattern::tin});
  for (const float side : both_sides) {
    stand(kit, {side * half, 0, -0.07f}, {0.16f, look.size.y, 0.14f}, whitewash);
    beam(kit, {side * half, 0.1f, -0.1f}, {-side * half, top, -0.1f}, {0.05f, 0.14f}, whitewash);
  }
  for (const float height : {0.1f, top}) kit.box({0, height, -0.07f}, {2 * half, 0.16f, 0.13f}, whitewash);
}

// Hangs from a ceiling.
void lamp(MeshKit& kit, Look& look) {
  stand(kit, up(-0.4f), {0.03f, 0.4f, 0.03f}, iron);
  kit.cone(up(-0.62f), up(-0.36f), 0.36f, 0.07f, glossy(look.colour));
  kit.ball(up(-0.65f), 0.14f, bulb);
}

void wall_lamp(MeshKit& kit, Look& /*look*/) {
  kit.box({0, 0.3f, -0.18f}, {0.05f, 0.05f, 0.4f}, iron);
  kit.cone({0, 0.14f, -0.36f}, {0, 0.32f, -0.36f}, 0.2f, 0.03f, iron);
  kit.cone({0, -0.16f, -0.36f}, {0, 0.15f, -0.36f}, 0.08f, 0.14f, bulb);
}

void chimney_pot(MeshKit& kit, Look& /*look*/) {
  stand(kit, up(-0.1f), {1.2f, 0.2f, 1.2f}, whitewash);
  kit.cone({}, up(0.6f), 0.28f, 0.22f, {rgb(0x8C5044)});
}

void weathercock(MeshKit& kit, Look& /*look*/) {
  stand(kit, {}, {0.06f, 0.9f, 0.06f}, iron);
  kit.box(up(0.5f), {0.04f, 0.05f, 1.1f}, iron);
  kit.slab({{0, 0.85f},
            {0.3f, 1.05f},
            {0.34f, 1.35f},
            {0.5f, 1.4f},
            {0.3f, 1.6f},
            {0.16f, 1.5f},
            {0.08f, 1.22f},
            {-0.12f, 1.2f},
            {-0.3f, 1.55f},
            {-0.52f, 1.4f},
            {-0.34f, 1}},
           0.05f, glossy(palette::corn));
}

// It lies under any paint, and over the ground.
void trail(MeshKit& kit, Look& look) {
  constexpr float height = 0.004f;
  const Finish finish{look.colour, look.pattern};
  const Transform laid = look.frame.moved(up(height));
  const int steps = std::max<int>(1, std::lround(look.size.z / (fine(kit) ? 0.7f : 2)));
  std::vector<Vec3> rim;
  const auto ragged = [&](Vec3 spine, Vec3 outward) {
    rim.push_back(laid.point(spine + outward * (look.size.x / 2 * look.luck.between(0.88f, 1.08f))));
  };
  for (const float end : {0.f, 1.f}) {
    const float side = end == 0 ? 1 : -1;
    for (int i = 0; i < steps; ++i)
      ragged(look.far_end() * std::abs(end - static_cast<float>(i) / steps), {side, 0, 0});
    for (int i = 0; i < 6; ++i) ragged(look.far_end() * (1 - end), around(-i / 12.f, side));
  }
  rim.insert(rim.begin(), laid.point(look.far_end() / 2));
  rim.push_back(rim[1]);
  kit.face(rim, finish);
}

constexpr std::array kinds{
    Kind{"treads", treads, Sizing::measured},
    Kind{"roof", roof, Sizing::measured},
    Kind{"railing", railing, Sizing::measured},
    Kind{"pipe_rail", pipe_rail, Sizing::measured},
    Kind{"fence", fence, Sizing::measured},
    Kind{"netting", netting, Sizing::measured},
    Kind{"brace", brace, Sizing::measured},
    Kind{"shutters", shutters, Sizing::measured},
    Kind{"barn_door", barn_door, Sizing::measured},
    Kind{"awning", [](MeshKit& kit, Look& look) { canopy(kit, look.size, look.colour); }, Sizing::measured},
    Kind{"trail", trail, Sizing::unplaced},
    Kind{"lamp", lamp},
    Kind{"wall_lamp", wall_lamp},
    Kind{"chimney_pot", chimney_pot},
    Kind{"weathercock", weathercock},
};

}  // namespace

std::span<const Kind> building_kinds() { return kinds; }

}  // namespace qm::shooter::props
