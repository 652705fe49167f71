// A scrapyard in the dry backlands, at noon. A ramp winds up the tower in the middle, and containers are
// the other way onto it. Whoever holds the top sees everything, and is seen from everywhere.

#include "games/shooter/maps/buildings.hpp"
#include "games/shooter/maps/fixtures.hpp"
#include "games/shooter/maps/layouts.hpp"

namespace qm::shooter {
namespace {

using namespace fixtures;

constexpr Area field{-22, -21, 22, 21};
constexpr std::array<float, 3> decks{3, 6, 9};

constexpr Tint white = 0xEEEAE0;
constexpr Tint rust = 0xA04C44;
constexpr Tint teal = 0x38A09C;
constexpr Tint blue = 0x3A74B8;
constexpr Tint green = 0x5C9E58;
constexpr Tint plum = 0x86548E;
constexpr Tint caution = 0xF2D84C;
constexpr Material girder{Stuff::plaster, rust};
constexpr Material plate{Stuff::tiles, 0xA0ACB8};
constexpr Material steel{Stuff::plaster, 0x70808F};
constexpr Material cement{Stuff::concrete, 0xBDBDB8};
constexpr Material tracks{Stuff::dirt, 0xB5A48C};

void tower_frame(Plan& plan) {
  constexpr Area core{-4, -4, 4, 4};
  plan.paint(core.grown(2.8f), 0, cement);
  for (const float deck : decks) {
    plan.floor(core, deck, steel);
    plan.paint(core.grown(-0.25f), deck, plate);
    for (const float x : {-2.f, 0.f, 2.f})
      plan.trim(Area{x - 0.1f, -3.9f, x + 0.1f, 3.9f}.between(deck - 0.48f, deck - 0.3f), girder);
    for (const float yaw : {north, east, south, west})
      plan.prop({"chevrons", direction_of({yaw}) * 4.f + up(deck - 0.15f), yaw, {7, 0.24f, 1}, caution});
  }
  for (const float x : {-3.8f, 3.8f}) {
    for (const float z : {-3.8f, 3.8f}) post(plan, {x, z}, 0, decks[2] - Plan::slab_thickness, girder, 0.5f);
  }
  for (const float x : {-1.2f, 1.2f}) {
    for (const float z : {0.6f, 3.f}) post(plan, {x, z}, decks[2], 11.9f, girder, 0.2f);
  }
  plan.floor({-1.6f, 0.2f, 1.6f, 3.4f}, 12.1f, steel);
  plan.prop("windmill", {0, 12.1f, 1.8f}, 3.6f, teal, 0.5f);
  plan.put(generator, {0, 0, 0}, east);
  plan.put(drum, {0.6f, 0, 1.2f}, north, rust);
  plan.put(crate, {0, decks[0], -0.4f}, north, 0x8FA8B4);
  plan.put(spool, {-0.6f, decks[1], 0.6f});
  for (const float deck : decks)
    plan.prop("lamp", {1, deck - Plan::slab_thickness, -1.6f}, north, teal, 0.5f);
  plan.pickup(PickupKind::cup, {0, decks[2], 1.8f});
  plan.pickup(PickupKind::ammo, {0, decks[0], 2});
  plan.pickup(PickupKind::health, {0, 0, -2.4f});
}

void tower_ramp(Plan& plan) {
  const Material side{Stuff::tin, teal};
  plan.stairs({-4.2f, 4, 1.4f, 6.4f}, 0, decks[0], Slope::east, side, plate);
  plan.floor({1.4f, 4, 6.4f, 6.4f}, decks[0], steel);
  plan.stairs({4, -1.4f, 6.4f, 4}, decks[0], decks[1], Slope::north, side, plate);
  plan.floor({4, -6.4f, 6.4f, -1.4f}, decks[1], steel);
  plan.stairs({-1.4f, -6.4f, 4, -4}, decks[1], decks[2], Slope::west, side, plate);
  plan.floor({-4, -6.4f, -1.4f, -4}, decks[2], steel);
  post(plan, {6.2f, 6.2f}, 0, decks[0] - Plan::slab_thickness, girder);
  post(plan, {6.2f, -1.6f}, 0, decks[1] - Plan::slab_thickness, girder);
  post(plan, {6.2f, -6.2f}, 0, decks[1] - Plan::slab_thickness, girder);
  post(plan, {-3.8f, -6.2f}, 0, decks[2] - Plan::slab_thickness, girder);

  const auto rail = [&](std::initializer_list<Vec3> corners) {
    for (const Vec3* from = corners.begin(); from + 1 < corners.end(); ++from)
      plan.railing(*from, from[1], caution, "pipe_rail");
  };
  rail({{-4.2f, 0, 6.3f}, {1.4f, 3, 6.3f}, {3.6f, 3, 6.3f}});
  rail({{6.3f, 3, 6.3f}, {6.3f, 3, 4}, {6.3f, 6, -1.4f}, {6.3f, 6, -3.6f}});
  rail({{6.3f, 6, -6.3f}, {4, 6, -6.3f}, {-1.4f, 9, -6.3f}, {-3.9f, 9, -6.3f}, {-3.9f, 9, -1}});
  rail({{3.9f, 9, -3.9f}, {3.9f, 9, -1}});
  rail({{-3.9f, 9, 1.6f}, {-3.9f, 9, 3.9f}, {-1.6f, 9, 3.9f}});
}

// Tin is cover from sight only.
void tower_cladding(Plan& plan) {
  const auto sheet = [&](Area area, float deck, float height, Tint colour) {
    plan.box(area, deck, deck + height, {Stuff::tin, colour});
  };
  sheet({-3.55f, -3.95f, 0.6f, -3.85f}, decks[0], 2.7f, rust);
  sheet({-3.95f, 1.2f, -3.85f, 3.55f}, decks[0], 1.1f, white);
  sheet({-3.55f, 3.85f, 0.4f, 3.95f}, decks[1], 2.7f, rust);
  sheet({0.4f, 3.85f, 3.55f, 3.95f}, decks[1], 1.1f, white);
  sheet({-3.95f, -3.55f, -3.85f, -0.6f}, decks[1], 2.7f, blue);
  sheet({3.85f, 1, 3.95f, 3.95f}, decks[2], 1.1f, rust);
  sheet({1.6f, 3.85f, 3.85f, 3.95f}, decks[2], 1.1f, white);
  plan.prop("sign_pig", {-1.6f, 7.35f, 3.95f}, south, teal, 1.05f);
  plan.prop("sign_spanner", {-3.95f, 7.35f, -2.1f}, west, rust, 0.9f);
  plan.prop("sign_spanner", {-1.5f, 4.35f, -3.95f}, north, blue, 0.9f);
  for (const float deck : {0.f, decks[0]})
    plan.span("brace", {3.8f, deck + 1.7f, -3.8f}, {3.8f, deck + 2.7f, -2.6f}, rust);
  plan.span("bunting", {-3.9f, 8.8f, -3.9f}, {-13, 6.2f, -13.5f});
  plan.span("bunting", {3.9f, 8.8f, 3.9f}, {20.6f, 6.2f, 12});
  plan.span("bunting", {-3.9f, 8.8f, 3.9f}, {-20.6f, 6.2f, 13});
}

void workshop(Plan& plan) {
  constexpr Area walls{-22, -21, -8, -12};
  constexpr Area office{-22, -21, -13, -13.5f};
  constexpr float upstairs = 3.3f;
  constexpr WallStyle lower{
      {Stuff::brick, 0xC8C4BC}, {Stuff::plaster, 0xDCF0E4}, blue, 0, {Stuff::plaster, 0x5C88A0}};
  constexpr WallStyle upper{{Stuff::tin, 0x7CB8C8}, {Stuff::planks, 0xE0D4B8}, white};
  constexpr Area stairwell{-21.7f, -18.9f, -19.5f, -13.8f};
  storey(plan, walls, 0, upstairs, lower,
         {{window(-12.5f, 2.4f)}, {window(-18.6f), door(-15, 2.2f)}, {door(-17.6f), door(-12, 4, 2.8f)}, {}});
  floor_round(plan, walls.grown(-0.3f), stairwell, upstairs, cement);
  plan.stairs(stairwell, 0, upstairs, Slope::north, steel, plate);
  storey(plan, office, upstairs, 6.3f, upper,
         {{window(-17)}, {door(-18.4f), window(-15.4f)}, {window(-16.4f, 3.4f)}, {}});
  gable_roof(plan, office, 6.3f, 7.7f, Ridge::east_west, {Stuff::tin, rust}, upper.outside);
  plan.trim(office.grown(-0.3f).between(6.25f, 6.3f), upper.inside);
  plan.railing({-19.4f, upstairs, -18.6f}, {-19.4f, upstairs, -13.8f}, caution, "pipe_rail");
  plan.paint({-22, -21, -8, -9.6f}, 0, cement);
  plan.stairs({-8, -21, -2.4f, -18.8f}, 0, upstairs, Slope::west, {Stuff::tin, blue}, plate);
  plan.box({-8.3f, -16, -8, -12}, upstairs, upstairs + 1, lower.outside);

  plan.put(wreck, {-13.6f, 0, -17.4f}, east, 0xC8585C);
  plan.put(workbench, {-17, 0, -20.2f}, south);
  plan.put(shelves, {-9.6f, 0, -20.42f}, south, 0x56626F);
  plan.put(tyres, {-15.3f, 0, -13});
  plan.put(drum, {-8.9f, 0, -12.9f}, north, green);
  plan.prop("tool_board", {-17, 1.9f, -20.68f}, south, teal);
  plan.prop("clock", {-15.3f, 2.3f, -12.32f}, north, rust);
  for (const float x : {-18.6f, -15.4f, -12.2f})
    plan.trim(Area{x - 0.12f, -20.7f, x + 0.12f, -12.3f}.between(2.84f, 3), {Stuff::paint, blue});
  for (const float z : {-18.9f, -15.9f})
    plan.paint({-16.2f, z - 0.08f, -11, z + 0.08f}, 0, {Stuff::paint, caution});
  plan.put(table, {-16, upstairs, -16.6f}, north, green);
  plan.put(fridge, {-14, upstairs, -20.2f}, south);
  plan.prop("picture", {-20.4f, 5.1f, -20.68f}, south, teal);
  plan.put(roof_tank, {-11.6f, upstairs, -14.6f});
  plan.prop("lamp", {-14, 3, -16}, north, blue, 0.6f);
  plan.prop("lamp", {-17, 6.3f, -17}, north, blue, 0.7f);
  plan.prop("sign_spanner", {-15.3f, 2.1f, -12}, south, blue, 0.65f);
  plan.prop({"awning", {-12, 3.25f, -12}, south, {4.8f, 0.4f, 1}, teal});
  plan.pickup(PickupKind::health, {-17.4f, upstairs, -19});
  plan.pickup(PickupKind::ammo, {-10.4f, 0, -18.4f});
  plan.spawn({-17.6f, 0, -16.6f}, {-17.6f, 0});
  plan.spawn({-10.6f, upstairs, -18.6f}, {0, 0});
}

void container_stacks(Plan& plan) {
  container(plan, {9, -7.4f, 16.5f, -4.4f}, 0, blue, true);
  container(plan, {9, -7.4f, 16.5f, -4.4f}, container_height, white);
  container(plan, {13.4f, -15.4f, 16.4f, -7.5f}, 0, green);
  container(plan, {3, -15.4f, 10.5f, -12.4f}, 0, plum, true);
  container(plan, {19, -21, 22, -13.5f}, 0, rust);
  container(plan, {19, -21, 22, -13.5f}, container_height, teal);
  plan.ramp({13.9f, -20, 16.1f, -15.4f}, 0, container_height, Slope::south, {Stuff::planks, 0xA88C68});
  plan.put(crate, {15.5f, container_height, -8.2f}, north, 0, 1.15f);
  plan.put(crate, {2.3f, 0, -16.2f}, north, 0x8FA8B4, 1.15f);
  plan.put(drum, {12.9f, 0, -8}, north, caution);
  plan.put(pipes, {20.4f, 0, -1}, north);
  plan.prop("sign_star", {12.7f, 4.2f, -4.4f}, south, blue, 0.95f);
  plan.pickup(PickupKind::cup, {6.8f, 0, -13.9f});
  plan.pickup(PickupKind::ammo, {12.6f, 0, -5.9f});
  plan.spawn({9, 0, -18.6f}, {-4, -14});
  plan.spawn({19.4f, 0, -10}, {17, 4});
  plan.spawn({0, 0, -17.4f}, {-2, 0});

  container(plan, {-17, -1.8f, -9.5f, 1.2f}, 0, rust, true);
  plan.floor({-9.5f, -1.3f, -4, 0.7f}, decks[0], {Stuff::planks, 0xA88C68});
  plan.ramp({-14.6f, 1.2f, -12.2f, 6.4f}, 0, container_height, Slope::north, {Stuff::planks, 0xA88C68});
  plan.put(drum, {-16.2f, container_height, -1}, north, teal);
  plan.put(spool, {-10.6f, 0, -6});
  plan.put(tyres, {-20.9f, 0, -6.4f});
  plan.put(tyres, {-19.7f, 0, -6.7f}, east);
  plan.spawn({-19.6f, 0, -9.4f}, {0, -8.6f});
  plan.spawn({-19.8f, 0, 3.4f}, {0, 10});
}

void fuel_depot(Plan& plan) {
  constexpr Area hut{3.4f, 14.4f, 10.4f, 21};
  constexpr Material sheets{Stuff::tin, 0x78B088};
  storey(plan, hut, 0, 3, {sheets, {Stuff::planks, 0xE0D4B8}, white},
         {{window(6.9f, 3)}, {door(17.4f)}, {}, {door(17.4f)}});
  plan.floor(hut.grown(-0.3f), 3, cement);
  plan.pitch(hut, 3, 3.9f, Slope::south, {Stuff::tin, rust}, sheets);
  plan.paint({3.4f, 8.4f, 22, 21}, 0, cement);
  plan.put(generator, {5.4f, 0, 19.9f}, east, blue);
  plan.put(shelves, {8.6f, 0, 20.42f}, north, 0x56626F);
  plan.prop("lamp", {6.9f, 2.7f, 17.4f}, north, rust, 0.5f);
  plan.put(fuel_tank, {16.4f, 0, 12}, east);
  plan.put(fuel_tank, {17, 0, 19.6f}, east, 0xC8585C);
  plan.put(crate, {11.2f, 0, 14.9f}, north, 0, 1.15f);
  plan.put(crate, {11.1f, 1.38f, 14.9f}, north, 0x8FA8B4, 0.7f);
  for (const Vec3 at : {Vec3{11.4f, 0, 2.4f}, Vec3{12.3f, 0, 2.7f}, Vec3{11.7f, 0, 3.4f}})
    plan.put(drum, at, north, at.z < 3 ? blue : white);
  plan.put(wreck, {16.4f, 0, 5}, north, 0x8C7CC0);
  plan.put(lamp_post, {20.6f, 0, 12}, west);
  plan.pickup(PickupKind::health, {16.4f, 0, 15.8f});
  plan.spawn({20, 0, 15.8f}, {0, 14});
  plan.spawn({6.9f, 0, 17.4f}, {-4, 17});
  plan.spawn({20, 0, 7.6f}, {0, 9});
}

void scrap_heap(Plan& plan) {
  plan.put(wreck, {-14.6f, 0, 13}, east, 0x78A8C8);
  plan.put(wreck, {-15, 0, 14.9f}, west, 0xD8D0B8);
  plan.put(wreck, {-8.6f, 0, 19.9f}, east, green);
  plan.put(tractor, {-7.4f, 0, 11.6f}, north, 0xB04C48);
  plan.put(tyres, {-11.9f, 0, 14.8f});
  plan.put(pipes, {-1.4f, 0, 14.6f}, east);
  plan.put(cactus, {-20.8f, 0, 19.8f});
  plan.put(cactus, {-1, 0, 20.2f}, east, 0, 0.8f);
  plan.put(lamp_post, {-20.6f, 0, 13}, east);
  plan.put(sacks, {-3, 0, -11.4f});
  plan.put(pallets, {-20.9f, 0, 6.6f});
  plan.put(pallets, {-1.6f, 0, -13.6f}, east, 0x6C9CC8);
  plan.put(pallets, {2.2f, 0, 11.6f});
  plan.prop("sign_corn", {-22, 1.3f, 9.4f}, east, green, 0.8f);
  plan.prop("sign_egg", {-14.8f, 1.3f, 21}, north, blue, 0.8f);
  plan.prop("sign_milk", {22, 1.3f, -9.4f}, west, plum, 0.8f);
  plan.prop("sign_pig", {4.9f, 1.3f, -21}, south, rust, 0.8f);
  plan.prop("hen", {-17, 0, 9}, 0, white);
  plan.pickup(PickupKind::ammo, {-14.6f, 0, 18.4f});
  plan.spawn({-18.8f, 0, 17.6f}, {0, 17});
  plan.spawn({-4.4f, 0, 18}, {-4, 0});
}

void hoarding(Plan& plan) {
  constexpr std::array<Tint, 5> colours{0x8FA4AC, rust, 0xC8CCC4, 0x5C9C9C, 0xA8B4B8};
  const auto run = [&](Vec2 from, Vec2 to, int first) {
    constexpr int sheets = 9;
    for (int i = 0; i < sheets; ++i) {
      const Vec2 start = mix(from, to, static_cast<float>(i) / sheets);
      const WallStyle style{.outside = {Stuff::tin, colours[(first + i * 3) % colours.size()]},
                            .stops = Stops::everything};
      wall(plan, start, mix(from, to, (i + 1.f) / sheets), 0, 2.3f + 0.2f * ((first + i * 2) % 3), style);
      plan.trim(Area{start.x, start.y, start.x, start.y}.grown(0.22f).between(0, 2.9f), steel);
    }
  };
  const Area line = field.grown(0.15f);
  run({line.west, line.north}, {line.east, line.north}, 0);
  run({line.east, line.north}, {line.east, line.south}, 1);
  run({line.east, line.south}, {line.west, line.south}, 2);
  run({line.west, line.south}, {line.west, line.north}, 3);
  plan.netting({-22, -21}, {22, -21}, 2.2f, 7, steel.colour);
  plan.netting({22, -21}, {22, 21}, 2.2f, 7, steel.colour);
  plan.netting({-22, 21}, {22, 21}, 2.2f, 7, steel.colour);
  plan.netting({-22, -21}, {-22, 21}, 2.2f, 7, steel.colour);
}

void backlands(Plan& plan) {
  plan.trail(
      {{-12, -10}, {-7.6f, -4}, {-8.6f, 6}, {-3, 9.6f}, {8, 7.6f}, {8.6f, -1}, {7.6f, -9.6f}, {-12, -10}}, 3,
      tracks);
  plan.trail({{-8.6f, 6}, {-11, 9}, {-19, 9}}, 2.6f, tracks);
  plan.trail({{8.6f, -1}, {18, -2.6f}, {18, -12}}, 2.4f, tracks);
  for (const Vec2 spill : {Vec2{12.4f, 5}, Vec2{-5.4f, 13}, Vec2{-17.6f, -5}, Vec2{1, -13}})
    plan.trail({spill, spill + Vec2{0.9f, 0.4f}}, 1.5f, {Stuff::dirt, 0x948C88});
  plan.prop("crane", {31, 0, -13}, -1.9f, caution);
  plan.prop("silo", {-31, 0, 6}, north, rust, 0.9f);
  plan.prop("silo", {-30, 0, -2}, north, teal, 0.7f);
  container(plan, {-6, 24, 1.5f, 27}, 0, blue);
  container(plan, {-6, 24, 1.5f, 27}, container_height, plum);
  plan.prop("vultures", {0, 24, 0});
  plan.surround("scrap", 5, 11, 11, {rust, 0x6C7884}, 1.2f);
  plan.surround("cactus", 3, 30, 34, {0x5C9E62, 0x74AC6C}, 1.7f);
  plan.surround("rock", 12, 50, 22, {0xB49C8C, 0xC4B09C}, 4);
  plan.surround("mesa", 90, 190, 15, {0xB88878, 0xC49C88}, 1.2f);
  plan.scatter("tuft", field, 330, {0xA8AC6C, 0x8CA468});
  plan.scatter("rock", field, 110, {0xB4A898, 0xC8BCA8}, 0.16f);
}

}  // namespace

Map lay_out_yard() {
  Plan plan("yard", field, 19, {Stuff::dirt, 0xD9CCB0});
  tower_frame(plan);
  tower_ramp(plan);
  tower_cladding(plan);
  workshop(plan);
  container_stacks(plan);
  fuel_depot(plan);
  scrap_heap(plan);
  hoarding(plan);
  backlands(plan);

  plan.viewpoint("overview", {-17, 9.5f, 23}, {1, 4, -1});
  plan.viewpoint("tower", {-11.6f, 0, 9.6f}, {0, 5, 0});
  plan.viewpoint("top", {-3.2f, decks[2], 0.3f}, {-16, 4, -9});
  plan.viewpoint("workshop", {-18.6f, 0, -19}, {-8, 1.5f, -13});
  plan.viewpoint("containers", {17, 0, 1.4f}, {4, 3.6f, -5});
  plan.viewpoint("depot", {2, decks[0], 5.2f}, {16, 1.5f, 15});
  plan.viewpoint("roof", {-9.2f, 3.3f, -17.4f}, {4, 4.4f, -4});
  return plan.finish();
}

}  // namespace qm::shooter
