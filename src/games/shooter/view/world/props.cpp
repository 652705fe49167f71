#include "games/shooter/view/world/props.hpp"

#include <utility>

#include "games/shooter/view/world/highland_props.hpp"

namespace qm::shooter::props {
namespace {

// In the order of Stuff.
constexpr std::array patterns{Pattern::plaster, Pattern::planks, Pattern::brick, Pattern::tin,
                              Pattern::straw,   Pattern::grass,  Pattern::dirt,  Pattern::concrete,
                              Pattern::tiles,   Pattern::none,   Pattern::leaves};
static_assert(patterns.size() == std::to_underlying(Stuff::leaves) + 1);

}  // namespace

Pattern pattern_of(Stuff stuff) { return patterns[static_cast<int>(stuff)]; }

const Kind* find_kind(std::string_view name) {
  for (const auto table : {plant_kinds, building_kinds, sign_kinds, fair_kinds, farm_kinds, home_kinds,
                           vehicle_kinds, scrap_kinds, landmark_kinds, town_kinds, range_kinds, works_kinds,
                           highland_kinds, campus_kinds, bar_kinds, grill_kinds, spooky_kinds}) {
    const auto found = std::ranges::find(table(), name, &Kind::name);
    if (found != table().end()) return &*found;
  }
  return nullptr;
}

void build(MeshKit& kit, const Prop& prop) {
  const Kind* kind = find_kind(prop.kind);
  if (kind == nullptr) return;
  const Transform frame = at(prop.at).turned(prop.yaw);
  const auto placed = kit.placed(kind->sizing == Sizing::scaled     ? frame.scaled(prop.size)
                                 : kind->sizing == Sizing::measured ? frame
                                                                    : Transform{});
  Look look{rgb(prop.colour), pattern_of(prop.stuff), prop.size, frame,
            gfx::Scatter(std::lround(dot(prop.at, {7919, 613, 104729})))};
  kind->build(kit, look);
}

void stand(MeshKit& kit, Vec3 foot, Vec3 size, const Finish& finish, float bevel) {
  kit.box(foot + up(size.y / 2), size, finish, bevel);
}

void beam(MeshKit& kit, Vec3 from, Vec3 to, Vec2 section, const Finish& finish) {
  const auto along = kit.placed(gfx::facing(mix(from, to, 0.5f), to - from));
  kit.box({}, {section.x, section.y, distance(from, to)}, finish);
}

void legs(MeshKit& kit, Vec2 spread, float height, float width, const Finish& finish) {
  for (const float x : both_sides) {
    for (const float z : both_sides)
      stand(kit, {x * spread.x / 2, 0, z * spread.y / 2}, {width, height, width}, finish);
  }
}

void cloth(MeshKit& kit, std::initializer_list<Vec3> corners, const Finish& finish) {
  kit.face(corners, finish);
  kit.face(std::vector(std::rbegin(corners), std::rend(corners)), finish);
}

void panel(MeshKit& kit, Vec3 centre, Vec2 size, const Finish& finish) {
  const Vec3 across{size.x / 2, 0, 0};
  const Vec3 upward = up(size.y / 2);
  kit.face({centre + across - upward, centre - across - upward, centre - across + upward,
            centre + across + upward},
           finish);
}

void disc(MeshKit& kit, Vec3 centre, Vec2 radii, const Finish& finish) {
  const int sides = (fine(kit) ? 10 : 6) * (radii.x > 0.3f ? 2 : 1);
  std::vector<Vec3> rim;
  for (int side = 0; side < sides; ++side) {
    const Vec2 spoke = gfx::direction(full_turn * side / sides) * radii;
    rim.push_back(centre + Vec3{-spoke.x, spoke.y, 0});
  }
  kit.face(rim, finish);
}

void band(MeshKit& kit, float radius, float bottom, float top, const Finish& finish) {
  kit.lathe({{radius, bottom}, {radius, top}}, finish);
}

void wheel(MeshKit& kit, Vec3 centre, float radius, float width, Colour hub) {
  const auto on_axle = kit.placed(at(centre).rolled(pi / 2));
  const float half = width / 2;
  if (fine(kit)) {
    kit.lathe({{radius * 0.55f, -half},
               {radius * 0.88f, -half},
               {radius, -half * 0.5f},
               {radius, half * 0.5f},
               {radius * 0.88f, half},
               {radius * 0.55f, half}},
              rubber);
  } else {
    kit.cylinder(up(-half), up(half), radius, rubber);
  }
  kit.cylinder(up(-half - 0.015f), up(half + 0.015f), radius * 0.58f, glossy(hub));
}

void cartwheel(MeshKit& kit, float radius, Colour colour) {
  kit.torus({}, {0, 0, 1}, radius, 0.065f, {colour});
  kit.cylinder({0, 0, -0.09f}, {0, 0, 0.09f}, 0.12f, iron);
  for (int spoke = 0; spoke < 4; ++spoke) {
    const auto turned = kit.placed(Transform{}.rolled(pi * spoke / 4));
    kit.box({}, {2 * radius, 0.06f, 0.05f}, pale_wood);
  }
}

void little_roof(MeshKit& kit, Vec3 eaves, Vec3 size, const Finish& covering) {
  const auto placed = kit.placed(at(eaves));
  kit.slab({{-size.z / 2, 0}, {size.z / 2, 0}, {size.z / 2, 0.1f}, {0, size.y}, {-size.z / 2, 0.1f}}, size.x,
           covering);
}

void canopy(MeshKit& kit, Vec3 size, Colour colour) {
  const int stripes = 2 * std::lround(size.x / 0.8f) + 1;
  const float width = size.x / stripes;
  for (int stripe = 0; stripe < stripes; ++stripe) {
    const Finish finish{stripe % 2 == 0 ? colour : whitewash.colour, Pattern::none, 0, 0.15f};
    const Vec3 back{width * stripe - size.x / 2, 0, 0};
    const Vec3 front = back + Vec3{0, -size.y, -size.z};
    const Vec3 across{width, 0, 0};
    cloth(kit, {back, back + across, front + across, front}, finish);
    cloth(kit,
          {front, front + across, front + across - up(0.13f), front + across / 2 - up(0.24f),
           front - up(0.13f)},
          finish);
  }
}

}  // namespace qm::shooter::props
