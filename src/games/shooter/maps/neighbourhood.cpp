// A street dressed for the June fair, at sunset. Two houses face each other over a parked bus, and each half
// is the other turned about. Awnings and stalls are stepping stones from balcony to bus to balcony.

#include "games/shooter/maps/buildings.hpp"
#include "games/shooter/maps/fixtures.hpp"
#include "games/shooter/maps/layouts.hpp"

namespace qm::shooter {
namespace {

using namespace fixtures;

constexpr Area field{-30, -18, 30, 18};
constexpr float upstairs = 3.2f;
constexpr float under_floor = upstairs - Plan::slab_thickness;
constexpr float eaves = 6.4f;

constexpr Tint white = 0xFBF5EA;
constexpr Material limewash{Stuff::plaster, white};
constexpr Material parquet{Stuff::planks, 0xBC9C7C};
constexpr Material cement{Stuff::concrete, 0xC4C2C4};
constexpr Material roof_tiles{Stuff::tiles, 0xB0564C};
constexpr Material cobbles{Stuff::tiles, 0x9498AC};
constexpr Material pavement{Stuff::concrete, 0xE6E0D8};

struct Household {
  Tint walls;
  Tint accent;
  Tint rooms;
  Tint garage;
  Tint shop;
  Tint car;
  Tint blossom;
  std::string_view sign;
  std::array<Tint, 4> neighbours;
};
constexpr std::array<Household, 2> households{{
    {0x62C8C4,
     0x2C7CBC,
     0xFBF0D8,
     0xBCE4DC,
     0xF4E08A,
     0xE8585C,
     0xF08CC0,
     "sign_corn",
     {0xB49CE0, 0xF6F0E0, 0x8CCB84, 0xF2A0B4}},
    {0xF29CB8,
     0xA04C9C,
     0xE6F2E0,
     0xF8D8E0,
     0x96D08C,
     0x6FB8E8,
     0xB48CE8,
     "sign_milk",
     {0x7CB4EC, 0xF4E08A, 0xF6F0E0, 0x6CCBB8}},
}};

void bus(Plan& plan) {
  constexpr Area body{-1.7f, -5, 1.7f, 5};
  constexpr float deck = 0.4f;
  constexpr float roof = 3.1f;
  constexpr Material blue{Stuff::paint, 0x2F7FD0};
  constexpr WallStyle sides{{Stuff::paint, white}, {}, 0, 0, blue, 0.14f, Stops::everything};
  const auto pane = [](float at) { return Opening{at, 1.3f, 1, 2}; };
  const Openings screen{{0, 2.7f, 1, 2}};
  plan.box(body.grown(-0.02f), 0, deck, {Stuff::tin, 0x7C8494}, Stops::everything);
  storey(plan, body, deck, roof - 0.2f, sides,
         {screen,
          {door(-3.5f, 1.8f, 2.35f), pane(-1.2f), pane(0.4f), pane(2), pane(3.6f)},
          screen,
          {pane(-3.6f), pane(-2), pane(-0.4f), pane(1.2f), door(3.5f, 1.8f, 2.35f)}});
  plan.box(body, roof - 0.2f, roof, blue, Stops::everything);
  plan.trim(body.grown(-0.14f).between(roof - 0.25f, roof - 0.2f), {Stuff::tin, 0xD8E8F4});
  plan.prop("bus", {}, north, blue.colour);
  plan.pickup(PickupKind::cup, {0, deck, 0});
}

void street(Plan& plan, const Household& home, int side) {
  plan.paint({-6, -60, 0, 60}, 0, cobbles);
  plan.paint({-8.4f, -18, -6, 18}, 0, pavement);
  plan.trim(Area{-6.15f, -18, -5.9f, 18}.between(0, 0.05f), {Stuff::paint, white});
  for (const float x : {-5.f, -3.f, -1.f})
    plan.paint({x - 0.5f, 7.2f, x + 0.5f, 9.6f}, 0, {Stuff::plaster, 0xEDEAE6});
  for (const float z : {-3.6f, -1.6f}) plan.put(bench, {-1.22f, 0.4f, z}, east, 0xD8504A);
  plan.put(stall, {-5.2f, 0, -1.6f}, east, side == 0 ? 0xE0504A : 0x3C9C6C);
  plan.put(car, {-3.9f, 0, -13.6f}, south, home.car);
  plan.put(crate, {-0.8f, 0, 5.9f});
  plan.put(hay, {-4.6f, 0, 15.6f}, east);
  for (const float z : {-9.4f, 3.2f, 14.f}) plan.put(lamp_post, {-6.6f, 0, z}, east);
  plan.span("bunting", {-6.6f, 7.3f, -9.4f}, {6.6f, 7.3f, -14});
  plan.span("bunting", {-6.6f, 7.3f, -9.4f}, {6.6f, 7.3f, -3.2f});
  plan.span("bunting", {-6.6f, 7.3f, -9.4f}, {-11, 8.4f, -1.5f});
  plan.span("bunting", {-6.6f, 7.4f, 3.2f}, {11, 8.4f, 1.5f});
  plan.span("bulbs", {-6.6f, 6.6f, 14}, {8.6f, 4.4f, 15.2f});
  plan.span("lanterns", {-6.6f, 7.2f, 3.2f}, {-6.6f, 7.2f, 14});
  plan.span("fence", {-6.2f, 0, 18.15f}, {8.6f, 0, 18.15f}, home.accent);
  plan.pickup(PickupKind::ammo, {0, 0, 16.4f});
}

void house(Plan& plan, const Household& home) {
  constexpr Area walls{-21, -7, -11, 4};
  constexpr Area stairwell{-18.6f, -6.7f, -13.2f, -4.6f};
  const Material plaster{Stuff::plaster, home.walls};
  const WallStyle upper{plaster, {Stuff::plaster, home.rooms}, white, home.accent};
  WallStyle lower = upper;
  lower.plinth = {Stuff::plaster, home.accent};
  storey(plan, walls, 0, upstairs, lower,
         {{}, {door(-2.8f), window(1.2f, 2)}, {door(-16)}, {window(-3.4f), door(1.4f)}});
  storey(plan, walls, upstairs, eaves, upper,
         {{window(-16, 2)}, {window(-4.2f), door(0.4f)}, {door(-14)}, {door(-2.6f), window(1.4f)}});
  floor_round(plan, walls.grown(-0.3f), stairwell, upstairs, parquet);
  plan.stairs(stairwell, 0, upstairs, Slope::west, plaster, parquet);
  plan.trim(Area{-20.7f, stairwell.south, -11.3f, 3.7f}.between(under_floor - 0.03f, under_floor), limewash);
  plan.railing({-18.4f, upstairs, -4.5f}, {-13.1f, upstairs, -4.5f}, white);
  plan.railing({-13.1f, upstairs, -6.7f}, {-13.1f, upstairs, -4.5f}, white);
  gable_roof(plan, walls, eaves, 8.7f, Ridge::east_west, roof_tiles, plaster);
  plan.trim(walls.grown(-0.3f).between(eaves - 0.05f, eaves), limewash);
  plan.paint(walls.grown(0.05f), 0, {Stuff::tiles, 0xC9D2D8});
  plan.prop("sign_star", {-11, 7.3f, -1.5f}, east, home.accent, 0.7f);
  plan.prop("sign_star", {-16, 2, -7}, north, home.accent, 1);
  plan.pickup(PickupKind::ammo, {-16.4f, upstairs, -1.6f});
  plan.spawn({-18.6f, 0, -0.6f}, {-8, -3});
  plan.spawn({-15.6f, upstairs, 0.4f}, {0, 0.4f});
}

void furnish(Plan& plan, const Household& home) {
  plan.put(sofa, {-13.2f, 0, 3.15f}, north, home.accent);
  plan.put(television, {-16.6f, 0, -4.3f}, south);
  plan.put(table, {-15.4f, 0, 0}, east, home.car);
  plan.put(fridge, {-20.2f, 0, -6.2f}, south);
  plan.put(stove, {-18.9f, 0, 3.22f}, north);
  plan.prop("rug", {-13, 0, 0.6f}, east, home.walls, 0.8f);
  plan.prop("picture", {-13.2f, 1.9f, 3.68f}, north, home.walls, 1.2f);
  plan.put(bed, {-18.2f, upstairs, 2.45f}, north, home.walls);
  plan.put(shelves, {-16.2f, upstairs, 3.42f}, north);
  plan.prop("rug", {-16.4f, upstairs, -1.6f}, north, home.accent);
  plan.prop("picture", {-18.2f, 5.1f, 3.68f}, north, 0x5DAA46);
  plan.put(pot_plant, {-11.8f, upstairs, -6.2f});
  plan.put(sofa, {-11.85f, upstairs, -2}, west, home.car, 0.85f);
  plan.prop("clock", {-11.32f, 2.1f, -0.85f}, west, home.car);
  for (const float height : {under_floor, eaves})
    plan.prop("lamp", {-16, height, -1}, north, home.accent, 0.8f);
}

void balconies(Plan& plan, const Household& home) {
  plan.floor({-11, -5.6f, -8.6f, 4}, upstairs, limewash);
  plan.paint({-11, -5.5f, -8.7f, 4}, upstairs, {Stuff::tiles, home.garage});
  plan.paint({-11, -7, -8.4f, 4}, 0, {Stuff::tiles, 0xB0706A});
  for (const float z : {-5.4f, 3.8f}) post(plan, {-8.8f, z}, 0, under_floor, limewash);
  plan.railing({-11, upstairs, -5.5f}, {-8.7f, upstairs, -5.5f}, white);
  plan.railing({-8.7f, upstairs, -5.5f}, {-8.7f, upstairs, -2.8f}, white);
  plan.box({-8.8f, -0.4f, -8.6f, 4}, upstairs, upstairs + 1.05f, {Stuff::plaster, home.accent});
  plan.span("bulbs", {-8.55f, 2.95f, -5.4f}, {-8.55f, 2.95f, 3.8f});
  plan.prop("wall_lamp", {-11, 2.2f, -4.5f}, east);
  plan.put(pot_plant, {-10.5f, 0, -0.9f});
  plan.put(hedge, {-8.95f, 0, 1.4f}, east);

  plan.floor({-23.4f, -4.4f, -21, 0}, upstairs, parquet);
  plan.stairs({-23.4f, -10, -21.2f, -4.4f}, 0, upstairs, Slope::south, {Stuff::plaster, home.accent}, cement);
  post(plan, {-23.2f, -0.2f}, 0, under_floor, limewash);
  plan.railing({-23.3f, upstairs, -4.4f}, {-23.3f, upstairs, -0.1f}, white);
  plan.prop("wall_lamp", {-21, 2.2f, 3.1f}, west);
}

void garage(Plan& plan, const Household& home) {
  constexpr Area slab{-20, 4, -11, 10.4f};
  const WallStyle style{
      {Stuff::plaster, home.garage}, {Stuff::brick, 0xD8D0C8}, white, 0, {Stuff::plaster, home.accent}};
  wall(plan, {-11.15f, 4}, {-11.15f, 10.4f}, 0, under_floor, style, {door(7.2f, 4.2f, 2.55f)});
  wall(plan, {-11.3f, 10.25f}, {-19.7f, 10.25f}, 0, under_floor, style, {window(-15.5f, 2.4f)});
  wall(plan, {-19.85f, 10.4f}, {-19.85f, 4}, 0, under_floor, style, {door(6)});
  plan.floor(slab, upstairs, cement);
  plan.paint({-20, 4, -8.4f, 10.4f}, 0, cement);
  plan.put(workbench, {-18.2f, 0, 9.6f}, north, home.accent);
  plan.put(tyres, {-12.4f, 0, 4.7f});
  plan.put(car, {-14.4f, 0, 8.8f}, east, home.shop);
  plan.prop("lamp", {-16, under_floor, 6.6f}, north, home.accent, 0.6f);

  const WallStyle parapet{{Stuff::brick, 0xB8685A}};
  wall(plan, {-11.15f, 6.4f}, {-11.15f, 10.4f}, upstairs, upstairs + 1, parapet);
  wall(plan, {-11.3f, 10.25f}, {-15, 10.25f}, upstairs, upstairs + 1, parapet);
  plan.put(roof_tank, {-18.9f, upstairs, 5.1f});
  plan.put(crate, {-17.4f, upstairs, 4.8f}, north, 0x9AB8C8);
  plan.span("washing", {-19.6f, upstairs, 9.9f}, {-15.4f, upstairs, 9.9f});
  plan.put(crate, {-20.7f, 0, 9.7f}, north, 0, 1.1f);
  plan.put(crate, {-20.6f, 1.32f, 9.8f}, north, 0x9AB8C8, 0.75f);
  plan.put(barrel, {-21.9f, 0, 9.8f});
  plan.pickup(PickupKind::health, {-14, upstairs, 7.6f});
}

void corner_shop(Plan& plan, const Household& home) {
  constexpr Area walls{-18, -18, -8.6f, -12.4f};
  const Material plaster{Stuff::plaster, home.shop};
  const WallStyle style{plaster, {Stuff::tiles, 0xF2F0E8}, white, 0, {Stuff::plaster, 0x3C8C74}};
  storey(plan, walls, 0, upstairs, style,
         {{}, {door(-15, 2.4f)}, {window(-15.4f, 2.6f), window(-11.4f, 2.6f)}, {door(-14.4f)}});
  gable_roof(plan, walls, upstairs, 4.6f, Ridge::east_west, roof_tiles, plaster);
  plan.trim(walls.grown(-0.3f).between(upstairs - 0.05f, upstairs), limewash);
  plan.paint(walls.grown(0.05f), 0, {Stuff::tiles, 0x7CA8A0});
  for (const float x : {-15.4f, -11.4f})
    plan.prop({"awning", {x, 2.95f, -12.4f}, south, {3.2f, 0.45f, 0.9f}, home.car});
  plan.prop(home.sign, {-8.57f, 3.6f, -15.2f}, east, 0x3C8C74, 0.62f);
  for (const float x : {-16.2f, -14.2f, -12.2f}) plan.put(shelves, {x, 0, -17.42f}, south);
  plan.put(fridge, {-10.3f, 0, -17.25f}, south, 0xE0504A);
  plan.put(sacks, {-13.4f, 0, -13.15f});
  plan.prop("lamp", {-13.3f, upstairs, -15}, north, 0x3C8C74, 0.8f);
  plan.put(crate, {-18.8f, 0, -17.3f}, north, 0, 1.1f);
  plan.put(crate, {-18.7f, 1.32f, -17.4f}, north, 0x8CB884, 0.8f);
  plan.put(barrel, {-20, 0, -17.4f});
  plan.paint({-21, -12.4f, -8.4f, -7}, 0, {Stuff::tiles, 0xC8C0BC});
  plan.put(table, {-13.6f, 0, -7.8f}, north, 0x3C8C74);
  plan.span("lanterns", {-20.8f, 5, -7}, {-9, 4.4f, -14});
  plan.span("bunting", {-11.2f, 5.8f, -7}, {-17.8f, 4.6f, -15});
  plan.pickup(PickupKind::health, {-13.4f, 0, -15.2f});
}

void back_yard(Plan& plan, const Household& home) {
  const WallStyle garden_wall{{Stuff::plaster, 0xEDE4D8}, {},   0xB0564C,         0,
                              {Stuff::brick, 0xB8685A},   0.5f, Stops::everything};
  wall(plan, {-30.25f, -18.5f}, {-30.25f, 18.5f}, 0, 2.3f, garden_wall);
  wall(plan, {-30, -18.25f}, {-18, -18.25f}, 0, 2.3f, garden_wall);
  wall(plan, {-30, 7}, {-25, 7}, 0, 1.3f, garden_wall);
  plan.put(tree, {-27.4f, 0, -14.8f}, north, 0x3F9450, 1.15f);
  plan.put(palm, {-28.8f, 0, 9}, north);
  plan.put(tree, {-10.6f, 0, 15.8f}, east, home.blossom);
  plan.put(stove, {-29.5f, 0, -1}, east);
  plan.put(table, {-26.6f, 0, -2}, east, home.accent);
  plan.put(hedge, {-28.4f, 0, -8.6f});
  plan.paint({-30, -4.6f, -21, 3.4f}, 0, {Stuff::concrete, 0xD8D0C4});
  plan.prop("paddling_pool", {-26.4f, 0, 4.9f}, north, 0x4C9CE0);
  plan.span("bulbs", {-30, 3.4f, -5}, {-21, 4.4f, 3.6f});
  plan.span("bunting", {-28.8f, 4.8f, 9}, {-21, 5.8f, 3.8f});
  plan.prop("hen", {-24, 0, -13}, 1, white);

  plan.trail({{-23, 4}, {-23.6f, 11}, {-19, 12.6f}, {-8.6f, 12.4f}}, 2.2f, {Stuff::dirt, 0xD4C0A0});
  plan.put(stall, {-17.6f, 0, 16.6f}, north, home.accent);
  plan.put(hay, {-24.6f, 0, 14.6f}, east);
  plan.span("bunting", {-19.8f, 4.3f, 10.3f}, {-13, 4.6f, 18});
  plan.pickup(PickupKind::cup, {-27.8f, 0, 16});
  plan.spawn({-27.6f, 0, 12}, {0, 12});
  plan.spawn({-27.4f, 0, 1.4f}, {-16, 1.4f});
  plan.spawn({-26.4f, 0, -11}, {0, -10});
  plan.spawn({-22.4f, 0, -14.6f}, {-10, -14.6f});
  plan.spawn({-13.8f, 0, 15}, {0, 10});
}

// The fronts of a terrace close the field on one side, and more line the street beyond it.
void neighbours(Plan& plan, const Household& home) {
  constexpr float frontage = 6;
  for (int i = 0; i < 4; ++i) {
    const float x = -27.2f + frontage * i;
    const Tint colour = home.neighbours[i];
    plan.put(townhouse, {x, 0, 21}, north, colour);
    plan.prop("townhouse", {-10.5f, 0, -22.5f - frontage * i}, east, home.neighbours[3 - i]);
    plan.prop("cottage", {-41, 0, -21.f + 14 * i}, east + i * 0.15f, colour);
  }
}

// Over the garden walls and the terrace, behind the shop's roof and across the end of the street.
void nets(Plan& plan) {
  plan.netting({-30, -18}, {-30, 18}, 2.2f, 5, white);
  plan.netting({-30, -18}, {-22.3f, -18}, 2.2f, 5, white);
  plan.netting({-22, -18}, {-6.3f, -18}, 0, 7, white);
  plan.netting({-30, 18}, {-6.4f, 18}, 4.7f, 7, white);
  plan.netting({-6, -18}, {6, -18}, 0, 5, white);
}

void town(Plan& plan) {
  plan.put(bonfire, {0.6f, 0, 12.4f});
  plan.put(well, {-0.2f, 0, -12.4f});
  plan.prop("chapel", {0, 0, -44}, south, 0x3C7CC8);
  plan.prop("big_wheel", {0, 0, 52}, north, white);
  for (const Vec3 at : {Vec3{-30, 26, -50}, Vec3{44, 32, 30}, Vec3{-56, 36, 34}, Vec3{20, 22, -64}})
    plan.prop("balloon", at, north, at.x < 0 ? 0xE4493F : 0x3C9DD0, 1.8f);
  plan.surround("palm", 7, 26, 20, {0x4C9F4A, 0x3F8F58}, 1.6f);
  plan.surround("tree", 16, 40, 22, {0x3F9450, 0x55A845, 0xE88CC0}, 1.5f);
  plan.surround("hill", 85, 115, 12, {0x6CA070, 0x5C9474}, 1.2f);
  plan.surround("hill", 180, 230, 10, {0x7474A8}, 2.8f);
  plan.scatter("tuft", field, 1000, {0x62AC50, 0x84C460});
  plan.scatter("flowers", field, 220, {0xFFFFFF, 0xF58CB8, 0xE8585C, 0xA890F0});
}

}  // namespace

Map lay_out_neighbourhood() {
  Plan plan("neighbourhood", field, 16, {Stuff::grass, 0x72B45C});
  bus(plan);
  plan.twice(Symmetry::half_turn, [&](int side) {
    const Household& home = households[side];
    street(plan, home, side);
    house(plan, home);
    furnish(plan, home);
    balconies(plan, home);
    garage(plan, home);
    corner_shop(plan, home);
    back_yard(plan, home);
    neighbours(plan, home);
    nets(plan);
  });
  town(plan);

  plan.viewpoint("overview", {8, 9.5f, 20}, {-4, 2, -2});
  plan.viewpoint("street", {-3.2f, 0, 15.4f}, {2, 3, -4});
  plan.viewpoint("balcony", {-9.8f, upstairs, -2}, {11, 3.6f, 2});
  plan.viewpoint("living_room", {-19.8f, 0, 1.4f}, {-11, 1.4f, -1});
  plan.viewpoint("back_yard", {25.6f, 0, -6}, {22, 2.4f, 8});
  plan.viewpoint("garage_roof", {-12.2f, upstairs, 5.4f}, {6, 2.6f, 8});
  plan.viewpoint("alley", {-21, 0, -11}, {4, 2.4f, -9});
  plan.viewpoint("bus", {0, 0.4f, 4}, {0.6f, 1.8f, -5});
  plan.viewpoint("fairground", {4.2f, 0, -11.6f}, {-1, 4, 18});
  plan.site({9, 0, -11});
  plan.site({26, 0, 4});
  plan.attack_base({-28, 0, 14}, east, 1.1f);
  plan.defence_base({28, 0, -14}, west, 1.1f);
  return plan.finish();
}

}  // namespace qm::shooter
