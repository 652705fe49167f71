// A colonial market town in the morning, painted like sweets. A window watches the square in the middle; to
// the south a palace leans over the ramp to A, and to the north the way to B goes through the flats.

#include "games/shooter/maps/fixtures.hpp"
#include "games/shooter/maps/layouts.hpp"
#include "games/shooter/maps/site_work.hpp"
#include "games/shooter/maps/town_work.hpp"

namespace qm::shooter {
namespace {

using namespace fixtures;

constexpr Area field{-38, -34, 38, 34};

constexpr Tint white = 0xFCF8F0;
constexpr Tint cobalt = 0x2C58B8;
constexpr Tint bottle = 0x208860;
constexpr Tint gold = 0xF0C040;
constexpr Material granite{Stuff::concrete, 0x9C9CAC};
constexpr Material azulejos{Stuff::tiles, 0x6C9CE0};
constexpr Material parquet{Stuff::planks, 0xC08C58};
constexpr Material lining{Stuff::plaster, 0xFCF0DC};
constexpr WallStyle rose{{Stuff::plaster, 0xF490A8}, lining, white, bottle, granite};
constexpr WallStyle lemon{{Stuff::plaster, 0xF8DC68}, lining, white, cobalt, granite};
constexpr WallStyle mint{{Stuff::plaster, 0x84D8B4}, lining, white, 0xC84858, granite};
constexpr WallStyle lilac{{Stuff::plaster, 0xB8A0E8}, lining, white, gold, granite};
constexpr WallStyle regal{{Stuff::plaster, white}, lining, gold, cobalt, azulejos};

void square(Plan& plan) {
  town_block(plan, {22, -6, 28, 14}, 6.4f, mint);
  town_block(plan, {-6, 8, 8, 14}, 6, lemon);
  town_block(plan, {8, 8, 18, 14}, 5.6f, rose);
  town_block(plan, {-12, -18, 2, -12}, 6, lilac);
  town_block(plan, {6, -18, 26, -12}, 5.6f, lemon);
  plan.box({2, -18, 6, -12}, 3.4f, 5.2f, rose.outside, Stops::everything);
  for (int i = 0; i < 8; ++i) plan.paint({-10 + i * 4.f, -7, -8 + i * 4.f, 6}, 0, {Stuff::tiles, 0x606880});
  plan.put(well, {5, 0, 0}, east);
  put_each(plan, stall, 0, south, {{-3, -6}, {13, -6}}, 0xE8484C);
  put_each(plan, stall, 0, north, {{-1, 6.4f}, {12, 6.4f}}, bottle);
  for (const Vec2 at : {Vec2{-3, -6}, Vec2{13, -6}, Vec2{-1, 6.4f}, Vec2{12, 6.4f}})
    plan.prop("fruit_trays", {at.x, 1.05f, at.y});
  plan.put(cart, {18, 0, -2}, north, cobalt);
  put_each(plan, crate, 0, north, {{-7, 1}, {9.6f, 2.6f}});
  for (const float x : {-4.f, 8.f, 16.f}) plan.span("bunting", {x, 5.4f, -12}, {x + 1, 5.4f, 8});
  plan.prop("clock_tower", {25, 6.4f, 1}, west, cobalt);
  plan.pickup(PickupKind::cup, {5, 0, -4});
  plan.pickup(PickupKind::ammo, {4, 0, -15});
}

void window_room_and_connector(Plan& plan) {
  town_house(plan, {-24, -5, -12, 7}, rose, parquet, {{door(-17)}, {window(1, 2.4f)}, {}, {door(4.6f)}},
             {{window(-17)}, {window(-2.6f, 3)}, {}, {window(4.6f)}});
  plan.put(table, {-17, 0, 3.6f}, north, cobalt);
  plan.put(shelves, {-18, upper_floor, 6.4f});
  town_block(plan, {-24, 7, -10, 16}, 5.6f, mint);
  plan.box({-10, 8, -6, 14}, 3.2f, 4.8f, lilac.outside, Stops::everything);
  plan.paint({-10, 8, -6, 14}, 0, azulejos);
  hang_lamps(plan, 3.2f, {{-8, 11}, {4, -15}}, gold, 0.6f);
  plan.prop("sign_corn", {-8, 4, 8}, north, bottle, 0.65f);
  plan.pickup(PickupKind::health, {-18, upper_floor, 1});
}

void palace(Plan& plan) {
  town_house(plan, {2, 22, 22, 34}, regal, azulejos,
             {{window(8), window(12), window(16)}, {door(26), window(30.6f)}, {}, {door(31.6f)}},
             {{door(8), window(12, 2.4f), door(16)}, {window(24)}, {}, {door(31.6f)}});
  for (const float x : {9.f, 15.f}) post(plan, {x, 29}, 0, 3, {Stuff::plaster, white}, 0.7f);
  plan.put(sofa, {12, upper_floor, 33}, north, 0xC84858);
  plan.put(table, {12, 0, 25}, north, gold);
  plan.floor({5, 19.6f, 19, 22}, upper_floor, regal.outside);
  plan.floor({-1, 28, 2, 34}, upper_floor, regal.outside);
  guard_rail(plan, upper_floor, {{5.1f, 22}, {5.1f, 19.7f}, {18.9f, 19.7f}, {18.9f, 22}}, gold);
  guard_rail(plan, upper_floor, {{-0.9f, 34}, {-0.9f, 30}}, gold);
  for (const float z : {28.3f, 33.6f}) post(plan, {-0.7f, z}, 0, 3, regal.outside, 0.4f);
  plan.prop("arch_crest", {12, 7.4f, 22.15f}, north, gold, 1.5f);
  // The street humps over a culvert, so that neither end sees the other's feet.
  plan.ramp({8, 14, 16, 19}, 0, 1.2f, Slope::west, granite);
  plan.box({4, 14, 8, 19}, 0, 1.2f, granite, Stops::everything);
  plan.stairs({1, 14, 4, 19}, 0, 1.2f, Slope::east, granite, azulejos);
  plan.pickup(PickupKind::ammo, {12, 0, 31.6f});
  plan.pickup(PickupKind::cup, {10, flat_roof, 28});
}

void flower_court(Plan& plan) {
  town_block(plan, {-28, 16, -22, 28}, 6, lilac);
  plan.paint({-18, 20, -6, 32}, 0, azulejos);
  put_each(plan, crate, 0, north, {{-7, 22}, {-7, 23.3f}, {-17, 29}, {-16.6f, 20}}, 0, 1.1f);
  put_each(plan, hedge, 0, north, {{-10, 33}, {-2, 25}, {-33, 22}});
  put_each(plan, tree, 0, north, {{-35.6f, 31.6f}, {-19.6f, 18.4f}}, 0xB878E0);
  plan.put(stall, {-36, 0, 15}, east, gold);
  put_each(plan, sacks, 0, north, {{-30, 33}, {-28, 1.6f}, {-28, 11}});
  plan.site({-12, 0, 26});
  plan.defence_base({-33, 0, 6}, east);
  plan.pickup(PickupKind::health, {-25, 0, 31});
  spawn_each(plan, {-31, 10}, {{-32, 28}, {-35, 2}});
  spawn_each(plan, {-10, 22}, {{-20, 32}, {-3, 17}});
}

void flats(Plan& plan) {
  town_house(plan, {8, -34, 20, -22}, mint, parquet, {{}, {door(-28)}, {door(14), window(17.6f)}, {}},
             {{}, {window(-32)}, {window(14, 2.4f)}, {door(-24.4f)}});
  town_house(plan, {-12, -34, 0, -22}, rose, parquet, {{}, {door(-27)}, {window(-6, 2.4f)}, {door(-24.4f)}},
             {{}, {door(-32)}, {window(-6)}, {door(-24.4f)}});
  plan.floor({0, -34, 3, -22}, upper_floor, parquet);
  plan.floor({3, -26, 8, -22}, upper_floor, parquet);
  guard_rail(plan, upper_floor, {{0, -22.1f}, {8, -22.1f}}, bottle);
  guard_rail(plan, upper_floor, {{2.9f, -34}, {2.9f, -25.9f}, {8, -25.9f}}, bottle);
  plan.box({-12, -22, -11, -18}, 0, 4, lilac.outside, Stops::everything);
  plan.floor({-15, -26, -12, -22}, upper_floor, parquet);
  plan.stairs({-15, -32, -12, -26}, 0, upper_floor, Slope::south, granite, parquet);
  plan.put(stove, {14, 0, -33.2f}, south);
  plan.put(bed, {14, upper_floor, -32.4f}, south);
  plan.put(sofa, {-6, 0, -33.1f}, south, gold);
  plan.put(television, {-6, upper_floor, -33.3f}, south);
  plan.put(barrel, {7.2f, 0, -33});
  for (const float x : {-5.f, 12.f, 17.f}) plan.span("washing", {x, 5.2f, -22}, {x, 5.2f, -18});
  plan.pickup(PickupKind::health, {5, 0, -30});
  plan.spawn({-8, 0, -20}, {10, -20});
}

void grocery(Plan& plan) {
  constexpr Area shop{-38, -14, -27, -3};
  storey(plan, shop, 0, 3.6f, lemon,
         {{door(-35), window(-30.6f, 3)}, {door(-6)}, {door(-31), window(-35)}, {}});
  plan.floor(shop.grown(-0.3f), 3.6f, granite);
  plan.paint(shop.grown(-0.3f), 0, azulejos);
  put_each(plan, shelves, 0, east, {{-37.4f, -6}, {-37.4f, -8}, {-33, -8.6f}});
  plan.put(fridge, {-28, 0, -10}, west);
  plan.put(table, {-30.6f, 0, -12.8f}, north, bottle);
  plan.prop("fruit_trays", {-30.6f, 0.93f, -12.8f}, north, white, 0.65f);
  hang_lamps(plan, 3.3f, {{-35, -8}, {-30, -8}}, bottle, 0.6f);
  plan.prop({"awning", {-32.5f, 3.3f, -14}, north, {10, 0.6f, 1.6f}, bottle});
  plan.prop("sign_egg", {-32.5f, 4.3f, -14}, north, cobalt, 0.9f);
  plan.paint({-32, -31, -20, -19}, 0, {Stuff::tiles, 0xE8A078});
  put_each(plan, stall, 0, east, {{-36, -24}, {-36, -29}}, cobalt);
  for (const float z : {-24.f, -29.f}) plan.prop("fruit_trays", {-36, 1.05f, z}, east);
  plan.put(car, {-19, 0, -17}, north, gold);
  put_each(plan, crate, 0, north, {{-21, -28}, {-27, -19}, {-28.3f, -19}, {-28, -32}}, 0, 1.1f);
  plan.put(tree, {-19, 0, -32}, north, 0xF8D040);
  plan.site({-26, 0, -25});
  plan.pickup(PickupKind::ammo, {-35.4f, 0, -11});
  spawn_each(plan, {-22, -22}, {{-33, -32}, {-34, -18}});
  plan.spawn({-24, 0, -9.6f}, {0, -9.6f});
}

void tram_street(Plan& plan) {
  for (const float x : {32.2f, 33.8f})
    plan.paint({x - 0.08f, -34, x + 0.08f, 34}, 0, {Stuff::paint, 0x505868});
  plan.put(car, {36.4f, 0, -16}, north, 0xE8484C);
  plan.put(cart, {36.4f, 0, 24}, north, bottle);
  put_each(plan, hedge, 0, east, {{37, -5}, {37, 12}, {27, 30}, {27, -28}});
  put_each(plan, tree, 0, north, {{36, -31}, {36, 32}}, 0xF078B8);
  put_each(plan, lamp_post, 0, west, {{37.4f, -10}, {37.4f, 18}});
  put_each(plan, sacks, 0, north, {{25, 21}, {33, -27}, {33, 31}});
  plan.attack_base({33.6f, 0, 4}, west);
  plan.pickup(PickupKind::ammo, {30, 0, -20});
  spawn_each(plan, {31, 0}, {{31, -30}, {31, 27}, {31, 16}, {34, -12}});
  plan.spawn({20, 0, 11}, {19, 0});
}

void hillside(Plan& plan) {
  boundary_wall(plan, field, 3.4f, regal.outside, azulejos);
  plan.netting({-38, -34}, {38, -34}, 3.4f, 9.6f, bottle);
  plan.netting({38, -34}, {38, 34}, 3.4f, 9.6f, bottle);
  plan.netting({-38, 34}, {38, 34}, 3.4f, 9.6f, bottle);
  plan.netting({-38, -34}, {-38, 34}, 3.4f, 9.6f, bottle);
  plan.prop("chapel", {-52, 0, 2}, east, white, 1.5f);
  plan.surround("cottage", 8, 26, 12, {0xF490A8, 0xF8DC68, 0x84D8B4, 0xB8A0E8}, 1.4f);
  plan.surround("hill", 70, 170, 14, {0x58A868, 0x489070}, 1.3f);
}

}  // namespace

Map lay_out_market() {
  Plan plan("market", field, 16, {Stuff::tiles, 0xDCD8D4});
  square(plan);
  window_room_and_connector(plan);
  palace(plan);
  flower_court(plan);
  flats(plan);
  grocery(plan);
  tram_street(plan);
  hillside(plan);

  plan.viewpoint("overview", {-22, 14, -16}, {10, 2, 6});
  plan.viewpoint("square", {-9, 0, -3}, {22, 4, 1});
  plan.viewpoint("window", {-13.4f, upper_floor, -2.8f}, {20, 3, 0});
  plan.viewpoint("palace", {-14, 0, 19}, {8, 3.6f, 26});
  plan.viewpoint("ramp", {28, 0, 17}, {0, 3, 20});
  plan.viewpoint("flats", {22, 0, -20}, {0, 3, -24});
  plan.viewpoint("grocery", {-20, 0, -30}, {-32, 2.4f, -14});
  return plan.finish();
}

}  // namespace qm::shooter
