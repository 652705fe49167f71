// A sandstone town in the dunes, with a pigsty at each northern corner. Three ways lead there from the south:
// tunnels to the west, the middle with its doors and catwalk, and the long street to the east.

#include "games/shooter/maps/fixtures.hpp"
#include "games/shooter/maps/layouts.hpp"
#include "games/shooter/maps/site_work.hpp"
#include "games/shooter/maps/town_work.hpp"

namespace qm::shooter {
namespace {

using namespace fixtures;

constexpr Area field{-42, -38, 42, 38};

constexpr Tint turquoise = 0x20A8B0;
constexpr Tint cream = 0xFAF0D8;
constexpr Material footing{Stuff::brick, 0xB08458};
constexpr Material flags{Stuff::tiles, 0xD8BC90};
constexpr Material boards{Stuff::planks, 0x9C7048};
constexpr Material lining{Stuff::plaster, 0xF4E4C4};
constexpr WallStyle sand{{Stuff::plaster, 0xECC888}, lining, cream, turquoise, footing};
constexpr WallStyle ochre{{Stuff::plaster, 0xDCA060}, lining, cream, 0x2868B0, footing};
constexpr WallStyle limed{{Stuff::plaster, 0xF6ECD8}, lining, 0xD8A868, turquoise, footing};
constexpr WallStyle rampart{
    .outside = {Stuff::brick, 0xD8B078}, .frames = cream, .thickness = 0.8f, .stops = Stops::everything};

void tunnels(Plan& plan) {
  town_block(plan, {-42, -12, -34, 8}, 5, ochre);
  town_block(plan, {-42, 8, -34, 26}, 6, sand);
  town_block(plan, {-30, -12, -16, 2}, 6, sand);
  town_block(plan, {-16, -20, -4, 2}, 7.6f, limed);
  town_block(plan, {-22, -20, -16, -12}, 4.6f, ochre);
  town_block(plan, {-30, 6, -16, 26}, 5, limed);
  for (const Area vault : {Area{-34, -12, -30, 18}, Area{-30, 2, -16, 6}}) {
    plan.box(vault, 3.3f, 4.4f, rampart.outside, Stops::everything);
    plan.paint(vault, 0, flags);
  }
  for (const float z : {-11.5f, -4.f, 10.f, 17.5f})
    wall(plan, {-34, z}, {-30, z}, 0, 3.3f, rampart, {door(-32, 3, 2.8f)});
  hang_lamps(plan, 3.3f, {{-32, -8}, {-32, -1}, {-32, 6}, {-32, 14}, {-26, 4}, {-19, 4}}, turquoise, 0.6f);
  put_each(plan, barrel, 0, north, {{-33.4f, 1}, {-30.6f, 22}, {-23, 5.4f}});
  plan.prop("sign_pig", {-32, 3.9f, 18}, south, turquoise, 0.5f);
  plan.prop("dome", {-10, 7.6f, -10}, north, turquoise, 4.4f);
  plan.prop("minaret", {-38, 6, 17}, north, turquoise);
  plan.pickup(PickupKind::ammo, {-32, 0, 4});
}

void middle(Plan& plan) {
  plan.paint({-4, -20, 4, 26}, 0, flags);
  wall(plan, {-4, -9}, {4, -9}, 0, 5, rampart, {door(0, 2.6f, 3.6f)});
  for (const float x : {-2.5f, 2.5f})
    plan.trim(Area{x - 1.1f, -8.6f, x + 1.1f, -8.48f}.between(0, 3.5f), {Stuff::planks, turquoise});
  town_house(plan, {-16, 14, -4, 26}, ochre, flags,
             {{door(-9)}, {door(22), window(17)}, {door(-9), window(-13)}, {}},
             {{window(-9, 2.4f)}, {window(16)}, {window(-10, 2.4f)}, {}});
  plan.put(table, {-8.4f, 0, 18.6f}, east, turquoise);
  plan.put(bed, {-12, upper_floor, 24.2f}, east, 0xD8604C);
  plan.put(well, {-11, 0, 8.6f});
  plan.put(palm, {-5.4f, 0, 12.6f});
  put_each(plan, crate, 0, north, {{-3.2f, -3}, {3.2f, -15}, {-3.2f, -18}});
  plan.put(cart, {7, 0, 22}, north, turquoise);
  for (const float z : {-2.f, 18.f}) plan.span("washing", {-4, 5.6f, z}, {z < 0 ? 8.f : 10.f, 5.4f, z});
  plan.pickup(PickupKind::health, {-14, 0, 11});
  plan.pickup(PickupKind::cup, {-10, flat_roof, 20});
}

// From the middle up to a storey's height, and round the corner down to A.
void catwalk(Plan& plan) {
  plan.stairs({4, 6, 8, 12}, 0, 3, Slope::north, footing, flags);
  for (const Area walk : {Area{4, -16, 8, 6}, Area{8, -16, 20, -12}}) {
    plan.box(walk, 0, 3, rampart.outside, Stops::everything);
    plan.paint(walk, 3, boards);
  }
  plan.stairs({20, -16, 26, -12}, 0, 3, Slope::west, footing, flags);
  plan.railing({4.1f, 3, 6}, {4.1f, 3, -8}, turquoise);
  plan.box({8, -16, 16, -15.6f}, 3, 4, rampart.outside);
  plan.put(crate, {7.3f, 3, -4});
  plan.prop({"awning", {8, 5.8f, 1}, west, {6, 0.6f, 2.4f}, 0xD8604C});
  plan.pickup(PickupKind::ammo, {12, 3, -13.6f});
}

void long_street(Plan& plan) {
  town_block(plan, {8, -12, 18, 10}, 6.6f, ochre);
  town_block(plan, {18, -12, 30, 4}, 5.6f, sand);
  town_block(plan, {10, 16, 18, 26}, 4.6f, sand);
  town_block(plan, {38, -8, 42, 26}, 6, limed);
  town_house(plan, {18, 4, 30, 16}, limed, flags, {{}, {door(8), window(13)}, {door(25)}, {door(13.6f)}},
             {{}, {window(6, 2)}, {window(23, 2.4f)}, {window(13.6f)}});
  plan.put(shelves, {24, 0, 4.6f}, south);
  plan.put(sofa, {23, upper_floor, 5}, south, turquoise);
  wall(plan, {18, 25.6f}, {38, 25.6f}, 0, 5, rampart, {door(23, 3, 3.6f), door(34, 3.4f, 3.8f)});
  for (const float x : {23.f, 34.f}) plan.prop("arch_crest", {x, 5, 25.6f}, north, turquoise);
  plan.paint({30, -14, 38, 25}, 0, flags);
  put_each(plan, crate, 0, north, {{37.2f, 12}, {37.2f, 10.7f}, {30.8f, -2}, {19, 17}, {27.6f, 24}});
  plan.put(wreck, {36.6f, 0, -4}, north, turquoise);
  plan.put(palm, {28.6f, 0, 19});
  plan.span("lanterns", {30, 5.2f, 0}, {38, 5.4f, 3});
  plan.prop("dome", {24, 5.6f, -4}, north, 0xE8B840, 3);
  plan.pickup(PickupKind::health, {25, upper_floor, 11});
  plan.pickup(PickupKind::ammo, {25, 0, 20.6f});
}

void pigsty(Plan& plan, float x, Tint colour) {
  const Area pen{x - 5, -38, x + 5, -32};
  plan.paint(pen, 0, {Stuff::dirt, 0x8C6848});
  for (const float side : {-4.8f, 4.8f}) post(plan, {x + side, -32.2f}, 0, 2.9f, boards);
  plan.pitch(pen, 2.9f, 3.9f, Slope::north, {Stuff::straw, 0xD8B860}, boards);
  plan.box({x - 4.6f, -32.3f, x - 1, -32.1f}, 0, 1.1f, {Stuff::planks, colour});
  plan.put(trough, {x + 2, 0, -37.2f});
  plan.put(hay, {x - 3.4f, 0, -37});
  plan.prop("sign_pig", {x, 3.6f, -31.9f}, south, colour, 1.1f);
}

void northern_yards(Plan& plan) {
  pigsty(plan, 36, 0xD8604C);
  pigsty(plan, -36, turquoise);
  wall(plan, {-21.6f, -38}, {-21.6f, -20}, 0, 5, rampart, {window(-33, 2), door(-24, 2.8f, 3.4f)});
  plan.prop("arch_crest", {-21.6f, 5, -24}, east, turquoise);
  town_block(plan, {10, -38, 20, -25}, 5.6f, sand);
  town_block(plan, {-12, -38, -6, -28}, 4.6f, ochre);
  plan.box({-6, -28.6f, 1.4f, -28}, 0, 3.2f, rampart.outside, Stops::everything);
  put_each(plan, crate, 0, north,
           {{28, -24},
            {28, -25.3f},
            {39.6f, -20},
            {-28, -18},
            {-29.3f, -18},
            {-39, -24},
            {-27, -30},
            {-16, -31},
            {9, -22}},
           0, 1.1f);
  put_each(plan, sacks, 0, north, {{36, -15.6f}, {-37, -15}, {22, -21}, {34, -27}, {-10, -23.6f}, {25, -32}});
  put_each(plan, palm, 0, north, {{22, -36}, {41, -11}, {-24, -36.6f}, {-41, -13.4f}, {8.4f, -36.6f}});
  plan.site({33, 0, -21});
  plan.site({-33.6f, 0, -22.6f});
  plan.defence_base({-1, 0, -35.6f}, south);
  plan.pickup(PickupKind::health, {36, 0, -35});
  plan.pickup(PickupKind::health, {-36, 0, -35});
  plan.pickup(PickupKind::cup, {0, 0, -24});
  plan.pickup(PickupKind::ammo, {-17, 0, -35});
  spawn_each(plan, {24, -14}, {{24, -35}, {40, -14}});
  spawn_each(plan, {-32, -14}, {{-26, -35}, {-40, -19}});
  spawn_each(plan, {4, -20}, {{5, -33}, {-18, -25}});
}

void caravan_square(Plan& plan) {
  put_each(plan, stall, 0, north, {{-26, 36}, {8, 36}, {20, 36}}, turquoise);
  put_each(plan, cart, 0, east, {{-37, 35}, {30, 35.6f}}, 0xD8604C);
  put_each(plan, sacks, 0, north, {{-17, 37}, {-2, 37}, {39, 31}, {3, 30}});
  put_each(plan, palm, 0, north, {{-40.6f, 28}, {-21, 27.4f}, {14, 36.8f}, {40.6f, 36.6f}});
  plan.attack_base({12, 0, 32.6f}, north);
  plan.pickup(PickupKind::ammo, {-21, 0, 33});
  spawn_each(plan, {0, 31}, {{-38, 31}, {-16, 31}, {21, 31}, {35, 31}});
  spawn_each(plan, {34, 20}, {{21, 21}, {34, 2}});
  plan.spawn({-32, 0, 22}, {-32, 0});
  plan.spawn({-13, 0, 4}, {0, 5});
}

void dunes(Plan& plan) {
  boundary_wall(plan, field, 4.4f, rampart.outside, {Stuff::paint, cream});
  plan.netting({-42, -38}, {42, -38}, 4.4f, 9.6f, boards.colour);
  plan.netting({42, -38}, {42, 38}, 4.4f, 9.6f, boards.colour);
  plan.netting({-42, 38}, {42, 38}, 4.4f, 9.6f, boards.colour);
  plan.netting({-42, -38}, {-42, 38}, 4.4f, 9.6f, boards.colour);
  plan.prop("minaret", {4, 0, -46}, north, 0xE8B840, 1.7f);
  plan.surround("palm", 3, 22, 20, {0x4C9F4A, 0x6CA848}, 1.4f);
  plan.surround("hill", 60, 170, 18, {0xF0CC88, 0xE4B470});
  plan.scatter("rock", field, 70, {0xC8A878, 0xDCC098}, 0.16f);
}

}  // namespace

Map lay_out_pigsties() {
  Plan plan("pigsties", field, 16, {Stuff::dirt, 0xF0D8A0});
  tunnels(plan);
  middle(plan);
  catwalk(plan);
  long_street(plan);
  northern_yards(plan);
  caravan_square(plan);
  dunes(plan);

  plan.viewpoint("overview", {14, 15, 36}, {-6, 3, -4});
  plan.viewpoint("middle", {1, 0, 20}, {-1, 3, -9});
  plan.viewpoint("long", {34, 0, 21}, {33, 2.4f, -20});
  plan.viewpoint("catwalk", {18, 3, -14}, {35, 2, -30});
  plan.viewpoint("tunnel", {-32, 0, 8}, {-32, 1.6f, -20});
  plan.viewpoint("sty", {-25, 0, -15}, {-35, 2.4f, -32});
  plan.viewpoint("roof", {-9, flat_roof, 16}, {4, 5, -10});
  return plan.finish();
}

}  // namespace qm::shooter
