// A farm on Halloween night. A manor stands in the middle, with a barn, a graveyard, a ruined chapel and a
// maize field at its corners. Every room and roof has two ways out or more, since a horde is behind.

#include "games/shooter/maps/buildings.hpp"
#include "games/shooter/maps/layouts.hpp"
#include "games/shooter/maps/spooky_fixtures.hpp"

namespace qm::shooter {
namespace {

using namespace fixtures;
using namespace fixtures::spooky;

constexpr Area field{-38, -38, 38, 38};
constexpr float upstairs = 3.5f;
constexpr float under_floor = upstairs - Plan::slab_thickness;
constexpr float eaves = 7;
constexpr float wide = 2.4f;

constexpr Tint orange = 0xF07818;
constexpr Tint sickly = 0x9CF05C;
constexpr Tint violet = 0xB868F0;
constexpr Tint bone = 0xD8D8C4;
constexpr Tint soot = 0x383048;
constexpr Material clapboard{Stuff::planks, 0x8464A8};
constexpr Material boards{Stuff::planks, 0x9C8478};
constexpr Material slates{Stuff::tiles, 0x44406C};
constexpr Material stone{Stuff::brick, 0x94A0A0};
constexpr Material mossy{Stuff::brick, 0x7C9878};
constexpr Material paving{Stuff::concrete, 0x9490A0};
constexpr Material path{Stuff::dirt, 0x9C8C90};

void lanterns(Plan& plan, float yaw, std::initializer_list<Vec3> places) {
  for (const Vec3 place : places) plan.prop("jack_o_lantern", place, yaw, orange, 1.25f);
}

void manor(Plan& plan) {
  constexpr Area walls{-12, -8, 12, 8};
  constexpr Area well{-1.4f, -3, 1.4f, 3};
  constexpr WallStyle lower{clapboard, {Stuff::plaster, 0x7CA880}, bone, soot, stone};
  constexpr WallStyle upper{clapboard, {Stuff::plaster, 0xB080A8}, bone, soot};
  const Openings front{window(-8.4f), door(0, 3), window(8.4f)};
  const Openings flank{door(-4, wide), window(4)};
  const Openings gallery{door(-6.2f, wide), window(0, 2), door(6.2f, wide)};
  storey(plan, walls, 0, upstairs, lower, {front, flank, front, flank});
  storey(plan, walls, upstairs, eaves, upper,
         {gallery, {window(-4), window(4)}, gallery, {window(-4), window(4)}});
  floor_round(plan, walls.grown(-0.3f), well, upstairs, boards);
  plan.stairs(well, 0, upstairs, Slope::north, clapboard, {Stuff::paint, 0xA83854});
  plan.paint(walls, 0, boards);
  plan.paint({-4.4f, -8, 4.4f, 8}, 0, {Stuff::tiles, 0xB0A8BC});
  gable_roof(plan, walls, eaves, 11, Ridge::east_west, slates, clapboard);
  plan.trim(walls.grown(-0.3f).between(eaves - 0.05f, eaves), boards);
  plan.box({-2.4f, 3.8f, 2.4f, 8.6f}, eaves, 12.6f, clapboard, Stops::everything);
  plan.prop("crooked_spire", {0, 12.6f, 6.2f}, north, slates.colour);
  plan.prop("lancet", {0, 8.4f, 8.6f}, south, sickly, 1.6f);
  plan.railing({-1.5f, upstairs, 3.1f}, {1.5f, upstairs, 3.1f}, soot);
  plan.floor({-8, 8, 8, 12}, upstairs, boards);
  plan.floor({-8, -13, 8, -8}, upstairs, slates);
  plan.railing({-7.9f, upstairs, 11.9f}, {-2, upstairs, 11.9f}, bone);
  plan.railing({2, upstairs, 11.9f}, {7.9f, upstairs, 11.9f}, bone);
  plan.span("halloween_bunting", {-7.8f, 3.3f, 12.1f}, {7.8f, 3.3f, 12.1f});

  plan.put(organ, {-8.4f, 0, 0.6f}, south);
  plan.put(sofa, {-10.9f, 0, 6}, east, 0xA83854);
  plan.put(table, {8.4f, 0, 4.6f}, north, 0x7840A8);
  plan.put(cauldron, {9.6f, 0, -6.4f}, north, 0, 0.8f);
  plan.put(stove, {10.4f, 0, -0.65f}, north, 0x686078);
  for (const float x : {-10.6f, -6.f}) plan.put(shelves, {x, 0, -7.4f}, south, 0x5C3C54);
  plan.put(bed, {-10.6f, upstairs, 1.4f}, south, 0x7840A8);
  for (const float x : {-10.6f, 10.6f}) plan.put(coffin, {x, upstairs, -6.2f});
  plan.put(organ, {10.2f, upstairs, 0.6f}, south);
  plan.spawn({0, 0, -5.6f}, {0, -20});
  plan.spawn({-7.5f, upstairs, 4.5f}, {0, 4.5f});
  plan.pickup(PickupKind::cup, {0, upstairs, 5.6f});
  plan.pickup(PickupKind::health, {8, 0, -3.6f});
}

void manor_wing(Plan& plan, int side) {
  for (const float floor : {0.f, upstairs}) {
    const WallStyle partition{{Stuff::plaster, floor == 0 ? 0x7CA880U : 0xB080A8U}, {}, soot};
    const float top = floor == 0 ? under_floor : eaves;
    wall(plan, {-4.4f, -7.7f}, {-4.4f, 7.7f}, floor, top, partition, {door(-4.8f, wide), door(4.8f, wide)});
    wall(plan, {-11.7f, 0}, {-4.55f, 0}, floor, top, partition, {door(floor == 0 ? -5.9f : -7, wide)});
    for (const float z : {-4.f, 4.f}) plan.prop("lamp", {-8, top, z}, north, soot, 0.8f);
    plan.prop("picture", {-4.23f, floor + 1.9f, 0}, east, violet, 1.4f);
    plan.prop("cobweb", {-4.25f, top, 7}, east, bone, 1.6f);
    plan.prop("cobweb", {-11.7f, top, -1.5f}, east, bone, 1.6f);
    plan.prop("rug", {-8, floor, -4}, north, 0x7840A8);
    lanterns(plan, east, {{-3.6f, floor, -2.4f}, {-3.6f, floor, 7}});
  }
  plan.railing({-1.5f, upstairs, -2.8f}, {-1.5f, upstairs, 3.1f}, soot);
  plan.prop("lancet", {-12, 7.6f, 0}, west, side == 0 ? orange : sickly, 1.2f);
  plan.prop("lancet", {-12, 4.2f, 0}, west, sickly);
  for (const float z : {-8.f, 8.f}) plan.prop("lancet", {-10, 4.2f, z}, z < 0 ? north : south, orange);
  post(plan, {-8, -2}, 9, 12.6f, stone, 1);
  for (const float x : {-7.8f, -2.6f}) {
    for (const float z : {-12.8f, 11.8f}) post(plan, {x, z}, 0, under_floor, {Stuff::paint, bone});
  }
  lanterns(plan, south, {{-2.6f, 0, 12.6f}, {-3.4f, upstairs, 11.2f}, {-9, 0, 8.6f}});
  lanterns(plan, north, {{-2.6f, 0, -13.6f}, {-3, upstairs, -8.6f}, {-5, 0, -8.6f}});
}

void barn(Plan& plan) {
  constexpr Area walls{-31, -30, -16, -16};
  constexpr Material rotten{Stuff::planks, 0x884850};
  constexpr WallStyle style{rotten, boards, soot};
  storey(plan, walls, 0, upstairs, style,
         {{door(-27, wide)}, {door(-22, 4, 3)}, {window(-28), door(-22, 4, 3)}, {door(-19, wide)}});
  storey(plan, walls, upstairs, eaves, style,
         {{}, {door(-27.6f, wide), window(-21, 2.4f)}, {window(-27), window(-20, 2.4f)}, {}});
  gable_roof(plan, walls, eaves, 11, Ridge::north_south, {Stuff::tin, 0x58685C}, rotten);
  plan.trim(walls.grown(-0.3f).between(eaves - 0.05f, eaves), boards);
  plan.paint(walls, 0, {Stuff::straw, 0xA89868});
  plan.floor({-30.7f, -29.7f, -16.3f, -26}, upstairs, boards);
  plan.stairs({-30.7f, -26, -28.3f, -20.4f}, 0, upstairs, Slope::north, rotten, boards);
  plan.floor({-16, -29, -13, -26}, upstairs, boards);
  plan.stairs({-13, -29, -7, -26.4f}, 0, upstairs, Slope::west, rotten, boards);
  plan.railing({-28, upstairs, -26.1f}, {-22, upstairs, -26.1f}, soot);
  post(plan, {-22, -26.2f}, 0, under_floor, boards);
  plan.put(tractor, {-23.6f, 0, -22.6f}, east, 0x687858);
  plan.put_all(hay, north, {{-18, -28.9f}, {-20.2f, -28.9f}});
  plan.prop({"barn_door", {-25.2f, 0, -16}, south, {1.9f, 3, 1}, rotten.colour});
  plan.prop("jack_o_lantern", {-23.5f, 7.3f, -15.9f}, south, orange, 4);
  plan.prop("lamp", {-23, eaves, -21}, north, soot, 2.2f);
  plan.prop("cobweb", {-16.3f, eaves, -24}, west, bone, 3);
  plan.span("halloween_bunting", {-16, 6.5f, -16}, {-12, 6.5f, -8});
  lanterns(plan, south, {{-19.2f, 0, -15.3f}, {-24, upstairs, -29}, {-24.5f, 0, -29}, {-17, 0, -17}});
  lanterns(plan, east, {{-15.3f, 0, -19.2f}, {-15.3f, upstairs, -26.2f}, {-37, 0, -22}, {-22, 0, -37}});
  plan.prop("bats", {-23, 12, -20});
  plan.put_all(round_bale, north, {{-35, -12}, {-14, -34}});
  plan.spawn({-19, 0, -24}, {-22, -16});
  plan.spawn({-34.5f, 0, -31}, {-34, 0});
  plan.pickup(PickupKind::ammo, {-26, upstairs, -28});
}

void graveyard(Plan& plan) {
  constexpr Area crypt{18, -26, 26, -18};
  constexpr WallStyle low_wall{.outside = mossy, .frames = bone, .thickness = 0.5f};
  plan.paint({11, -38, 38, -11}, 0, {Stuff::grass, 0x608C58});
  wall(plan, {11, -33}, {11, -26}, 0, 1.1f, low_wall);
  wall(plan, {11, -20}, {11, -15}, 0, 1.1f, low_wall);
  wall(plan, {14.5f, -11}, {19.5f, -11}, 0, 1.1f, low_wall);
  wall(plan, {24.5f, -11}, {32, -11}, 0, 1.1f, low_wall);
  for (const float x : {19.8f, 24.2f}) {
    post(plan, {x, -11}, 0, 3, stone, 0.8f);
    lanterns(plan, south, {{x, 3, -11}, {x, 0, -17.3f}});
  }
  storey(plan, crypt, 0, upstairs, {stone, mossy, bone, 0, mossy, 0.4f},
         {{door(22, wide)}, {}, {door(22, wide)}, {door(-22, wide)}});
  plan.floor(crypt.grown(-0.4f), upstairs, paving);
  plan.paint({20.5f, -18, 23.5f, -11}, 0, paving);
  plan.paint(crypt, 0, paving);
  plan.stairs({26, -23.5f, 28.4f, -17.5f}, 0, upstairs, Slope::north, mossy, paving);
  plan.floor({26, -26, 28.4f, -23.5f}, upstairs, paving);
  gable_roof(plan, {18, -19.2f, 26, -18}, upstairs, 5.4f, Ridge::north_south, slates, stone);
  plan.prop("skull", {22, 3.7f, -18}, south, bone, 3.6f);
  plan.put(tomb, {24.6f, 0, -22});
  plan.prop("candles", {24.6f, 1.14f, -21.2f});
  for (const float z : {-24.6f, -19.4f}) plan.prop("lancet", {18, 0.9f, z}, west, sickly, 0.9f);
  for (int grave = 0; grave < 36; ++grave) {
    const int row = grave / 6;
    const Vec3 at{14.2f + grave % 6 * 4 + grave % 5 * 0.15f, 0, -34.5f + row * 4.1f + grave % 3 * 0.2f};
    if (Area{16, -28, 30, -12}.between(-1, 1).contains(at)) continue;
    const bool grand = grave % 7 == 3;
    plan.put(grand ? tomb : headstone, at, south);
    if (!grand) plan.paint({at.x - 0.42f, at.z, at.x + 0.42f, at.z + 2}, 0, {Stuff::dirt, 0x604C50});
    if (grave % 4 == 0) plan.prop("candles", at + Vec3{0.8f, 0, 0.5f});
    if (grave % 9 == 1) plan.prop("wisps", at, north, sickly);
  }
  plan.put(dead_tree, {28.5f, 0, -14}, east, 0, 1.4f);
  plan.spawn({16.4f, 0, -23.6f}, {0, -22});
  plan.spawn({32, 0, -32}, {20, -28});
  plan.pickup(PickupKind::cup, {22, upstairs, -23});
  plan.pickup(PickupKind::health, {21.4f, 0, -22});
}

void chapel(Plan& plan) {
  constexpr WallStyle ruin{.outside = stone, .plinth = mossy, .thickness = 0.6f, .stops = Stops::everything};
  plan.paint({17, 12, 29, 31}, 0, paving);
  wall(plan, {17, 12.3f}, {29, 12.3f}, 0, 6, ruin, {door(23, 3, 3.4f)});
  wall(plan, {17, 30.7f}, {29, 30.7f}, 0, 7, ruin, {door(18.9f, wide)});
  plan.ramp({17, 30.4f, 23, 31}, 7, 11, Slope::east, stone);
  plan.ramp({23, 30.4f, 26, 31}, 7, 9.4f, Slope::west, stone);
  plan.box({21, 12, 25, 14.4f}, 6, 11, stone, Stops::everything);
  plan.prop("crooked_spire", {23, 11, 13.2f}, south, 0x4C7060, 0.8f);
  plan.prop("lancet", {23, 7.2f, 12}, north, violet, 1.4f);
  plan.prop("lancet", {23, 3.4f, 30.4f}, north, sickly, 2.1f);
  for (const float x : {19.f, 27.f}) plan.prop("lancet", {x, 2, 12}, north, sickly, 1.2f);
  // The side walls have fallen in two places each.
  for (const float x : {17.3f, 28.7f}) {
    const float fall = x < 20 ? 0 : 1;
    for (const auto& [from, to, top] :
         {Vec3{12.6f, 16 + fall, 5}, Vec3{19 + fall, 24, 3.4f}, Vec3{27, 30.4f, 4.6f}}) {
      wall(plan, {x, from}, {x, to}, 0, top, ruin);
      plan.ramp({x - 0.3f, from, x + 0.3f, to}, top, top + 1.6f, to < 20 ? Slope::north : Slope::south,
                stone);
      for (const float side : {-1.f, 1.f})
        plan.prop("lancet", {x + side * 0.3f, 1.1f, (from + to) / 2}, side * east, to < 25 ? violet : orange);
      plan.prop("rock", {x + 0.7f, 0, to - 0.6f}, to, stone.colour, 0.5f);
    }
  }
  for (const float z : {15.f, 21.f})
    plan.span("brace", {17.3f, z < 20 ? 5.4f : 3.8f, z}, {22, 8, z - 1}, soot);
  for (const float z : {19.5f, 22.5f}) {
    for (const float x : {20.2f, 25.8f}) plan.put(bench, {x, 0, z}, south, 0x6C4460);
  }
  plan.paint({22, 12, 24, 27}, 0, {Stuff::plaster, 0x8C3050});
  plan.put(tomb, {23, 0, 27.6f}, east);
  plan.put(organ, {26.8f, 0, 29.9f});
  for (const float x : {22.2f, 23.8f}) plan.prop("candles", {x, 1.14f, 27.6f});
  lanterns(plan, north,
           {{20.8f, 0, 11.3f}, {25.2f, 0, 11.3f}, {18.3f, 0, 21}, {27.7f, 0, 21}, {36.8f, 0, 30}});
  plan.prop("bats", {23, 12, 17});
  plan.put(dead_tree, {34, 0, 22});
  plan.put(coffin, {26, 0, 35}, east);
  plan.spawn({23, 0, 17}, {23, 0});
  plan.spawn({32, 0, 31}, {31, 0});
  plan.pickup(PickupKind::ammo, {23, 0, 24.6f});
}

void maize_field(Plan& plan) {
  // A row from west to east in each line, and a clearing in the middle.
  constexpr std::array<std::string_view, 6> rows{"## #", "# ##", "#  #", "   #", "# # ", "## #"};
  plan.paint({-38, 12, -11, 38}, 0, {Stuff::dirt, 0x786454});
  for (int row = 0; row < std::ssize(rows); ++row) {
    for (int i = 0; i < 4; ++i) {
      const Vec3 at{-32.6f + i * 5.6f + (i >= 2 ? 2.2f : 0), 0, 14 + row * 4.f};
      if (rows[row][i] == '#') plan.put(dry_maize, at);
    }
    lanterns(plan, row % 2 == 0 ? east : north, {{row % 2 == 0 ? -29.6f : -16.6f, 0, 14.8f + row * 4}});
  }
  plan.put(great_pumpkin, {-23.4f, 0, 24});
  for (const Vec3 at : {Vec3{-33, 0, 26.4f}, Vec3{-21, 0, 12.6f}}) {
    plan.put(scarecrow, at, north, 0x7840A8, 1.4f);
    plan.prop("jack_o_lantern", at + up(2.36f), north, orange, 1.45f);
  }
  plan.prop("wisps", {-23, 2, 24}, north, orange);
  plan.spawn({-33, 0, 20}, {-20, 20});
  plan.spawn({-16, 0, 32}, {0, 30});
  plan.pickup(PickupKind::health, {-28.4f, 0, 25});
}

void grounds(Plan& plan) {
  plan.stairs({8, 9.4f, 14, 12}, 0, upstairs, Slope::west, clapboard, boards);
  plan.stairs({-14, -13, -8, -10.4f}, 0, upstairs, Slope::east, clapboard, boards);
  plan.trail({{0, 12}, {1, 20}, {-1, 30}, {0, 38}}, 4, path);
  plan.trail({{-22, -16}, {-21, -4}, {-17, 9}, {-8, 17}, {8, 17}, {22, 7}, {22, -11}}, 3, path);
  plan.trail({{-16, -22}, {0, -19}, {11, -23}}, 3, path);
  plan.put(cauldron, {0, 0, 21}, north, 0, 1.2f);
  plan.put(well, {-24, 0, 1}, north, mossy.colour);
  plan.prop("wisps", {-24, 0.5f, 1}, north, violet);
  plan.put(cart, {1, 0, -25}, east, soot);
  plan.put_all(dead_tree, north,
               {{-32, -5}, {-7, 31}, {9, 27}, {33, 6}, {5, -33}, {-6, -18.5f}, {-33, 7}, {17.5f, -3}});
  plan.put_all(coffin, east, {{12, 35}, {-17, 4}, {-8, 25}});
  plan.prop("bog", {29, 0, -1}, north, 0x6CC844, 1.2f);
  plan.prop("wisps", {29, 0, -1}, north, sickly);
  for (const Vec3 at : {Vec3{-30.5f, 0, -35.5f}, Vec3{2.4f, 0, -16.5f}, Vec3{-25, 0, -6}, Vec3{34.5f, 0, 11},
                        Vec3{8, 0, 23}, Vec3{7, 0, 32}, Vec3{-4.5f, 0, 34}})
    plan.put(great_pumpkin, at, std::abs(at.x) > 30 ? east : north, 0, 0.5f);
  plan.put_all(tomb, north, {{22.6f, 3.4f}, {35, -3}, {34.8f, 27.5f}, {35, 19}, {32, 35}});
  plan.put_all(hay, east, {{-35, 1}, {-0.5f, -35}});
  for (const float z : {17.f, 28.f, 36.f}) {
    lanterns(plan, east, {{-3, 0, z}});
    lanterns(plan, west, {{3, 0, z}});
  }
  lanterns(plan, east, {{-22.4f, 0, 2.4f}, {-31, 0, -4}, {12.7f, 0, -6.2f}, {12.7f, 0, 3}, {-32, 0, 7.6f}});
  lanterns(plan, south, {{1, 1.44f, -25}, {5.8f, 0, -32}, {-8, 0, -37}, {9.8f, 0, 28}, {33.8f, 0, 7}});
  lanterns(plan, west, {{-12.7f, 0, -1.8f}, {-12.7f, 0, 6}, {37, 0, -6}, {16.4f, 0, 28}});
  plan.prop("bats", {0, 16, 6});
  for (const Vec3 at : {Vec3{0, 0, 32}, Vec3{-29, 0, -2}, Vec3{-3, 0, -32}, Vec3{21, 0, 0},
                        Vec3{-6, 0, 15.4f}, Vec3{32, 0, -7}})
    plan.spawn(at, {0, 0});
  plan.pickup(PickupKind::health, {-3, 0, -23});
  plan.pickup(PickupKind::cup, {34, 0, 0});
  plan.pickup(PickupKind::ammo, {4, 0, 24});
  plan.pickup(PickupKind::ammo, {-26, 0, -8});
}

void beyond(Plan& plan) {
  for (const float yaw : {north, east, south, west})
    plan.prop({"spiked_fence", direction_of({yaw}) * -38.1f, yaw, {76, 4.4f, 1}, 0x686884});
  // Where the light comes from.
  plan.prop("moon", {296, 340, -585}, north, 0xECF8D8, 120);
  plan.surround("dead_tree", 3, 26, 54, {0x40344C, 0x342C44}, 1.7f);
  plan.surround("hill", 55, 90, 12, {0x302848}, 1.2f);
  plan.scatter("tuft", field, 600, {0x688850, 0x887C68}, 1.4f);
  plan.scatter("bones", field, 40, {bone});
  plan.scatter("jack_o_lantern", {5, 20, 16, 37}, 12, {orange, 0xE89028});
}

}  // namespace

Map lay_out_haunted() {
  Plan plan("haunted", field, 18, {Stuff::grass, 0x5C6468});
  manor(plan);
  plan.twice(Symmetry::east_west, [&](int side) { manor_wing(plan, side); });
  for (const auto part : {barn, graveyard, chapel, maize_field, grounds, beyond}) part(plan);

  plan.viewpoint("overview", {-16, 10, 35}, {3, 5, 0});
  plan.viewpoint("manor", {-5.5f, 0, 27.5f}, {0, 6, 6});
  plan.viewpoint("graveyard", {17, 0, -12.4f}, {24, 3.8f, -25});
  plan.viewpoint("chapel", {22.4f, 0, 14}, {23.4f, 3, 30});
  plan.viewpoint("maize", {-24, 0, 15.6f}, {-23, 2, 24});
  plan.viewpoint("barn", {-17, 0, -3}, {-23, 4, -18});
  plan.viewpoint("hall", {2.8f, 0, 6.8f}, {-6, 1.8f, 1});
  return plan.finish();
}

}  // namespace qm::shooter
