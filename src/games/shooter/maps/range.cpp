// A shooting club on a lawn among pines. Everyone starts under the roof of the firing line, with the lanes
// ahead, blasts and blades to the left, and the duelling yard to the right.

#include "games/shooter/maps/fixtures.hpp"
#include "games/shooter/maps/layouts.hpp"
#include "games/shooter/maps/site_work.hpp"
#include "games/shooter/maps/town_work.hpp"

namespace qm::shooter {
namespace {

using namespace fixtures;

constexpr Area field{-38, -32, 38, 32};
constexpr float firing_line = 22;

constexpr Tint white = 0xF8F6F0;
constexpr Tint orange = 0xF47828;
constexpr Tint navy = 0x2C4470;
constexpr Material timber{Stuff::planks, 0xC89C68};
constexpr Material cement{Stuff::concrete, 0xC8CCD0};
constexpr Material chalk{Stuff::paint, white};
constexpr Material sand{Stuff::dirt, 0xE8D4A0};

void pavilion(Plan& plan) {
  constexpr Area deck{-14, firing_line - 1, 20, 30};
  plan.paint(deck, 0, cement);
  plan.paint({-14, firing_line - 0.1f, 20, firing_line + 0.1f}, 0, {Stuff::paint, orange});
  plan.floor(deck, 3.8f, timber);
  plan.trim(deck.grown(0.08f).between(3.4f, 3.6f), {Stuff::paint, orange});
  for (const float x : {-13.8f, -8.f, -2.f, 4.f, 10.f, 19.8f})
    for (const float z : {21.2f, 29.8f}) post(plan, {x, z}, 0, 3.5f, {Stuff::paint, navy});
  plan.stairs({20, 27.6f, 27, 30}, 0, 3.8f, Slope::west, {Stuff::planks, navy}, timber);
  guard_rail(plan, 3.8f, {{19.9f, 27.4f}, {19.9f, 21.1f}, {-13.9f, 21.1f}, {-13.9f, 29.9f}, {19.9f, 29.9f}},
             white);
  hang_lamps(plan, 3.5f, {{-11, 25}, {-5, 25}, {1, 25}, {7, 25}, {15, 25}}, orange, 0.6f);
  put_each(plan, workbench, 0, north, {{-11, 31}, {-2, 31}, {7, 31}, {15, 31}}, navy);
  for (const float lane : {-11.f, -5.f, 1.f, 7.f})
    for (const float aside : {0.f, -1.4f, 1.4f})
      plan.spawn({lane + aside, 0, firing_line + 1.5f}, {lane + aside, 0});
  plan.pickup(PickupKind::ammo, {-8, 0, 27});
  plan.pickup(PickupKind::health, {4, 0, 27});
}

void lanes(Plan& plan) {
  constexpr std::array<std::pair<int, std::string_view>, 4> marks{
      {{10, "ten_metres"}, {20, "twenty_metres"}, {30, "thirty_metres"}, {50, "fifty_metres"}}};
  for (float x = -11; const auto& [metres, board] : marks) {
    const float z = firing_line - metres;
    plan.paint({x - 2.6f, z - 2, x + 2.6f, firing_line - 1}, 0, {Stuff::grass, 0xA4DC6C});
    plan.paint({-14, z - 0.08f, 10, z + 0.08f}, 0, chalk);
    plan.box({x - 2.2f, z - 2.6f, x + 2.2f, z - 2}, 0, 2.6f, {Stuff::planks, navy}, Stops::everything);
    plan.prop(board, {x, 2.6f, z - 2.2f}, south, orange, 0.8f + metres / 50.f);
    plan.dummy({.from = {x, 0, z}, .yaw = south});
    x += 6;
  }
  for (const float x : {-14.f, -8.f, -2.f, 4.f, 10.f}) {
    for (int i = 0; i < 5; ++i)
      plan.box({x - 0.2f, 13 - i * 11.f, x + 0.2f, 19 - i * 11.f}, 0, 0.95f,
               {Stuff::planks, i % 2 == 0 ? white : orange});
  }
  for (int track = 0; track < 3; ++track) {
    const float z = 10 - track * 12.f;
    plan.paint({11, z - 0.5f, 20, z + 0.5f}, 0, sand);
    plan.dummy({{11.8f, 0, z}, {19.2f, 0, z}, 2 + 2.f * track, south});
  }
  put_each(plan, round_bale, 0, north, {{13, -22}, {18, -22}, {17, -29}});
}

void blasting_ground(Plan& plan) {
  plan.paint({-36, -30, -17, 4}, 0, sand);
  for (const Vec2 at : {Vec2{-30, -8}, Vec2{-28, -9}, Vec2{-29, -6.4f}, Vec2{-22, -20}, Vec2{-32, -25}})
    plan.dummy({.from = {at.x, 0, at.y}, .yaw = south});
  // Only what is lobbed reaches the one behind this wall.
  plan.box({-24.5f, -18, -19.5f, -17.2f}, 0, 2.2f, cement, Stops::everything);
  put_each(plan, sacks, 0, north, {{-32, 4}, {-27, 4}, {-22, 4}, {-20, -6}, {-26, -14}, {-32, -5}});
  put_each(plan, drum, 0, north, {{-34, -12}, {-33, -11.4f}, {-25, -11}, {-35, -3}}, orange);
  plan.put(wreck, {-31, 0, -17}, east, navy);
  for (const float x : {-34.f, -28.f, -21.f}) {
    plan.put(hay, {x, 0, -29});
    plan.prop("bullseye", {x, 2.1f, -28.6f}, south, orange);
  }
  plan.pickup(PickupKind::cup, {-27, 0, 7});
}

void blade_pen(Plan& plan) {
  constexpr Area pen{-34, 13, -20, 27};
  plan.paint(pen, 0, {Stuff::straw, 0xE8CC78});
  storey(plan, pen, 0, 1.1f, {{Stuff::planks, white}}, {.north = {door(-27, 3)}, .east = {door(23, 3)}});
  plan.dummy({.from = {-30, 0, 17}, .yaw = east});
  plan.dummy({.from = {-30, 0, 23}, .yaw = west});
  plan.dummy({{-25, 0, 16}, {-25, 0, 24}, 1.5f, east});
  plan.put(scarecrow, {-35.6f, 0, 20}, east);
  put_each(plan, hay, 0, north, {{-27, 20}, {-19, 30.6f}, {-36, 30.6f}});
}

// The same from either end.
void duelling_yard(Plan& plan) {
  constexpr Area yard{22, -22, 38, 18};
  plan.paint(yard, 0, cement);
  storey(plan, yard, 0, 2.6f, {{Stuff::tin, navy}, {Stuff::planks, white}, orange},
         {.north = {door(30, 3)}, .south = {door(30, 3)}, .west = {window(-2, 6)}});
  plan.paint({22, -2.1f, 38, -1.9f}, 0, {Stuff::paint, orange});
  plan.put(crate, {30, 0, -2}, north, 0, 1.6f);
  for (const float side : {-1.f, 1.f}) {
    const Tint colour = side < 0 ? 0x3C78D8 : 0xD84848;
    plan.box({28, -2.3f + side * 15, 32, -1.7f + side * 15}, 0, 2.2f, {Stuff::planks, colour});
    plan.put(crate, {30 + side * 4.5f, 0, -2 + side * 8}, north, colour);
    plan.put(sacks, {30 - side * 4, 0, -2 + side * 6});
    plan.pickup(PickupKind::health, {30 + side * 6, 0, -2 + side * 18});
  }
  plan.prop("sign_star", {30, 3.5f, 18}, south, orange, 0.9f);
  put_each(plan, hedge, 0, north, {{26, -29}, {34, -29}, {34, 27}, {25, 24}});
}

void pinewood(Plan& plan) {
  boundary_wall(plan, field, 2.4f, timber, {Stuff::paint, orange});
  plan.netting({-38, -32}, {38, -32}, 2.4f, 7, navy);
  plan.netting({38, -32}, {38, 32}, 2.4f, 7, navy);
  plan.netting({-38, 32}, {38, 32}, 2.4f, 7, navy);
  plan.netting({-38, -32}, {-38, 32}, 2.4f, 7, navy);
  plan.prop("bullseye", {-2, 11, -40}, south, orange, 5);
  plan.trim(Area{-2.4f, -41, -1.6f, -40.3f}.between(0, 11), timber);
  plan.surround("parana_pine", 5, 34, 26, {0x2C7858, 0x3C8C5C}, 1.2f);
  plan.surround("hill", 70, 170, 14, {0x68B078, 0x58A088});
  plan.scatter("flowers", field, 60, {white, 0xF8D848});
}

}  // namespace

Map lay_out_range() {
  Plan plan("range", field, 18, {Stuff::grass, 0x80C858});
  pavilion(plan);
  lanes(plan);
  blasting_ground(plan);
  blade_pen(plan);
  duelling_yard(plan);
  pinewood(plan);

  plan.viewpoint("overview", {-20, 13, 32}, {2, 0, 0});
  plan.viewpoint("lanes", {-4, 0, 24}, {-2, 2, 0});
  plan.viewpoint("roof", {12, 3.8f, 23}, {4, 1, -6});
  plan.viewpoint("blasts", {-24, 0, 8}, {-29, 1.4f, -14});
  plan.viewpoint("pen", {-17, 0, 12}, {-28, 1, 21});
  plan.viewpoint("duel", {35, 0, 12}, {28, 1.4f, -10});
  return plan.finish();
}

}  // namespace qm::shooter
