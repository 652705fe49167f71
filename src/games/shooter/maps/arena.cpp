// A farm on a bright morning. Three lanes run between two farmhouses: the henhouse, the barn and the water
// tower. An upper way crosses all three, from the tower's deck through the loft to the henhouse's roof.

#include "games/shooter/maps/buildings.hpp"
#include "games/shooter/maps/fixtures.hpp"
#include "games/shooter/maps/layouts.hpp"

namespace qm::shooter {
namespace {

using namespace fixtures;

constexpr Area field{-31, -19, 31, 19};
constexpr float upstairs = 3.3f;
constexpr float under_floor = upstairs - Plan::slab_thickness;
constexpr float eaves = 6.5f;

constexpr Tint white = 0xF8F2E4;
constexpr Material timber{Stuff::planks, 0xA48468};
constexpr Material beam{Stuff::paint, 0x86624A};
constexpr Material boards{Stuff::planks, 0xD2BC9C};
constexpr Material limed{Stuff::planks, 0xE2E0D6};
constexpr Material barn_red{Stuff::planks, 0xC23E42};
constexpr Material slate{Stuff::tin, 0x6C7F94};
constexpr Material stone{Stuff::brick, 0xA5A5AC};
constexpr Material path{Stuff::dirt, 0xDCC9A0};
constexpr Material litter{Stuff::straw, 0xD8CCA0};

struct Homestead {
  Tint walls;
  Tint accent;
  Tint roof;
  Tint machine;
  Tint blossom;
  std::string_view sign;
};
constexpr std::array<Homestead, 2> homesteads{{
    {0xA9D2EE, 0x356FB5, 0x4C6A9C, 0x3478C8, 0xF08CC0, "sign_milk"},
    {0xF6EBC4, 0x2F8F6B, 0xA5504A, 0x3E9B4F, 0xB48CE8, "sign_corn"},
}};

void barn(Plan& plan) {
  constexpr Area walls{-9, -6.5f, 9, 6.5f};
  constexpr WallStyle upper{barn_red, limed, white};
  constexpr WallStyle lower{barn_red, limed, white, 0, stone};
  const Openings end{window(-4.6f), door(0, 4.4f, 2.9f)};
  const Openings loft_end{door(-4.6f), window(0, 2), window(4.6f)};
  storey(plan, walls, 0, upstairs, lower,
         {{door(-5.5f), window(0, 2), door(5.5f)}, end, {door(0, 2.4f)}, end});
  storey(plan, walls, upstairs, eaves, upper,
         {{window(-5.5f), door(0, 2.2f), window(5.5f)},
          loft_end,
          {window(-5.5f), door(0, 2.2f), window(5.5f)},
          loft_end});
  plan.paint(walls.grown(0.05f), 0, litter);
  plan.floor({-8.7f, -6.2f, 8.7f, -2.8f}, upstairs, timber);
  plan.floor({-1.5f, -2.8f, 1.5f, 6.2f}, upstairs, timber);

  plan.pitch({-9, -6.5f, 9, -4.3f}, eaves, 8.7f, Slope::south, slate, barn_red);
  plan.pitch({-9, 4.3f, 9, 6.5f}, eaves, 8.7f, Slope::north, slate, barn_red);
  plan.box({-9, -4.3f, 9, 4.3f}, eaves, 8.7f, barn_red, Stops::everything);
  gable_roof(plan, {-9, -4.3f, 9, 4.3f}, 8.7f, 10.3f, Ridge::east_west, slate, barn_red);
  plan.trim(walls.grown(-0.3f).between(eaves - 0.05f, eaves), boards);
  plan.box({-0.8f, -0.8f, 0.8f, 0.8f}, 9.9f, 11.3f, {Stuff::planks, white});
  gable_roof(plan, {-0.8f, -0.8f, 0.8f, 0.8f}, 11.3f, 11.9f, Ridge::east_west, slate, {Stuff::planks, white});
  plan.prop("weathercock", {0, 11.9f, 0}, 0.7f);

  plan.put(hay, {0, 0, -0.6f}, north);
  plan.put(hay, {0, 0, 0.6f}, north);
  plan.put(hay, {0, 1.1f, 0}, east);
  plan.floor({-1.5f, -10, 1.5f, -6.5f}, upstairs, timber);
  plan.pickup(PickupKind::cup, {0, upstairs, 0});
  plan.pickup(PickupKind::health, {0, 0, -4.6f});
}

void barn_end(Plan& plan) {
  plan.stairs({-7.2f, 4, -1.5f, 6.2f}, 0, upstairs, Slope::east, barn_red, timber);
  plan.railing({-6, upstairs, -2.9f}, {-1.4f, upstairs, -2.9f}, barn_red.colour);
  plan.railing({-1.4f, upstairs, -2.9f}, {-1.4f, upstairs, 3.9f}, barn_red.colour);
  post(plan, {-3.4f, -3}, 0, under_floor, beam);
  post(plan, {-1.3f, -9.7f}, 0, under_floor, beam);
  for (const float x : {-6.5f, -2.5f})
    plan.trim(Area{x - 0.15f, -6.2f, x + 0.15f, 6.2f}.between(eaves - 0.4f, eaves - 0.05f), beam);
  plan.prop("lamp", {-4.5f, eaves, 1}, north, 0x3F6A5A, 1.6f);
  plan.prop("lamp", {-5.5f, under_floor, -4.6f}, north, 0x3F6A5A, 0.7f);
  plan.span("bunting", {-8.6f, 6.35f, -2.2f}, {-2.5f, 6.2f, 6.1f});
  plan.put(hay, {-3.4f, upstairs, -5.6f});
  plan.put(sacks, {-3, 0, -5.8f});
  plan.put(barrel, {-2.6f, 0, 3.5f});
  plan.prop("cartwheel", {-3.2f, 1.9f, -6.18f}, south, 0xB8383C);
  for (const float z : {-3.1f, 3.4f})
    plan.prop({"barn_door", {-9, 0, z}, west, {z < 0 ? 1.1f : 1.9f, 2.9f, 1}, barn_red.colour});
  plan.prop("sign_pig", {-9, 8.1f, 0}, west, 0x2F5F8F, 1.25f);
  plan.prop("wall_lamp", {-9, 3.6f, 2.2f}, west);
  plan.put(crate, {-9.7f, 0, 5.6f});
  plan.put(barrel, {-8, 0, 7.1f});
  plan.spawn({-6.8f, upstairs, -4.6f}, {0, -3});
}

void henhouse(Plan& plan) {
  constexpr Area walls{-11, -19, 11, -14.6f};
  constexpr Material mint{Stuff::planks, 0x7CC6B4};
  constexpr WallStyle style{mint, {Stuff::planks, 0xD4ECDC}, white};
  const Openings end{door(-16.8f, 2.4f)};
  const Openings back{window(-6, 2), window(0, 2), window(6, 2)};
  storey(plan, walls, 0, upstairs, style,
         {back, end, {window(-2.9f, 1.4f), door(0, 2.2f), window(2.9f, 1.4f)}, end});
  gable_roof(plan, walls, upstairs, 4.4f, Ridge::east_west, {Stuff::tin, 0xB5524C}, mint);
  plan.trim(walls.grown(-0.3f).between(upstairs - 0.05f, upstairs), boards);
  plan.paint(walls.grown(0.05f), 0, litter);
  plan.floor({-4.5f, -14.6f, 4.5f, -12.6f}, upstairs, timber);
  plan.pickup(PickupKind::cup, {0, 0, -17});
}

void hen_run(Plan& plan) {
  plan.stairs({-10.5f, -14.6f, -4.5f, -12.6f}, 0, upstairs, Slope::east, {Stuff::planks, 0xEADCB8}, timber);
  post(plan, {-2, -12.8f}, 0, under_floor, {Stuff::paint, white}, 0.24f);
  plan.put(nests, {-3, 0, -18.4f}, south);
  plan.put(nests, {-8.9f, 0, -18.4f}, south);
  plan.put(sacks, {-6, 0, -15.3f});
  plan.prop("lamp", {-5, upstairs, -16.8f}, north, 0xB5524C, 0.8f);
  plan.prop("sign_egg", {-11, 3.5f, -16.8f}, west, 0xB5524C, 0.55f);
  plan.prop("sign_egg", {-6, 1.25f, -12.6f}, south, 0x3F9C8C, 0.7f);
  plan.put(trough, {-5.5f, 0, -9.6f});
  plan.prop("hen", {-3.5f, 0, -11}, 1, white);
  plan.prop("hen", {-7, 0, -16.9f}, 2, 0x6A5550);
  plan.prop("hen", {-9, 0, -10.4f}, 4, white);
  plan.span("bunting", {-9, 7, -6.1f}, {-18.2f, 6.1f, -5.8f});
}

void water_tower(Plan& plan) {
  constexpr float tank_floor = 7.4f;
  plan.floor({-3.5f, 11.5f, 3.5f, 18.5f}, upstairs, timber);
  plan.floor({-1.3f, 6.5f, 1.3f, 11.5f}, upstairs, timber);
  plan.floor({-3, 12, 3, 18}, tank_floor, timber);
  plan.put(water_tank, {0, tank_floor, 15});
  plan.paint({-3.5f, 11.5f, 3.5f, 18.5f}, 0, {Stuff::concrete, 0xBFC0BC});
  plan.put(trough, {0, 0, 17.6f});
  plan.put(barrel, {0, upstairs, 17.9f});
  plan.pickup(PickupKind::health, {0, upstairs, 14.6f});
  plan.pickup(PickupKind::ammo, {0, 0, 14.6f});
}

void tower_side(Plan& plan) {
  for (const float z : {12.4f, 17.6f}) post(plan, {-2.6f, z}, 0, 7.1f, {Stuff::paint, white}, 0.4f);
  plan.span("brace", {-2.6f, 5.6f, 12.4f}, {-2.6f, 7, 17.6f}, white);
  plan.span("brace", {-2.62f, 7, 12.4f}, {-2.62f, 5.6f, 17.6f}, white);
  for (const float z : {12.4f, 17.6f}) plan.span("brace", {-2.6f, 5.8f, z}, {-0.2f, 7.1f, z}, white);
  plan.stairs({-9.5f, 14, -3.5f, 16.2f}, 0, upstairs, Slope::east, {Stuff::planks, 0x62AECB}, timber);
  plan.railing({-3.4f, upstairs, 11.6f}, {-1.2f, upstairs, 11.6f}, white);
  plan.railing({-1.2f, upstairs, 6.5f}, {-1.2f, upstairs, 11.6f}, white);
  plan.railing({-3.4f, upstairs, 16.3f}, {-3.4f, upstairs, 18.4f}, white);
  plan.railing({-3.4f, upstairs, 18.4f}, {0, upstairs, 18.4f}, white);
  plan.box({-3.5f, 11.7f, -3.35f, 13.9f}, upstairs, upstairs + 1.1f, {Stuff::planks, 0x62AECB});
  plan.span("bunting", {-3, 7.1f, 12}, {-18.2f, 6.1f, 5.8f});
}

void farmhouse(Plan& plan, const Homestead& home) {
  constexpr Area walls{-31, -6, -22, 6};
  const Material plaster{Stuff::plaster, home.walls};
  const WallStyle upper{plaster, {Stuff::plaster, 0xF6F8EC}, white, home.accent};
  WallStyle lower = upper;
  lower.plinth = {Stuff::plaster, home.accent};
  storey(plan, walls, 0, upstairs, lower,
         {{door(-24.6f)}, {window(-3.6f), door(0), window(3.6f)}, {door(-24.6f)}, {}});
  storey(plan, walls, upstairs, eaves, upper,
         {{window(-26)}, {door(-3.4f), window(0), door(3.4f)}, {window(-26)}, {window(-4.2f)}});
  floor_round(plan, walls.grown(-0.3f), {-30.7f, -2.6f, -28.5f, 3.4f}, upstairs, boards);
  plan.stairs({-30.7f, -2.6f, -28.5f, 3.4f}, 0, upstairs, Slope::north, {Stuff::planks, white}, timber);
  plan.railing({-28.4f, upstairs, -2.4f}, {-28.4f, upstairs, 3.5f}, white);
  plan.railing({-30.7f, upstairs, 3.5f}, {-28.4f, upstairs, 3.5f}, white);
  gable_roof(plan, walls, eaves, 9.2f, Ridge::east_west, {Stuff::tiles, home.roof}, plaster);
  plan.trim(walls.grown(-0.3f).between(eaves - 0.05f, eaves), boards);
  plan.box({-28.4f, -3.6f, -27.4f, -2.6f}, 7.5f, 10, {Stuff::brick, 0xA8564A}, Stops::everything);
  plan.prop("chimney_pot", {-27.9f, 10, -3.1f});
  plan.prop(home.sign, {-22, 7.6f, 0}, east, home.accent, 0.85f);
  plan.paint(walls.grown(0.05f), 0, {Stuff::tiles, 0xCCD4D4});

  plan.put(stove, {-27.9f, 0, -5.25f}, south);
  plan.put(fridge, {-30.1f, 0, -5.25f}, south);
  plan.put(table, {-26, 0, -1.4f}, east, home.accent);
  plan.put(shelves, {-28.25f, 0, -1.6f}, east);
  plan.prop("picture", {-27.5f, 1.8f, 5.68f}, north, home.accent);
  plan.prop("clock", {-26.7f, 2.3f, -5.68f}, south, home.accent);
  plan.prop("rug", {-25.4f, 0, 2.6f}, north, home.accent, 0.9f);
  plan.put(sofa, {-27.9f, 0, 1.1f}, east, 0xC85860, 0.9f);
  for (const float z : {-4.2f, 4.6f})
    plan.trim(Area{-30.7f, z - 0.12f, -22.3f, z + 0.12f}.between(under_floor - 0.2f, under_floor), beam);
  plan.put(bed, {-27.2f, upstairs, 4.45f}, north, home.accent);
  plan.put(shelves, {-23.7f, upstairs, -5.42f}, south);
  plan.prop("rug", {-25.3f, upstairs, 0}, east, home.accent);
  plan.prop("picture", {-30.68f, 5, 0.5f}, east, 0x5DAA46, 1.3f);
  for (const float height : {under_floor, eaves})
    plan.prop("lamp", {-25.8f, height, 0}, north, home.accent, 0.8f);
  plan.pickup(PickupKind::ammo, {-25.3f, upstairs, 0});
  plan.spawn({-25.6f, 0, 1.4f}, {-20, -0.6f});
  plan.spawn({-26.6f, upstairs, -3.4f}, {0, -3.4f});
}

void terrace(Plan& plan, const Homestead& home) {
  plan.floor({-22, -6, -18, 6}, upstairs, boards);
  plan.paint({-22, -6, -18, 6}, 0, timber);
  plan.trim(Area{-18.05f, -6.05f, -17.95f, 6.05f}.between(under_floor - 0.05f, upstairs + 0.02f),
            {Stuff::paint, white});
  for (const float z : {-5.8f, 5.8f}) post(plan, {-18.2f, z}, 0, 6.2f, {Stuff::paint, white}, 0.26f);
  for (const float z : {-2.f, 2.f}) post(plan, {-18.2f, z}, 0, under_floor, {Stuff::paint, white}, 0.26f);
  plan.railing({-18.15f, upstairs, -5.7f}, {-18.15f, upstairs, -1.5f}, white);
  plan.railing({-18.15f, upstairs, 1.5f}, {-18.15f, upstairs, 5.7f}, white);
  plan.box({-18.25f, -1.5f, -18.05f, 1.5f}, upstairs, upstairs + 1.1f, {Stuff::planks, home.accent});
  plan.span("bulbs", {-17.85f, 3.2f, -5.8f}, {-17.85f, 3.2f, 5.8f});
  plan.stairs({-21, 6, -18.6f, 12}, 0, upstairs, Slope::north, {Stuff::planks, home.accent}, boards);
  plan.put(bench, {-21.6f, 0, -3.6f}, east, home.accent);
  plan.put(pot_plant, {-21.5f, 0, 2});
  plan.put(pot_plant, {-21.5f, upstairs, 5.4f});
  plan.prop("wall_lamp", {-22, 2.3f, -1.7f}, east);
}

// Its roof is a jump from the terrace, and the haystack is a step from there to the henhouse.
void tractor_shed(Plan& plan, const Homestead& home) {
  constexpr Area roof{-26, -14.5f, -18, -8.8f};
  const Material cladding{Stuff::planks, home.accent};
  plan.floor(roof, under_floor, timber);
  plan.pitch(roof, under_floor, 3.9f, Slope::north, slate, cladding);
  wall(plan, {-26, -14.35f}, {-18, -14.35f}, 0, 2.7f, {cladding, boards, white},
       {window(-23.6f), window(-20.4f)});
  for (const float x : {-25.8f, -18.2f}) post(plan, {x, -9}, 0, 2.7f, beam);
  plan.paint(roof, 0, {Stuff::concrete, 0xBFC0BC});
  plan.put(tractor, {-21.2f, 0, -12.7f}, east, home.machine);
  plan.put(drum, {-25.2f, 0, -13.6f}, north, home.machine);
  plan.prop("lamp", {-22, 2.7f, -11}, north, home.accent, 0.6f);

  for (const float z : {-13.6f, -12.4f, -11.2f}) plan.put(hay, {-14.6f, 0, z});
  for (const float z : {-13.6f, -12.4f}) plan.put(hay, {-14.6f, 1.1f, z});
  plan.put(hay, {-14.6f, 2.2f, -13.6f});
  plan.put(tree, {-28.8f, 0, -16.6f}, north, home.blossom);
  plan.put(round_bale, {-19.5f, 0, -18}, east);
  plan.put(crate, {-30.3f, 0, -6.7f});
  plan.pickup(PickupKind::health, {-23, 0, -16.8f});
  plan.spawn({-26, 0, -16.8f}, {0, -16.8f});
  plan.spawn({-28.6f, 0, -9.4f}, {0, -7});
}

void kitchen_garden(Plan& plan, const Homestead& home, int side) {
  plan.paint({-24, 14.2f, -13, 18.6f}, 0, {Stuff::dirt, 0x8A6A50});
  plan.put(maize, {-21.8f, 0, 14.8f});
  plan.put(maize, {-15.2f, 0, 14.8f});
  for (const float z : {16.4f, 17.7f})
    plan.span("cabbages", {-23.2f, 0, z}, {-13.8f, 0, z}, z < 17 ? 0x8FD06A : 0x9A6FB8);
  plan.put(scarecrow, {-18.5f, 0, 18.4f}, north, home.accent);
  plan.put(tree, {-28.6f, 0, 16.6f}, east, 0x55A845, 1.1f);
  plan.put(side == 0 ? well : round_bale, {-13.6f, 0, 11.6f});
  plan.put(cart, {-13.6f, 0, 1.2f}, north, home.accent);
  plan.put(round_bale, {-13.2f, 0, -5.2f}, north);
  plan.put(hedge, {-29.5f, 0, 11.4f});
  plan.put(crate, {-6.6f, 0, 11.2f});
  plan.put(crate, {-5.5f, 0, 11.4f}, east, 0x9AB8C8, 0.7f);
  plan.pickup(PickupKind::ammo, {-11.6f, 0, 17.2f});
  plan.spawn({-27, 0, 8.8f}, {0, 9});
  plan.spawn({-25.6f, 0, 13.4f}, {0, 12});
  plan.spawn({-7, 0, 17.6f}, {-14, 13});
}

void bounds_and_paths(Plan& plan) {
  plan.span("fence", {-31.15f, 0, -19.15f}, {-11, 0, -19.15f}, white);
  plan.span("fence", {-31.15f, 0, 19.15f}, {0, 0, 19.15f}, white);
  plan.span("fence", {-31.15f, 0, -19}, {-31.15f, 0, -6}, white);
  plan.span("fence", {-31.15f, 0, 6}, {-31.15f, 0, 19}, white);
  plan.netting({-31, -19}, {-0.15f, -19}, 0, 7, white);
  plan.netting({-31, -19}, {-31, -6}, 0, 7, white);
  plan.netting({-31, 6}, {-31, 19}, 0, 4.6f, white);
  plan.netting({-31, 19}, {-9.3f, 19}, 0, 4.6f, white);
  plan.netting({-9, 19}, {-0.15f, 19}, 0, 7, white);
  plan.trail({{-18, 0}, {-15.5f, -1.2f}, {-12, -1}, {-9, 0}}, 3.6f, path);
  plan.trail({{-24.6f, 6}, {-23.5f, 12.6f}, {-19, 13}, {-15.5f, 8.8f}, {-8, 9}, {0, 9.2f}, {0, 6.5f}}, 2.4f,
             path);
  plan.trail(
      {{-15.5f, 8.8f}, {-16.2f, 3}, {-15.8f, -7}, {-10, -8.6f}, {-5.5f, -7.6f}, {0, -10.5f}, {0, -14.5f}},
      2.4f, path);
  plan.trail({{-24.6f, -6}, {-22, -7.6f}, {-15.8f, -7}}, 2.2f, path);
  plan.trail({{-27, -9}, {-27.4f, -14}, {-24, -16.6f}, {-11, -16.6f}}, 2, path);
  plan.trail({{-12, 9}, {-10.4f, 15}}, 2, path);
}

void countryside(Plan& plan) {
  plan.prop("windmill", {-17, 0, -31}, 2.6f, 0xC8484A);
  plan.prop("silo", {15, 0, -28}, north, 0xB8383C);
  plan.prop("silo", {22, 0, -30}, north, 0x4C6A9C, 0.8f);
  plan.prop("cottage", {-14, 0, 40}, 0.3f, 0xF6EBC4);
  plan.prop("balloon", {40, 34, 70}, north, 0xE4493F, 5);
  plan.trail({{12, 29}, {22, 31}}, 13, {Stuff::paint, 0x5CB4E4});
  for (const Vec3 at : {Vec3{-6, 0, 24}, Vec3{-22, 0, 25}, Vec3{3, 0, -25}, Vec3{36, 0, 12}})
    plan.prop("cow", at, at.x);
  plan.scatter("sunflower", {-11, 19.6f, 11, 21.5f}, 26, {0xFFD23C});
  plan.surround("bush", 1.2f, 4, 26, {0x4A9E48, 0x64B04A});
  plan.surround("tree", 7, 30, 32, {0x55A845, 0x3F9450, 0x78B848}, 1.35f);
  plan.surround("parana_pine", 16, 46, 12, {0x2F7A52}, 1.2f);
  plan.surround("hill", 75, 105, 13, {0x7DBE58, 0x66B058}, 1);
  plan.surround("hill", 170, 220, 11, {0x5C9E86}, 2.4f);
  plan.scatter("tuft", field, 900, {0x6DB545, 0x8FCE58});
  plan.scatter("flowers", field, 130, {0xFFFFFF, 0xF58CB8, 0xFFE060, 0xA890F0});
}

}  // namespace

Map lay_out_arena() {
  Plan plan("arena", field, 17, {Stuff::grass, 0x7DBE52});
  barn(plan);
  henhouse(plan);
  water_tower(plan);
  plan.twice(Symmetry::east_west, [&](int side) {
    const Homestead& home = homesteads[side];
    barn_end(plan);
    hen_run(plan);
    tower_side(plan);
    farmhouse(plan, home);
    terrace(plan, home);
    tractor_shed(plan, home);
    kitchen_garden(plan, home, side);
    bounds_and_paths(plan);
  });
  countryside(plan);
  plan.site({13, 0, -7});
  plan.site({26, 0, 8});
  plan.attack_base({-26.6f, 0, 14}, east, 1.1f);
  plan.defence_base({28, 0, -16}, west, 1.1f);
  plan.viewpoint("overview", {-25, 11, 22}, {-2, 2, 0});
  plan.viewpoint("terrace", {-20.2f, upstairs, 2.6f}, {0, 4.5f, 0});
  plan.viewpoint("barn", {-8, 0, 1.6f}, {4, 2.6f, -1});
  plan.viewpoint("loft", {7, upstairs, -4}, {-4, 3.6f, 2});
  plan.viewpoint("henhouse", {-10, 0, -16.4f}, {10, 1.4f, -17});
  plan.viewpoint("garden", {18.4f, 0, 16.8f}, {0, 4, 9});
  plan.viewpoint("hen_run", {11, 0, -8.4f}, {-4, 2.6f, -13});
  plan.viewpoint("kitchen", {-23.2f, 0, 4.6f}, {-28, 1.3f, -3});
  plan.viewpoint("farmhouse", {10.5f, 0, 8.5f}, {24, 3.6f, 0});
  return plan.finish();
}

}  // namespace qm::shooter
