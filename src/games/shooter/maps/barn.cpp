// A grain mill after rain: one great shed, with a yard on each side of it.

#include "games/shooter/maps/buildings.hpp"
#include "games/shooter/maps/campus_fixtures.hpp"
#include "games/shooter/maps/layouts.hpp"
#include "games/shooter/maps/site_work.hpp"
#include "games/shooter/maps/works_fixtures.hpp"

namespace qm::shooter {
namespace {

using namespace fixtures;

constexpr Area field{-38, -36, 38, 36};
constexpr Area shed{-20, -15, 14, 11};
constexpr float mezzanine = 3.6f;
constexpr float under_mezzanine = mezzanine - Plan::slab_thickness;
constexpr float roof = 8;
constexpr float under_roof = roof - Plan::slab_thickness;

constexpr Tint teal = 0x2A9A9C;
constexpr Tint yellow = 0xF4C430;
constexpr Tint navy = 0x34506C;
constexpr Tint orange = 0xE0603C;
constexpr Tint cream = 0xECF0E8;
constexpr Material cladding{Stuff::tin, teal};
constexpr Material pale_tin{Stuff::tin, 0xCCDCDC};
constexpr Material steel{Stuff::paint, navy};
constexpr Material deck{Stuff::tiles, 0x90A4B4};
constexpr Material concrete{Stuff::concrete, 0xB4BCC0};
constexpr Material asphalt{Stuff::concrete, 0x68748C};
constexpr Material safety{Stuff::paint, yellow};

void steel_stairs(Plan& plan, Area area, float bottom, float top, Slope climbs) {
  plan.stairs(area, bottom, top, climbs, {Stuff::tin, 0x6C8CA4}, safety);
}

void shed_walls(Plan& plan) {
  const auto bay = [](float at) { return door(at, 4.6f, 3); };
  storey(plan, shed, 0, mezzanine, {{Stuff::brick, 0xC8D0D0}, pale_tin, yellow, 0, steel},
         {{door(-15), window(-9, 2.4f), window(2, 2.4f), door(8)},
          {bay(1)},
          {bay(-12), window(-3, 3), bay(7)},
          {bay(-2)}});
  storey(plan, shed, mezzanine, roof, {cladding, pale_tin, navy},
         {{window(-15, 3), window(-9, 3), window(2, 3), window(8, 3)},
          {door(-6.8f, 2.2f), window(3, 3)},
          {window(-15, 3), window(-9, 3), window(10, 3)},
          {window(-11, 3), door(3, 2.2f)}});
  plan.paint(shed.grown(-0.3f), 0, {Stuff::concrete, 0x9CBCB4});
  for (const float x : {-18.f, -6.f, 0.f, 12.5f}) {
    for (const float z : {-15.1f, 11.1f}) post(plan, {x, z}, 0, roof, steel, 0.4f);
  }
  for (const float x : {-12.f, 7.f}) {
    plan.prop({"chevrons", {x, 3.4f, 11.08f}, south, {5, 0.4f, 1}, yellow});
    plan.prop("wall_lamp", {x - 3, 2.7f, 11}, south);
  }
  plan.prop("sign_wheat", {-3, 5.9f, 11}, south, navy, 1.7f);
  plan.prop("sign_wheat", {-3, 5.9f, -15}, north, navy, 1.7f);
  plan.prop("sign_wheat", {-20, 5.9f, -4}, west, navy, 1.7f);
  plan.prop("sign_spanner", {14, 5.9f, -1.6f}, east, orange, 1.2f);
  plan.floor({-23, 1.4f, -20, 4.6f}, mezzanine, deck);
  steel_stairs(plan, {-22.8f, 4.6f, -20.2f, 10.6f}, 0, mezzanine, Slope::north);
  guard_rail(plan, mezzanine, {{-20.1f, 1.5f}, {-22.9f, 1.5f}, {-22.9f, 4.5f}}, yellow);
  post(plan, {-22.8f, 1.6f}, 0, under_mezzanine, steel);
}

void mill_floor(Plan& plan) {
  floor_round(plan, shed.grown(-0.3f), {-16, -5.5f, 10, 6}, mezzanine, deck);
  plan.floor({-4.3f, -5.5f, -1.7f, 6}, mezzanine, deck);
  steel_stairs(plan, {-16, 3.6f, -10, 6}, 0, mezzanine, Slope::west);
  steel_stairs(plan, {4, -5.5f, 10, -3.1f}, 0, mezzanine, Slope::east);
  guard_rail(plan, mezzanine,
             {{-16.1f, 3.4f}, {-16.1f, -5.6f}, {-4.2f, -5.6f}, {-4.2f, 6.1f}, {-15.8f, 6.1f}}, yellow);
  guard_rail(plan, mezzanine, {{10.1f, -2.9f}, {10.1f, 6.1f}, {-1.8f, 6.1f}, {-1.8f, -5.6f}, {9.8f, -5.6f}},
             yellow);
  for (const float x : {-16.3f, -6.f, 0.f, 10.3f}) {
    for (const float z : {-5.9f, 6.4f}) post(plan, {x, z}, 0, under_mezzanine, safety, 0.36f);
  }
  for (const float x : {-14.f, -7.f, 1.f, 8.f})
    plan.span("mill_truss", {x, 7.6f, -8.3f}, {x, 7.6f, 8}, yellow);
  put_each(plan, mill_hopper, 0, north, {{-8.5f, -2.4f}, {2.5f, 2.8f}});
  plan.put(mill_conveyor, {-4.4f, 0, -2.4f}, east);
  plan.put(mill_conveyor, {-1.6f, 0, 2.8f}, east);
  put_each(plan, roller_mill, 0, north, {{-5.6f, 9.9f}, {0.6f, 9.9f}, {-3, -7.6f}});
  put_each(plan, sacks, 0, east, {{-19.2f, 8}, {13.2f, 8}, {13.2f, -5}, {-14, -1}});
  put_each(plan, pallets, 0, north, {{8.5f, 2.6f}});
  put_each(plan, crate, mezzanine, north, {{-19, 10}, {13, 10}, {-19, -3}});
  plan.put(sacks, {-12, mezzanine, 6.8f});
  hang_lamps(plan, under_mezzanine, {{-18, 2}, {12, -2}, {-9, 8.5f}, {4, 8.5f}, {-11, -7}, {5, -7}}, teal,
             0.8f);
  hang_lamps(plan, under_roof, {{-17.6f, 0}, {12, 0}, {-10, 8}}, yellow, 1.6f);
  plan.pickup(PickupKind::ammo, {-3, mezzanine, 0});
  plan.pickup(PickupKind::health, {-8.5f, 0, -11.6f});
  plan.spawn({-17.6f, 0, 8}, {-17.6f, 0});
}

void offices(Plan& plan) {
  constexpr WallStyle partition{{Stuff::plaster, cream}, {}, teal, 0, {Stuff::paint, teal}};
  for (const float level : {0.f, mezzanine}) {
    const float ceiling = level == 0 ? under_mezzanine : under_roof;
    wall(plan, {-19.7f, -8.6f}, {13.7f, -8.6f}, level, ceiling, partition,
         {door(-17.6f), window(-11, 4), window(4, 4), door(11.6f)});
    wall(plan, {-3, -14.7f}, {-3, -8.75f}, level, ceiling, partition, {door(-11.6f)});
    plan.paint({-19.7f, -14.7f, 13.7f, -8.7f}, level, {Stuff::planks, 0xC8A878});
    put_each(plan, computer_desk, level, south, {{-11.8f, -14}, {5, -14}}, navy);
    put_each(plan, computer_desk, level, north, {{-6, -9.4f}}, orange);
    plan.put(shelves, {-5.6f, level, -14.4f}, south, 0x8C9CAC);
    plan.put(sofa, {-0.4f, level, -9.3f}, north, orange);
    plan.put(fridge, {13.1f, level, -14.2f}, south);
    plan.prop("wall_chart", {-0.9f, level + 1.9f, -14.64f}, south, teal, 0.7f);
    plan.prop("clock", {-6, level + 2.3f, -8.42f}, south, orange);
    hang_lamps(plan, ceiling, {{-11, -11.6f}, {5, -11.6f}}, yellow);
  }

  plan.spawn({2, 0, -11.6f}, {12, -11});
  plan.spawn({-15, mezzanine, -11.6f}, {0, -11.6f});
}

void rooftop(Plan& plan) {
  constexpr Material felt{Stuff::concrete, 0x8898A8};
  constexpr WallStyle hut{{Stuff::tin, yellow}, pale_tin, navy};
  constexpr Area stair_head{-3, 6, 11, 11};
  constexpr Area motor_room{-20, -15, -11, -8};
  constexpr float top = roof + 3;
  floor_round(plan, {-19.7f, -14.7f, 13.7f, 7}, {-12, -4, 6, 3}, roof, felt);
  floor_round(plan, {-19.7f, 7, 13.7f, 10.7f}, {-1, 8.3f, 6.5f, 10.7f}, roof, felt);
  steel_stairs(plan, {-1, 8.4f, 6.5f, 10.7f}, mezzanine, roof, Slope::east);
  guard_rail(plan, roof, {{-12.1f, -4.1f}, {6.1f, -4.1f}, {6.1f, 3.1f}, {-12.1f, 3.1f}, {-12.1f, -4.1f}},
             yellow);
  guard_rail(plan, roof, {{-1.1f, 10.6f}, {-1.1f, 8.2f}, {6.2f, 8.2f}}, yellow);
  guard_rail(plan, roof, {{-19.8f, -7.8f}, {-19.8f, 10.8f}, {-3.2f, 10.8f}}, yellow);
  storey(plan, stair_head, roof, top, hut, {{door(8.6f)}, {window(8.5f)}, {window(8.6f)}, {door(7.3f)}});
  storey(plan, motor_room, roof, top, hut,
         {{window(-15.5f, 3)}, {door(-11.5f)}, {door(-15)}, {window(-11.5f)}});
  for (const Area room : {stair_head, motor_room})
    gable_roof(plan, room, top, top + 1.6f, Ridge::east_west, {Stuff::tin, navy}, hut.outside);
  plan.put(generator, {-18.3f, roof, -13.9f}, east, teal);
  hang_lamps(plan, top, {{-15, -11.5f}, {4, 8}}, teal);
  for (const float x : {-8.f, -2.f, 4.f})
    plan.pitch({x, -15, x + 5, -11}, roof, roof + 2, Slope::west, pale_tin, cladding);
  put_each(plan, roof_fan, roof, north, {{-16, -2}, {-15, 7}, {-8, 7}, {10, 0}, {-3, -7}});
  plan.pickup(PickupKind::ammo, {-15, roof, -11.5f});
}

// Bridges join it to the mezzanine and to the roof.
void container_tower(Plan& plan) {
  constexpr float dock = mezzanine - container_height;
  constexpr float lookout = mezzanine + container_height;
  plan.box({21.8f, -16.2f, 30.2f, -3.8f}, 0, dock, concrete, Stops::everything);
  container(plan, {22, -16, 25.95f, -8.5f}, dock, orange);
  container(plan, {26.05f, -16, 30, -8.5f}, dock, navy);
  container(plan, {22, -8.4f, 30, -4}, dock, yellow);
  container(plan, {22, -16, 30, -13.2f}, mezzanine, teal);
  container(plan, {22.1f, -13.1f, 27.3f, -10.2f}, mezzanine, cream);
  container(plan, {22.1f, -13.1f, 27.3f, -10.2f}, lookout, orange);
  steel_stairs(plan, {18.6f, -15.9f, 22, -13.3f}, lookout, roof, Slope::west);
  plan.floor({14, -15.9f, 18.6f, -11}, roof, deck);
  plan.span("mill_truss", {14, 7.6f, -14.6f}, {22, 6.3f, -14.6f}, navy);
  guard_rail(plan, lookout, {{22.2f, -15.9f}, {29.9f, -15.9f}, {29.9f, -13.4f}}, yellow);
  guard_rail(plan, roof, {{14.1f, -15.8f}, {18.5f, -15.8f}}, yellow);
  guard_rail(plan, roof, {{18.5f, -13.1f}, {18.5f, -11.1f}, {14.1f, -11.1f}}, yellow);
  steel_stairs(plan, {27.5f, -13.2f, 29.9f, -8.4f}, mezzanine, lookout, Slope::north);
  steel_stairs(plan, {23, -3.8f, 25.6f, 2.2f}, 0, mezzanine, Slope::north);
  plan.floor({23, -4, 25.6f, -3.8f}, mezzanine, deck);
  plan.floor({14, -8.2f, 22, -5.4f}, mezzanine, deck);
  for (const float z : {-8.05f, -5.55f}) {
    guard_rail(plan, mezzanine, {{14.2f, z}, {22, z}}, yellow);
    plan.span("mill_truss", {14, 3.3f, z}, {22, 3.3f, z}, navy);
  }
  guard_rail(plan, mezzanine, {{25.8f, -4.1f}, {29.9f, -4.1f}, {29.9f, -8.2f}}, yellow);
  plan.pickup(PickupKind::cup, {25, lookout, -14.5f});
}

void silo_yard(Plan& plan) {
  put_each(plan, grain_silo, 0, north, {{-29, -27}, {-19, -27}, {-9, -30}});
  plan.span("mill_gallery", {-15.5f, 11.6f, -13}, {-19, 15.6f, -27}, yellow);
  plan.span("mill_gallery", {-29, 16.4f, -27}, {-19, 16.4f, -27}, yellow);
  plan.span("mill_gallery", {-19, 16.4f, -27}, {-9, 16.4f, -30}, yellow);
  plan.put(mill_hopper, {-1.5f, 0, -22}, north, orange);
  plan.put(mill_conveyor, {-5.6f, 0, -22}, east);
  plan.put(grain_lorry, {8, 0, -33.5f}, east, teal);
  put_each(plan, pallets, 0, north,
           {{10, -19.5f},
            {-14, -19},
            {-24, -33.5f},
            {-35.5f, -33},
            {-36.5f, -22},
            {-36.8f, 23},
            {-37, 29.6f},
            {37, 24.5f}});
  // Attackers hold the defence's door from behind this.
  container(plan, {12.4f, -29, 15.2f, -23.5f}, 0, yellow);
  put_each(plan, crate, 0, north, {{11.7f, -29.8f}, {1, -29.5f}, {4.5f, -20}, {17.5f, -17}});
  put_each(plan, drum, 0, north, {{-24, -21}, {18, -33}}, yellow);
  plan.pickup(PickupKind::cup, {-18, 0, -21});
  spawn_each(plan, {0, -18}, {{-35, -17}, {-2, -33}, {19, -21.5f}});
}

// The defence's base, which has two doors.
void boiler_yard(Plan& plan) {
  constexpr WallStyle brick{{Stuff::brick, 0xB07060}, {}, cream, 0, concrete, 0.4f, Stops::everything};
  wall(plan, {22, -36}, {22, -21}, 0, 3.4f, brick, {door(-31.5f, 2.6f)});
  wall(plan, {22.2f, -21.2f}, {38, -21.2f}, 0, 3.4f, brick, {door(34, 2.6f)});
  plan.paint({22.2f, -36, 38, -21.4f}, 0, {Stuff::tiles, 0xB09488});
  plan.put(fuel_tank, {26.5f, 0, -23.2f}, east);
  plan.box({35, -36, 38, -33}, 0, 12, brick.outside, Stops::everything);
  plan.prop("chimney_pot", {36.5f, 12, -34.5f}, north, cream, 2.7f);
  plan.put(generator, {30, 0, -35}, east, orange);
  plan.prop("sign_spanner", {21.8f, 2, -25}, west, navy);
  plan.pickup(PickupKind::ammo, {27, 0, -28});
  plan.spawn({34, 0, -26}, {22, -31});
}

void loading_yard(Plan& plan) {
  constexpr Area store{14, 21, 30, 31};
  constexpr WallStyle style{{Stuff::tin, navy}, pale_tin, yellow, 0, concrete};
  storey(plan, store, 0, 4.2f, style, {{window(18, 2.4f), door(26, 3, 3)}, {door(27)}, {}, {door(26, 3, 3)}});
  gable_roof(plan, store, 4.2f, 6.6f, Ridge::east_west, pale_tin, style.outside);
  plan.paint(store.grown(-0.3f), 0, {Stuff::planks, 0xC8A878});
  plan.prop("sign_corn", {14, 5, 26}, west, teal, 0.85f);
  hang_lamps(plan, 4.2f, {{18, 26}, {26, 26}}, yellow);
  for (const float height : {0.f, 0.98f})
    put_each(plan, sacks, height, north, {{17, 30.1f}, {21.5f, 30.1f}, {22, 25}});
  plan.put(roller_mill, {28.4f, 0, 22.2f});
  container(plan, {18, 8, 20.8f, 15}, 0, teal, true);
  container(plan, {32, -3, 34.8f, 3}, 0, orange);
  put_each(plan, crate, 0, north, {{24, 14.6f}, {33.5f, 12}, {34, -12}, {17.5f, -1}, {27, 3.5f}});
  put_each(plan, pallets, 0, east, {{31, 16}, {34, 30}, {22, 34}});
  plan.pickup(PickupKind::health, {19, 0, 27});
  plan.pickup(PickupKind::ammo, {36, 0, 6});
  spawn_each(plan, {26, 8}, {{34.5f, 22}, {35.5f, -16}});
  plan.spawn({25, 0, 28}, {26, 20});
}

void gatehouse(Plan& plan) {
  constexpr Area walls{-27, 21, -19, 29};
  constexpr float top = 3.3f;
  storey(plan, walls, 0, top,
         {{Stuff::plaster, cream}, {Stuff::plaster, 0xC8E4DC}, teal, 0, {Stuff::paint, teal}},
         {{window(-23, 4)}, {door(23.4f)}, {door(-21.5f)}, {window(23.6f, 2.6f)}});
  plan.floor(walls.grown(0.4f), top + 0.3f, safety);
  plan.paint(walls, top + 0.3f, deck);
  steel_stairs(plan, {-18.6f, 26.4f, -12.6f, 29}, 0, top + 0.3f, Slope::west);
  plan.box({-27, 21, -21, 21.3f}, top + 0.3f, top + 1.4f, cladding);
  plan.put(roof_fan, {-25, top + 0.3f, 27});
  plan.put(computer_desk, {-24, 0, 22}, south, teal);
  plan.put(shelves, {-25, 0, 28.4f});
  plan.prop("sign_pig", {-27, 1.9f, 27}, west, teal, 0.8f);
  hang_lamps(plan, top, {{-23, 25}}, teal);
  // The barrier is up.
  post(plan, {-28.2f, 21.5f}, 0, 1.3f, safety, 0.6f);
  plan.span("brace", {-28.2f, 1.2f, 21.5f}, {-31, 6, 21.5f}, orange);
  for (const float x : {-37.5f, -28.f}) post(plan, {x, 35.7f}, 0, 6.4f, steel, 0.6f);
  plan.span("mill_truss", {-37.5f, 6.3f, 35.7f}, {-28, 6.3f, 35.7f}, yellow);
  plan.prop("sign_wheat", {-32.7f, 6, 35.5f}, north, teal, 1.3f);
  plan.pickup(PickupKind::ammo, {-23, 0, 25.5f});
  spawn_each(plan, {-31, 10}, {{-33, 27}});
}

void lorry_park(Plan& plan) {
  plan.put(grain_lorry, {-6, 0, 17.5f}, east);
  plan.put(grain_lorry, {-33.5f, 0, 8}, north, navy);
  plan.put(mill_hopper, {5, 0, 22});
  plan.put(mill_conveyor, {5, 0, 26.1f});
  plan.span("mill_gallery", {5, 6.8f, 22}, {3, 11.4f, 10}, yellow);
  container(plan, {-8, 24, -5.2f, 31}, 0, navy);
  put_each(plan, crate, 0, north, {{-4.5f, 25}, {-17, 15}, {11.5f, 16.5f}, {-27, 13}, {-24, -8}});
  put_each(plan, spool, 0, north, {{-14, 21}, {-25, -15}, {10, 32}});
  put_each(plan, wheat_stand, 0, north,
           {{-34, -3}, {-30, -7}, {-34, -12}, {-1, 33}, {-15, 34.6f}, {-24.5f, 34.6f}});
  put_each(plan, lamp_post, 0, south, {{-29.5f, 0}, {0.5f, 22}, {20, -20}}, navy);
  plan.pickup(PickupKind::health, {-35, 0, -7.5f});
  plan.pickup(PickupKind::cup, {0, 0, 28});
  spawn_each(plan, {-5, 12}, {{-11, 32}, {9, 28}, {-28, -3}});
}

void grounds(Plan& plan) {
  for (const Area apron :
       {Area{-27, -36, 38, 31}, Area{-38, 1, -27, 36}, Area{-38, -36, -27, -15}, Area{8, 31, 38, 36}})
    plan.paint(apron, 0, {Stuff::concrete, 0x98A4B0});
  for (const Area road :
       {Area{-37, 13, -29, 90}, Area{-29, 13, 36, 20}, Area{22, -3, 36, 13}, Area{-4, -36, 20, -18}})
    plan.paint(road, 0, asphalt);
  for (int dash = 0; dash < 12; ++dash)
    plan.paint({dash * 4.f - 30, 16.4f, dash * 4.f - 28, 16.6f}, 0, safety);
  for (const Vec2 at : {Vec2{-24, 17}, Vec2{3, 15}, Vec2{-32, 19}, Vec2{17, 3}, Vec2{-14, -22}, Vec2{15, -30},
                        Vec2{33, -7}, Vec2{-3, 0}, Vec2{0, 25}, Vec2{-24, -3}, Vec2{28, 18}, Vec2{-11, 24}})
    plan.prop("rain_puddle", {at.x, 0, at.y}, at.x, 0xA8C8E4, 1.1f);
}

void wheatlands(Plan& plan) {
  boundary_wall(plan, field, 0.8f, concrete, safety);
  for (const float z : {field.north, field.south})
    plan.netting({field.west, z}, {field.east, z}, 0, 5.6f, navy);
  for (const float x : {field.west, field.east})
    plan.netting({x, field.north}, {x, field.south}, 0, 5.6f, navy);
  plan.prop("grain_elevator", {-6, 0, -48}, south, yellow);
  plan.prop("sign_wheat", {-6, 26.5f, -43.5f}, south, navy, 2.1f);
  for (const float x : {-16.f, 4.f, 12.f}) plan.prop("silo", {x, 0, -48}, north, yellow, 1.15f);
  plan.prop("rainbow", {110, 0, -110}, 0.8f);
  // Strips of standing wheat, with the tractor's lines between them.
  for (int strip = -9; strip < 9; ++strip) {
    const Material crop{Stuff::straw, strip % 2 == 0 ? 0xF0CC64U : 0xD4A844U};
    const float along = strip * 9.f;
    for (const float x : {-110.f, 60.f}) plan.trim({{x, 0, along}, {x + 50, 1.1f, along + 7.6f}}, crop);
    if (strip >= -6 && strip < 6 && strip != -4)
      plan.trim({{along - 1.4f, 0, 50}, {along + 6.4f, 1.1f, 100}}, crop);
  }
  plan.prop("windmill", {56, 0, 20}, west, teal);
  plan.prop("tractor", {-52, 0, 4}, 0.6f, orange, 1.4f);
  plan.scatter("wheat", {-38, -15, -27, 1}, 30, {0xE8BC4C}, 0.7f);
  plan.scatter("wheat", {-27, 31, 8, 36}, 30, {0xE8BC4C}, 0.7f);
  plan.surround("wheat", 2.5f, 14, 330, {0xE8BC4C, 0xDCA838}, 2.2f);
  plan.surround("round_bale", 18, 44, 14, {0xEAD47C}, 1.3f);
  plan.surround("tree", 48, 64, 12, {0x3C7864}, 1.8f);
  plan.surround("hill", 90, 120, 13, {0xDCB048, 0xC89C40});
  plan.surround("hill", 180, 230, 10, {0x5C7890}, 2.4f);
}

}  // namespace

Map lay_out_barn() {
  Plan plan("barn", field, 18, {Stuff::straw, 0xDCC068});
  grounds(plan);
  shed_walls(plan);
  mill_floor(plan);
  offices(plan);
  rooftop(plan);
  container_tower(plan);
  silo_yard(plan);
  boiler_yard(plan);
  loading_yard(plan);
  gatehouse(plan);
  lorry_park(plan);
  wheatlands(plan);
  plan.site({5.2f, 0, -26});
  plan.site({27, 0, 10});
  plan.attack_base({-32.5f, 0, 31.5f}, north);
  plan.defence_base({33.5f, 0, -30}, west);

  plan.viewpoint("overview", {-34, 18, 36}, {0, 3, -2});
  plan.viewpoint("lorries", {12, 0, 19.5f}, {-6, 4.5f, 12});
  plan.viewpoint("mill", {11, 0, -1}, {-8, 3.6f, 0.5f});
  plan.viewpoint("silos", {9, 0, -27}, {-14, 6, -25});
  plan.viewpoint("containers", {29, 0, 12}, {20, 4.6f, -9});
  plan.viewpoint("roof", {-17, roof, 4}, {10, 9.6f, -10});
  return plan.finish();
}

}  // namespace qm::shooter
