// A university at midday: the gate to the west, two blocks with a square between, and the car park behind.

#include "games/shooter/maps/buildings.hpp"
#include "games/shooter/maps/campus_fixtures.hpp"
#include "games/shooter/maps/layouts.hpp"
#include "games/shooter/maps/site_work.hpp"
#include "games/shooter/maps/works_fixtures.hpp"

namespace qm::shooter {
namespace {

using namespace fixtures;

constexpr Area field{-64, -40, 64, 40};
// Block 01. Block 02 is its mirror image, furnished differently.
constexpr Area block{-26, -32, 22, -14};
constexpr float upstairs = 3.6f;
constexpr float roof = 7.2f;

constexpr Tint magenta = 0xD8308C;
constexpr Tint lime = 0x9CD034;
constexpr Tint slate = 0x38405C;
constexpr Tint ipe = 0xFFD428;
constexpr Tint sky = 0x48A0DC;
constexpr Material white{Stuff::concrete, 0xF2F4F4};
constexpr Material dark{Stuff::paint, slate};
constexpr Material paving{Stuff::tiles, 0xD0D4DC};
constexpr Material asphalt{Stuff::concrete, 0x6C7488};
constexpr Material line{Stuff::paint, 0xF4F4F0};
constexpr Material decking{Stuff::planks, 0xD4AC78};

struct Faculty {
  Tint accent = 0;
  Tint floors = 0;
  std::string_view number;
  std::string_view sign;
};
constexpr std::array faculties{Faculty{magenta, 0xC4DCE8, "block_one", "sign_flask"},
                               Faculty{lime, 0xE4DCC4, "block_two", "sign_espresso"}};

// Proud of the lawn, which would show through it from far away.
void pave(Plan& plan, Area area, Material material) { plan.trim(area.between(0, 0.035f), material); }

void glaze(Plan& plan, Vec3 foot, float yaw, float width, float height) {
  plan.prop({"campus_glazing", foot, yaw, {width, height, 1}, sky});
}

void ipes(Plan& plan, Spots spots) { put_each(plan, tree, 0, north, spots, ipe, 1.15f); }

void block_storey(Plan& plan, const Faculty& faculty, float level) {
  constexpr WallStyle outer{white, {}, 0x8894B0};
  const WallStyle partition{{Stuff::paint, faculty.accent}};
  const bool ground = level == 0;
  const float top = level + upstairs;
  const auto pane = [](float at) { return window(at, 3); };
  const Openings end{pane(-28), door(-20, 2.4f)};
  storey(plan, block, level, top, outer,
         {{pane(-22), pane(-14), ground ? door(3, 2.4f) : pane(3), pane(10), pane(18)},
          end,
          {pane(-22), pane(-14), ground ? door(-2, 5, 2.9f) : window(-9, 1.2f), pane(10),
           ground ? pane(18) : door(18, 3)},
          end});
  for (const float x : {-10.f, 6.f}) {
    wall(plan, {x, -31.7f}, {x, -14.3f}, level, top - Plan::slab_thickness, partition,
         {door(-27, 2.2f), door(-17, 2.2f)});
    plan.prop("wall_chart", {x + (x < 0 ? -0.2f : 0.2f), level + 1.9f, -22}, x < 0 ? west : east,
              faculty.accent, 1.3f);
    plan.prop(faculty.sign, {x + (x < 0 ? 0.15f : -0.15f), level + 1.8f, -22}, x < 0 ? east : west, slate,
              1.1f);
  }
  // Glass fills the wall between the open windows, inside and out.
  for (const Vec2 run : {Vec2{-18, 5}, Vec2{14, 5}, Vec2{-24.6f, 2.2f}, Vec2{20.6f, 2.2f}, Vec2{-11.4f, 2.2f},
                         Vec2{7.4f, 2.2f}}) {
    for (const float z : {-32.f, -14.3f}) glaze(plan, {run.x, level + 0.5f, z}, north, run.y, 2.4f);
    for (const float z : {-31.7f, -14.f}) glaze(plan, {run.x, level + 0.5f, z}, south, run.y, 2.4f);
  }
  glaze(plan, {-26, level + 0.5f, -23.9f}, west, 5, 2.4f);
  glaze(plan, {22, level + 0.5f, -23.9f}, east, 5, 2.4f);
  for (const float x : {-22.f, -14.f, 3.f, 10.f, 18.f}) {
    for (const float z : {-27.f, -18.f}) plan.prop("light_panel", {x, top - Plan::slab_thickness, z});
  }
  plan.prop("light_panel", {-8, top - Plan::slab_thickness, -18});
  for (const Area ledge : {Area{-26.4f, -32.5f, 22.4f, -32}, Area{-26.4f, -14, 22.4f, -13.5f}})
    plan.trim(ledge.between(top - 0.4f, top - 0.05f), ground ? white : partition.outside);
}

void block_shell(Plan& plan, const Faculty& faculty) {
  constexpr Area roof_stairs{-6, -21.6f, 0, -19.2f};
  const Material accent{Stuff::paint, faculty.accent};
  const Material floors{Stuff::concrete, faculty.floors};
  block_storey(plan, faculty, 0);
  block_storey(plan, faculty, upstairs);
  pave(plan, block, floors);
  for (const Area room : {Area{-25.7f, -31.7f, -10, -14.3f}, Area{6, -31.7f, 21.7f, -14.3f}})
    plan.paint(room, upstairs, {Stuff::plaster, 0x8898C0});
  for (const Vec2 column : {Vec2{-18, -28.4f}, Vec2{-18, -15.9f}, Vec2{14, -26}, Vec2{10, -20.6f}})
    post(plan, column, 0, roof - Plan::slab_thickness, accent, 0.6f);
  floor_round(plan, block.grown(-0.3f), {-6, -31.7f, 0, -23}, upstairs, white);
  floor_round(plan, block.grown(-0.3f), roof_stairs, roof, {Stuff::concrete, 0xD0D8E0});
  plan.stairs({-6, -31.55f, 0, -29.2f}, 0, upstairs, Slope::east, white, decking);
  plan.stairs(roof_stairs, upstairs, roof, Slope::west, white, decking);
  guard_rail(plan, upstairs, {{-6.1f, -31.6f}, {-6.1f, -22.9f}, {0.1f, -22.9f}, {0.1f, -29}}, slate);
  guard_rail(plan, roof, {{-5.8f, -21.7f}, {0.1f, -21.7f}, {0.1f, -19.1f}, {-5.8f, -19.1f}}, slate);
  storey(plan, block, roof, roof + 1, {white}, {});
  put_each(plan, roof_fan, roof, north, {{-20, -26}, {-13, -19}, {5, -26}, {16, -20}});
  for (const float x : {-15.f, 9.f})
    plan.ramp({x, -29, x + 6, -26.4f}, roof, roof + 1.2f, Slope::north, {Stuff::tiles, 0x3458A8});
  plan.paint({-24, -23, -16, -16}, roof, {Stuff::grass, 0x7CC050});

  plan.box({-8, -14, 4, -13.3f}, 3.2f, 10.4f, accent, Stops::everything);
  plan.prop(faculty.number, {-2, 4.7f, -13.3f}, south, 0xFFFFFF, 4.2f);
  plan.box({-26.5f, -17.8f, -26, -13.4f}, 0, 10.4f, accent, Stops::everything);
  plan.prop(faculty.number, {-26.5f, 7.2f, -15.6f}, west, 0xFFFFFF, 2.3f);
  plan.box({22, -17.8f, 22.5f, -13.4f}, 0, 10.4f, accent, Stops::everything);
  plan.prop(faculty.number, {22.5f, 7.2f, -15.6f}, east, 0xFFFFFF, 2.3f);
  for (const float x : {-7.2f, 3.2f}) plan.prop(faculty.sign, {x, 1.8f, -14}, south, slate, 0.85f);
  // A flight outside each end.
  for (const float x : {-29.f, 22.f}) {
    const float outer = x < 0 ? x + 0.1f : x + 2.9f;
    plan.floor({x, -22, x + 3, -17.8f}, upstairs, white);
    plan.stairs({x + 0.1f, -28, x + 2.9f, -22}, 0, upstairs, Slope::south, accent, white);
    guard_rail(plan, upstairs, {{outer, -21.9f}, {outer, -17.9f}}, slate);
    post(plan, {outer, -18}, 0, upstairs - Plan::slab_thickness, dark, 0.2f);
  }
  put_each(plan, sofa, 0, north, {{-3, -24.5f}}, faculty.accent);
  plan.put(computer_desk, {-2, 0, -20}, north, faculty.accent);
  put_each(plan, pot_plant, 0, north, {{-9.2f, -15}, {5.2f, -15}, {-9.2f, -31}}, 0xF2F4F4, 1.3f);
  plan.pickup(PickupKind::cup, {-13.8f, 0, -29.5f});
  plan.pickup(PickupKind::health, {-3, 0, -27});
  plan.spawn({-8, 0, -22}, {-4, -14});
  plan.spawn({-23, upstairs, -20}, {0, -17});
}

void laboratories(Plan& plan) {
  put_each(plan, lab_bench, 0, north, {{-21, -28}, {-15, -24.5f}, {-21, -23.5f}, {-16, -19.5f}});
  put_each(plan, shelves, 0, south, {{-18.9f, -31.3f}, {-17, -31.3f}}, 0xE0E4EC);
  put_each(plan, robot_arm, 0, west, {{11, -23}, {17, -26}, {15.5f, -18}});
  put_each(plan, workbench, 0, south, {{14, -31.1f}}, magenta);
  put_each(plan, server_rack, upstairs, north, {{10.5f, -24}, {12.5f, -24}, {17, -27}, {19, -27}, {13, -19}});
  put_each(plan, computer_desk, upstairs, south, {{-21, -27}, {-15, -28.5f}, {-15, -23}, {-15, -19}},
           magenta);
}

void auditorium_and_cafe(Plan& plan) {
  plan.box({-13.4f, -25.4f, -10.15f, -18.6f}, 0, 0.4f, decking);
  pave(plan, {-25.7f, -31.7f, -10.15f, -14.3f}, {Stuff::plaster, 0x5C6890});
  for (const float x : {-16.5f, -19.5f, -22.5f})
    put_each(plan, lecture_seats, 0, east, {{x, -25}, {x, -18.6f}});
  pave(plan, {6.15f, -31.7f, 21.7f, -14.3f}, decking);
  plan.box({11, -29, 17, -28}, 0, 1.05f, {Stuff::planks, lime});
  plan.trim({{10.9f, 1, -29.1f}, {17.1f, 1.1f, -27.9f}}, dark);
  put_each(plan, fridge, 0, south, {{12.2f, -31.2f}}, magenta);
  put_each(plan, shelves, 0, south, {{14.6f, -31.3f}});
  put_each(plan, table, 0, north, {{11, -23.5f}, {17, -24}, {14, -18.5f}}, lime);
  put_each(plan, bench, 0, south, {{11, -24.5f}, {17, -25}, {14, -19.5f}}, magenta);
  hang_lamps(plan, 3.3f, {{11, -23.5f}, {17, -24}, {14, -18.5f}}, magenta, 0.8f);
  put_each(plan, shelves, upstairs, south, {{-20.9f, -25}, {-19, -25}, {-15, -21}, {-18, -31.3f}});
  put_each(plan, sofa, upstairs, north, {{-14, -15}, {13, -19}}, magenta);
  put_each(plan, computer_desk, upstairs, south, {{11, -24}, {17, -26}});
}

void half_of_square(Plan& plan, const Faculty& faculty) {
  plan.floor({16, -14, 20, 0}, upstairs, decking);
  for (const float x : {16.f, 19.8f}) {
    plan.box({x, -13.4f, x + 0.2f, 0}, upstairs - 0.4f, upstairs + 1, white);
    plan.trim({{x - 0.04f, upstairs + 0.1f, -13.4f}, {x + 0.24f, upstairs + 0.5f, 0}},
              {Stuff::paint, faculty.accent});
  }
  post(plan, {18, -6}, 0, upstairs - Plan::slab_thickness, dark, 0.9f);
  put_each(plan, campus_planter, 0, north, {{-16, -9}, {9, -8.5f}, {-36, -12}, {35, -10}});
  put_each(plan, campus_planter, 0, east, {{-24, -3.5f}, {26, -5}, {-42, -4}});
  put_each(plan, bench, 0, south, {{-16, -7.9f}, {9, -7.4f}}, faculty.accent);
  plan.put(campus_totem, {-10, 0, -5.5f}, east, faculty.accent);
  pave(plan, {-21.4f, -8.2f, -18.4f, -5}, {Stuff::grass, 0x7CC050});
  ipes(plan, {{-19.9f, -6.6f}, {30, -12.5f}, {-44, -16}});
  plan.spawn({12, 0, -11.5f}, {0, 0});
  plan.spawn({-33, 0, -16}, {-20, 0});
}

// The lane behind the block, and the garden with a bomb site at its end.
void garden(Plan& plan, const Faculty& faculty) {
  put_each(plan, campus_planter, 0, east, {{-18, -37.8f}, {8, -37.8f}, {28.6f, -33}}, ipe);
  put_each(plan, roof_fan, 0, north, {{-6, -33.4f}, {14, -33.4f}});
  put_each(plan, campus_planter, 0, north, {{37, -22}, {35, -37.5f}});
  plan.put(campus_totem, {41, 0, -30}, east, faculty.accent);
  plan.put(stall, {41.6f, 0, -16}, west, faculty.accent);
  pave(plan, {29.5f, -36, 40.5f, -24}, decking);
  ipes(plan, {{30, -20}});
  put_each(plan, campus_totem, 0, east, {{-28, -38}, {24, -38}}, sky);
  plan.pickup(PickupKind::ammo, {-2, 0, -37});
  plan.spawn({19, 0, -36}, {0, -36});
  plan.spawn({35, 0, -16}, {20, -16});
  plan.spawn({-32, 0, -35}, {0, -36});
}

void half_of_car_park(Plan& plan, const Faculty& faculty, int side) {
  constexpr std::array<Tint, 5> paints{0xE85C50, 0xF4F4F0, 0x48A0DC, ipe, 0x8868C8};
  const WallStyle style{white, {}, faculty.accent, 0, dark, 0.5f, Stops::everything};
  wall(plan, {44, -40}, {44, -4}, 0, 3.2f, style, {door(-37.6f, 2.4f)});
  for (const float z : {-9.f, -21.f, -33.f})
    post(plan, {44, z}, 0, 3.5f, {Stuff::paint, faculty.accent}, 0.8f);
  plan.put(campus_turnstile, {44, 0, -1.25f}, east);
  plan.put(campus_turnstile, {44, 0, -3.7f}, east);
  plan.floor({41.5f, -5, 46.5f, 0}, 3.8f, {Stuff::paint, faculty.accent});
  post(plan, {44, -4.3f}, 0, 3.5f, dark, 0.6f);
  for (int bay = 0; bay < 9; ++bay) {
    const float z = -8.f - bay * 3;
    for (const float x : {47.5f, 60.f}) {
      pave(plan, {x - 2.5f, z - 1.56f, x + 2.5f, z - 1.44f}, line);
      if ((bay + side + (x > 50 ? 2 : 0)) % 4 == 1)
        plan.put(car, {x, 0, z}, east, paints[(bay + side * 2) % paints.size()]);
    }
  }
  plan.put(campus_planter, {53.8f, 0, -21}, east);
  plan.put(campus_planter, {54.5f, 0, -5.5f});
  plan.put(campus_totem, {53.8f, 0, -34}, north, sky);
  plan.put(lamp_post, {53.8f, 0, -12}, east, slate);
  plan.pickup(PickupKind::health, {53.8f, 0, -27});
  plan.spawn({56, 0, -15.5f}, {44, 0});
}

void half_of_gate(Plan& plan, const Faculty& faculty) {
  const WallStyle style{white, {}, faculty.accent, 0, dark, 0.5f, Stops::everything};
  wall(plan, {-51, -40}, {-51, -12}, 0, 3.2f, style, {door(-30, 3)});
  plan.box({-52, -13, -50, -12}, 0, 6, {Stuff::paint, faculty.accent}, Stops::everything);
  plan.box({-53.4f, -13.6f, -48.6f, 0}, 6, 6.8f, white, Stops::everything);
  plan.prop(faculty.sign, {-50.75f, 1.9f, -20}, east, slate, 0.9f);
  plan.put(car, {-61.6f, 0, -19}, north, faculty.accent);
  put_each(plan, campus_planter, 0, east, {{-53, -22}, {-61, -33}});
  for (int stripe = 0; stripe < 5; ++stripe)
    pave(plan, {stripe * 1.6f - 62.4f, -11, stripe * 1.6f - 61.6f, -7}, line);
  plan.spawn({-57, 0, -26}, {-51, -30});
}

void forecourt(Plan& plan) {
  plan.box({-53, -6, -49, 6}, 0, 6, white, Stops::everything);
  glaze(plan, {-53, 0.8f, 0}, west, 10, 2);
  glaze(plan, {-49, 0.8f, 0}, east, 10, 2);
  plan.prop("sign_pig", {-53, 4.4f, 0}, west, magenta, 1.3f);
  plan.prop("sign_pig", {-49, 4.4f, 0}, east, magenta, 1.3f);
  // A games court to the north, and a pergola to the south.
  pave(plan, {-46.8f, -28.1f, -35.2f, -27.9f}, line);
  for (const float z : {-35.8f, -27.9f})
    pave(plan, {-46.8f, z, -35.2f, z + 7.7f}, {Stuff::plaster, z < -30 ? 0xD868A8U : 0x58A8DCU});
  put_each(plan, campus_totem, 0, north, {{-41, -36.6f}, {-41, -19.4f}}, lime);
  put_each(plan, lecture_seats, 0, west, {{-34.4f, -28}}, lime);
  put_each(plan, lecture_seats, 0, east, {{-47.6f, -28}}, lime);
  pave(plan, {-46, 22, -35, 34}, decking);
  for (const float x : {-45.6f, -35.4f}) {
    for (const float z : {22.4f, 33.6f}) post(plan, {x, z}, 0, 3.4f, white, 0.5f);
    plan.box({x - 0.2f, 21.6f, x + 0.2f, 34.4f}, 3.4f, 3.7f, white);
  }
  for (int slat = 0; slat < 11; ++slat)
    plan.trim({{-46.4f, 3.7f, 22.4f + slat * 1.1f}, {-34.6f, 3.9f, 22.6f + slat * 1.1f}},
              {Stuff::paint, magenta});
  put_each(plan, table, 0, east, {{-43, 26}, {-38, 30.5f}}, magenta);
  plan.put(stall, {-42, 0, 37}, north, lime);
  plan.put(orbit_fountain, {-2, 0, 0});
  put_each(plan, campus_planter, 0, east, {{11.5f, 0}, {-39, 19.4f}}, ipe);

  plan.pickup(PickupKind::ammo, {18, upstairs, 0});
  // Kiosks break the line down the square.
  for (const float x : {-33.f, 33.f}) {
    plan.box({x - 2, -3, x + 2, 3}, 0, 3, white, Stops::everything);
    plan.box({x - 2.8f, -3.6f, x + 2.8f, 3.6f}, 3, 3.3f, {Stuff::paint, x < 0 ? lime : magenta});
    for (const float side : {-1.f, 1.f}) {
      glaze(plan, {x + side * 2, 0.9f, 0}, side * east, 5, 1.7f);
      plan.prop("wall_chart", {x, 1.8f, side * 3.05f}, side < 0 ? north : south, magenta);
    }
  }
  plan.pickup(PickupKind::ammo, {-40.5f, 0, 28});
}

void grounds(Plan& plan) {
  pave(plan, {-51, -14, 44, 14}, paving);
  for (const Area road : {Area{-64, -160, -54.5f, 160}, Area{44, -40, 64, 40}}) pave(plan, road, asphalt);
  plan.twice(Symmetry::north_south, [&](int side) {
    for (const Area walk : {Area{-54.5f, -40, -51, 0}, Area{-32, -35.5f, 29.5f, -14}, Area{32, -24, 35, -14}})
      pave(plan, walk, paving);
    pave(plan, {-48, -1.4f, 41, -0.6f}, {Stuff::paint, faculties[side].accent});
    pave(plan, {-4.5f, -14, 0.5f, -4}, {Stuff::tiles, faculties[side].accent});
  });
  pave(plan, {-9, -7, 5, 7}, {Stuff::tiles, 0x8C98B4});
}

void city(Plan& plan) {
  const Area edge = field.grown(0.2f);
  boundary_wall(plan, field, 1.1f, white, dark);
  for (const float z : {edge.north, edge.south})
    plan.span("campus_paling", {edge.west, 0.9f, z}, {edge.east, 0.9f, z}, slate);
  for (const float x : {edge.west, edge.east})
    plan.span("campus_paling", {x, 0.9f, edge.north}, {x, 0.9f, edge.south}, slate);
  plan.surround("tree", 4, 20, 26, {ipe, ipe, 0xF078B8, 0x58AC48}, 1.5f);
  plan.surround("city_tower", 45, 100, 16, {0xF2F4F4, 0xE4E8F4, 0xF4E8DC});
  plan.surround("hill", 170, 220, 10, {0x5CA880}, 2.2f);
  plan.scatter("flowers", field, 260, {ipe, 0xFFFFFF, 0xF078B8});
}

}  // namespace

Map lay_out_campus() {
  Plan plan("campus", field, 16, {Stuff::grass, 0x74BC50});
  grounds(plan);
  plan.twice(Symmetry::north_south, [&](int side) {
    const Faculty& faculty = faculties[side];
    block_shell(plan, faculty);
    (side == 0 ? laboratories : auditorium_and_cafe)(plan);
    half_of_square(plan, faculty);
    garden(plan, faculty);
    half_of_car_park(plan, faculty, side);
    half_of_gate(plan, faculty);
  });
  forecourt(plan);
  city(plan);
  plan.site({35, 0, -31});
  plan.site({34.5f, 0, 30});
  plan.attack_base({-61, 0, 0}, east);
  plan.defence_base({62.5f, 0, 0}, west);

  plan.viewpoint("overview", {-44, 17, 12}, {0, 1, -8});
  plan.viewpoint("square", {8, 0, 4.6f}, {-3, 4.4f, -7});
  plan.viewpoint("laboratory", {-23.6f, 0, -19}, {-12, 1.3f, -26});
  plan.viewpoint("auditorium", {-24, 0, 21.8f}, {-10, 1.6f, 22});
  plan.viewpoint("turnstiles", {51, 0, 2.6f}, {30, 3, -4});
  plan.viewpoint("garden", {38, 0, 26}, {18, 4, 12});
  return plan.finish();
}

}  // namespace qm::shooter
