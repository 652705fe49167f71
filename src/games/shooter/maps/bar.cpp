// A bar in the city at night. Three long corridors run round a hall with a stage and a balcony, and join the
// street in the south to the snooker room and the terrace in the north.

#include "games/shooter/maps/bar_fixtures.hpp"
#include "games/shooter/maps/buildings.hpp"
#include "games/shooter/maps/layouts.hpp"

namespace qm::shooter {
namespace {

using namespace fixtures;
using namespace fixtures::nightlife;

constexpr Area field{-30, -22.5f, 30, 23};
constexpr float upstairs = 3.7f;
constexpr float ceiling = upstairs - Plan::slab_thickness;
constexpr float rooftop = 7.4f;
// Each room has walls of its own, back to back with its neighbours'.
constexpr float skin = 0.2f;

constexpr Tint pink = 0xFF48B0;
constexpr Tint cyan = 0x38E0F8;
constexpr Tint amber = 0xFFB840;
constexpr Tint navy = 0x242850;
constexpr Material facade{Stuff::brick, 0x4C54A4};
constexpr Material blue{Stuff::plaster, 0x4454B8};
constexpr Material plum{Stuff::tin, 0x7C44A8};
constexpr Material carpet{Stuff::plaster, 0x6C68B0};
constexpr Material decking{Stuff::planks, 0xA07868};
constexpr Material felt_roof{Stuff::concrete, 0x5C6098};

// A hole through every wall that passes its place.
struct Gap {
  Vec3 foot;
  float width = 2.2f;
  bool is_window = false;
};
constexpr std::array<Gap, 33> gaps{{
    // From the street.
    {{-25, 0, 15}},
    {{-15.25f, 0, 15}},
    {{-1, 0, 15}, 3},
    {{13.25f, 0, 15}},
    {{26, 0, 15}},
    // Round the hall.
    {{-7.5f, 0, 8}, 2.6f},
    {{5.5f, 0, 8}, 2.6f},
    {{-13.5f, 0, 6}},
    {{11.5f, 0, -6}},
    {{-9.5f, 0, -10.5f}},
    // Where the corridors meet.
    {{-15.25f, 0, -10.5f}, 2.8f},
    {{13.25f, 0, -10.5f}, 2.8f},
    // The west rooms.
    {{-20, 0, 3}},
    {{-17, 0, -2}},
    {{-27, 0, -8}},
    {{-17, 0, -12.25f}, 2.4f},
    // The north rooms.
    {{-13, 0, -14}},
    {{-7, 0, -17}},
    {{3.5f, 0, -14}},
    {{7, 0, -17}},
    {{11, 0, -14}},
    // The terrace and the games room.
    {{15, 0, -12.25f}, 2.4f},
    {{15, 0, -2.5f}},
    {{15, 0, 9}},
    {{22, 0, 0}, 2.6f},
    // Upstairs.
    {{-7.5f, upstairs, 8}},
    {{5.5f, upstairs, 8}},
    {{11.5f, upstairs, 12}},
    {{-1, upstairs, 8}, 5, true},
    {{-8, upstairs, 15}, 3, true},
    {{6, upstairs, 15}, 3, true},
    {{-9.5f, 0, -14}, 2.4f, true},
    {{18, 0, 0}, 2.4f, true},
}};

struct Room {
  Area area;
  Material walls;
  Material floor;
  Tint neon;
  float bottom = 0;
  float top = ceiling;
};
constexpr Area hall_area{-13.5f, -10.5f, 11.5f, 8};
constexpr Area lobby_area{-13.5f, 8, 11.5f, 15};
constexpr std::array<Room, 14> rooms{{
    {hall_area, blue, {Stuff::concrete, 0x6058A0}, pink, 0, upstairs},
    {hall_area, blue, {}, cyan, upstairs, rooftop - Plan::slab_thickness},
    {lobby_area, plum, {Stuff::tiles, 0x8C84B8}, cyan},
    {lobby_area,
     {Stuff::tin, 0x902C64},
     {Stuff::plaster, 0x702858},
     amber,
     upstairs,
     rooftop - Plan::slab_thickness},
    {{-17, -10.5f, -13.5f, 15}, blue, carpet, cyan},
    {{11.5f, -10.5f, 15, 15}, blue, carpet, pink},
    {{-17, -14, 15, -10.5f}, blue, carpet, amber},
    {{-30, -22.5f, -17, -8}, {Stuff::planks, 0x38789C}, {Stuff::planks, 0x886058}, amber},
    {{-30, -8, -17, 3}, {Stuff::tiles, 0x60B0D8}, {Stuff::tiles, 0xA8B8DC}, cyan},
    {{-30, 3, -17, 15}, {Stuff::brick, 0x585088}, {Stuff::concrete, 0x707090}, amber},
    {{-17, -22.5f, -7, -14}, {Stuff::planks, 0x605090}, carpet, cyan},
    {{-7, -22.5f, 7, -14}, {Stuff::tiles, 0x98A8D0}, {Stuff::tiles, 0x686C98}, cyan},
    {{7, -22.5f, 15, -14}, plum, decking, pink},
    {{15, 0, 30, 15}, plum, {Stuff::tiles, 0x5058A8}, cyan},
}};

Openings openings_between(Vec3 from, Vec3 to) {
  const Box line = Box{from, to}.grown({0.01f, 0.01f, 0.01f});
  Openings found;
  for (const Gap& gap : gaps) {
    if (!line.contains(gap.foot)) continue;
    const float at = from.z == to.z ? gap.foot.x : gap.foot.z;
    found.insert(std::ranges::upper_bound(found, at, {}, &Opening::at),
                 gap.is_window ? window(at, gap.width) : door(at, gap.width));
  }
  return found;
}

void neon_strip(Plan& plan, Vec3 middle, float yaw, float width, Tint colour) {
  plan.prop({"neon_strip", middle, yaw, {width, 1, 1}, colour});
}

void build(Plan& plan, const Room& room) {
  const Box box = room.area.between(room.bottom, room.bottom);
  const Vec3 north_east{box.high.x, room.bottom, box.low.z};
  const Vec3 south_west{box.low.x, room.bottom, box.high.z};
  storey(plan, room.area, room.bottom, room.top,
         {.outside = room.walls, .plinth = {Stuff::paint, navy}, .thickness = skin},
         {openings_between(box.low, north_east), openings_between(north_east, box.high),
          openings_between(south_west, box.high), openings_between(box.low, south_west)});
  const Vec3 inside = room.area.grown(-skin).between(0, 0).size();
  for (const float yaw : {north, east, south, west}) {
    const Vec3 way = direction_of({yaw});
    neon_strip(plan, box.centre() + up(3.05f) - way * (std::abs(dot(inside, way)) / 2), yaw,
               std::abs(dot(inside, cross(way, up()))) - 0.2f, room.neon);
  }
  if (room.floor.colour != 0) plan.paint(room.area.grown(-0.02f), room.bottom, room.floor);
  if (room.top == upstairs) return;
  const int columns = std::max(1, maths::round_to_int(inside.x / 7));
  const int rows = std::max(1, maths::round_to_int(inside.z / 7));
  for (int i = 0; i < columns * rows; ++i) {
    const int row = i / columns;
    const Vec3 share{(i % columns + 0.5f) / columns, 0, (row + 0.5f) / rows};
    plan.prop("downlight", {box.low.x + share.x * box.size().x, room.top, box.low.z + share.z * box.size().z},
              north, room.neon);
  }
}

void outer_wall(Plan& plan, Vec3 from, Vec3 to, Vec3 outward, float top) {
  const Vec3 shift = outward * (skin / 2);
  wall(plan, {from.x + shift.x, from.z + shift.z}, {to.x + shift.x, to.z + shift.z}, from.y, top,
       {.outside = facade, .thickness = skin}, openings_between(from, to));
}

// A lit frame shows each door from both sides.
void door_frames(Plan& plan) {
  for (const Gap& gap : gaps) {
    if (gap.is_window) continue;
    const auto has_it_in_a_long_wall = [&](const Room& room) {
      return (gap.foot.z == room.area.north || gap.foot.z == room.area.south) &&
             gap.foot.x > room.area.west && gap.foot.x < room.area.east;
    };
    plan.prop({"neon_doorway",
               gap.foot,
               std::ranges::any_of(rooms, has_it_in_a_long_wall) ? north : east,
               {gap.width, 2.6f, 2 * skin},
               gap.foot.x < -10  ? cyan
               : gap.foot.x > 10 ? pink
                                 : amber});
  }
}

void shell(Plan& plan) {
  for (const Room& room : rooms) build(plan, room);
  door_frames(plan);
  for (const Area mass : {Area{-30, -22.5f, -13.5f, 15}, Area{-13.5f, -22.5f, 15, -10.5f}}) {
    plan.box(mass, ceiling, rooftop, facade, Stops::everything);
    plan.paint(mass, rooftop, felt_roof);
    plan.trim(mass.grown(-0.1f).between(ceiling - 0.02f, ceiling), blue);
  }
  plan.floor({-13.5f, -10.5f, 11.5f, 15}, rooftop, felt_roof);
  plan.floor(lobby_area, upstairs, carpet);
  plan.floor({11.5f, -10.5f, 15, 15}, upstairs, felt_roof);
  plan.floor({15, 0, 30, 15}, upstairs, felt_roof);
  outer_wall(plan, {-30, 0, 15}, {30, 0, 15}, {0, 0, 1}, upstairs);
  outer_wall(plan, {-30, upstairs, 15}, {11.5f, upstairs, 15}, {0, 0, 1}, rooftop);
  outer_wall(plan, {11.5f, upstairs, -10.5f}, {11.5f, upstairs, 15.2f}, {1, 0, 0}, rooftop);
  outer_wall(plan, {15, 0, -22.5f}, {15, 0, 0}, {1, 0, 0}, upstairs);
  outer_wall(plan, {15.2f, 0, 0}, {30, 0, 0}, {0, 0, -1}, upstairs);
  // Skylights of stained glass.
  for (const Vec3 at : {Vec3{-24, rooftop, -15}, Vec3{-24, rooftop, 0}, Vec3{-1, rooftop, -1}})
    plan.prop("dance_floor", at, north, cyan, at.x < -10 ? 0.7f : 1.6f);
  for (const float x : {-12.f, -2.f, 8.f}) plan.put(cooler, {x, rooftop, -17});
  for (const auto& [area, colour] : {std::pair{Area{-29.8f, -22.3f, -14, 14.8f}, cyan},
                                     {Area{-13, -10, 11.3f, 14.8f}, pink},
                                     {Area{-13, -22.3f, 14.8f, -11}, amber}})
    plan.prop({"neon_coping", area.between(rooftop, rooftop).centre(), north, area.between(0, 0.3f).size(),
               colour});
}

void put_all(Plan& plan, const Fixture& fixture, float yaw, std::initializer_list<Vec3> places,
             Tint colour = 0) {
  for (const Vec3 place : places) plan.put(fixture, place, yaw, colour);
}

void hall(Plan& plan) {
  constexpr float stage = 0.8f;
  plan.box({-6, -10.3f, 6, -6}, 0, stage, decking, Stops::everything);
  plan.stairs({6, -10.3f, 8, -7.6f}, 0, stage, Slope::west, plum, decking);
  plan.trim(Area{-6, -10.3f, 6, -10.1f}.between(stage, 6.3f), {Stuff::tin, 0xB02870});
  neon_strip(plan, {0, 0.45f, -6}, south, 12, cyan);
  plan.prop("neon_pig", {0, 4, -10.1f}, south, pink, 1.8f);
  for (const float x : {-4.2f, 4.2f}) {
    plan.prop("neon_notes", {x, 4.6f, -10.1f}, south, pink, 0.8f);
    plan.put(speaker, {x * 1.2f, stage, -7.4f}, south);
  }
  plan.prop("drum_kit", {1.6f, stage, -9.4f}, south, cyan);
  plan.prop("dance_floor", {0, 0, -1.6f}, north, pink, 1.1f);
  plan.prop("mirror_ball", {0, 7.1f, -1.6f});
  for (const float z : {-4.2f, 0.f}) plan.put(counter, {-10.2f, 0, z}, east);
  put_all(plan, bottles, east, {{-13.05f, 0, -5.4f}, {-13.05f, 0, -2.2f}, {-13.05f, 0, 1}});
  plan.prop("neon_cocktail", {-13.3f, 4.9f, -2.2f}, east, cyan, 1.3f);
  put_all(plan, high_table, north, {{-6, 0, 1.6f}, {6.2f, 0, -2.6f}, {1.6f, 0, 3.2f}});
  plan.put(sofa, {-1, 0, 7.2f}, north, pink);

  plan.floor({-13.3f, 4.5f, 11.3f, 7.8f}, upstairs, carpet);
  plan.stairs({8.9f, -1.7f, 11.3f, 4.5f}, 0, upstairs, Slope::south, plum, {Stuff::paint, 0x8C84B8});
  plan.railing({-10, upstairs, 4.6f}, {8.8f, upstairs, 4.6f}, amber, "pipe_rail");
  for (const float x : {-4.5f, 3.5f}) post(plan, {x, 4.9f}, 0, ceiling, plum, 0.8f);
  plan.prop("neon_crown", {9, 5.4f, 7.8f}, north, amber, 0.7f);
  for (const float x : {-9.f, -1.f, 7.f}) plan.prop("downlight", {x, ceiling, 6.2f}, north, amber);
  for (const float z : {-8.5f, -3.f}) plan.prop("wall_lamp", {11.3f, 2.2f, z}, west);
  plan.prop("wall_lamp", {-7.2f, 2.2f, -10.3f}, south);
  plan.spawn({-11.9f, 0, -8}, {0, -6});
  plan.pickup(PickupKind::cup, {-1.6f, stage, -8});
  plan.pickup(PickupKind::ammo, {-11.8f, 0, -2});
}

void lobby_and_vip(Plan& plan) {
  plan.put(counter, {-1, 0, 9.6f}, south, cyan);
  plan.prop("neon_pig", {-1, 1.95f, 8.2f}, south, pink, 0.65f);
  plan.put(sofa, {-12.7f, 0, 11.5f}, east, cyan);
  plan.put(sofa, {10.7f, 0, 11.5f}, west, cyan);
  put_all(plan, sofa, north, {{-3, upstairs, 14.2f}, {1, upstairs, 14.2f}}, amber);
  put_all(plan, high_table, north, {{-1, upstairs, 11.6f}, {-9, upstairs, 12}}, amber);
  plan.put(bottles, {-13.05f, upstairs, 11.5f}, east, pink);
  plan.prop("neon_crown", {-1, 5.7f, 14.8f}, north, amber, 0.6f);
  plan.spawn({-10, 0, 11}, {0, 12});
  plan.spawn({-5.5f, upstairs, 11}, {10, 12});
  plan.pickup(PickupKind::health, {3, upstairs, 11.4f});
}

void corridors(Plan& plan) {
  plan.paint({-16, -10.5f, -14.5f, 14.8f}, 0, {Stuff::tiles, 0x38B0D8});
  plan.paint({12.5f, -10.5f, 14, 14.8f}, 0, {Stuff::tiles, 0xE058A8});
  plan.paint({-16.8f, -13, 14.8f, -11.5f}, 0, {Stuff::tiles, 0xE0A848});

  for (const float z : {-8.f, 5.f, 8.5f, 12.f}) plan.prop("gig_poster", {-16.8f, 1.8f, z}, east);
  for (const float z : {-8.f, 0.5f, 5.6f, 12.6f}) plan.prop("gig_poster", {14.8f, 1.8f, z}, west);
  for (const float x : {-6.f, 0.f, 7.f}) plan.prop("gig_poster", {x, 1.8f, -13.8f}, south);
  put_all(plan, speaker, east, {{-16.25f, 0, 2}, {14.25f, 0, 3}}, pink);
  plan.put(arcade, {-3, 0, -13.3f}, south, amber);
  plan.put(arcade, {7, 0, -11.2f}, north, cyan);
  plan.prop("neon_drop", {-16.8f, 1.8f, -4.6f}, east, cyan, 0.5f);
  plan.prop("neon_eight_ball", {-13.7f, 1.8f, -5}, west, cyan, 0.7f);
  plan.prop("neon_eight_ball", {-12.3f, 1.8f, -10.7f}, north, cyan, 0.7f);
  plan.prop("neon_notes", {-13.7f, 1.8f, 10}, west, pink, 0.7f);
  plan.prop("neon_cocktail", {11.7f, 1.8f, 0}, east, cyan, 0.7f);
  plan.prop("neon_pig", {11.7f, 1.8f, 9}, east, pink, 0.7f);
  plan.prop("neon_notes", {0, 1.8f, -10.7f}, north, pink, 0.7f);
}

void west_rooms(Plan& plan) {
  put_all(plan, snooker, north, {{-22, 0, -10.9f}, {-27.4f, 0, -12.2f}});
  plan.put(snooker, {-18.9f, 0, -18.6f}, east);
  for (const Vec3 at :
       {Vec3{-22, ceiling, -10.9f}, Vec3{-27.4f, ceiling, -12.2f}, Vec3{-18.9f, ceiling, -18.6f}})
    plan.prop("lamp", at, north, 0x20A870);
  post(plan, {-21, -14.2f}, 0, ceiling, facade, 1);
  plan.put(arcade, {-29.3f, 0, -21.4f}, east, amber);
  plan.prop("neon_eight_ball", {-24, 1.75f, -22.3f}, south, cyan, 0.85f);
  plan.prop("neon_cocktail", {-29.8f, 1.75f, -17}, east, cyan, 0.8f);
  plan.spawn({-27, 0, -19.5f}, {-17, -12});
  plan.pickup(PickupKind::ammo, {-22, 0, -21});

  for (const float z : {-4.f, -1.8f, 0.4f}) {
    plan.box({-29.8f, z - 0.06f, -27.6f, z + 0.06f}, 0, 2.2f, {Stuff::paint, 0xE060A8});
    plan.put(toilet, {-29.3f, 0, z + 1.1f}, east);
  }
  plan.box({-23.7f, -5, -23.3f, 0}, 0, ceiling, {Stuff::tiles, 0x60B0D8});
  plan.put(basins, {-22.95f, 0, -2.5f}, east);
  plan.put(basins, {-20.5f, 0, -7.45f}, south, pink);
  plan.spawn({-25.6f, 0, 1}, {-26, -8});
  plan.pickup(PickupKind::health, {-25.4f, 0, -2.5f});

  put_all(plan, barrel, north, {{-29, 0, 4}, {-28, 0, 4.1f}, {-29, 0, 5}, {-18, 0, 14}}, 0xA8B4CC);
  put_all(plan, crate, north, {{-23.6f, 0, 9}, {-22.3f, 0, 9}, {-23, 1.2f, 9}}, 0xE0A040);
  put_all(plan, bottles, east, {{-29.55f, 0, 8.5f}, {-29.55f, 0, 12}}, cyan);
  plan.spawn({-19.6f, 0, 11}, {-22, 3});
  plan.pickup(PickupKind::cup, {-26, 0, 6});
}

void north_rooms(Plan& plan) {
  plan.put(desk, {-13.4f, 0, -19}, east);
  put_all(plan, shelves, south, {{-11, 0, -22}, {-9, 0, -22}});
  plan.prop("picture", {-16.78f, 1.9f, -19}, east, pink, 1.3f);
  plan.prop("clock", {-14, 2.1f, -22.28f}, south, pink);
  plan.prop("rug", {-11, 0, -18.4f}, east, 0xB02870);
  plan.spawn({-9, 0, -20.6f}, {-13, -14});
  put_all(plan, stove, south, {{-3.6f, 0, -21.8f}, {3.6f, 0, -21.8f}}, 0x98A4C4);
  put_all(plan, fridge, south, {{-6.1f, 0, -21.8f}, {6.1f, 0, -21.8f}});
  plan.put(workbench, {-2, 0, -14.7f}, north, 0x98A4C4);
  plan.put(basins, {0, 0, -21.95f}, south, amber);
  plan.pickup(PickupKind::health, {0, 0, -16.6f});
  plan.put(speaker, {13.8f, 0, -21.5f}, south, pink);
  plan.put(sofa, {10, 0, -21.7f}, south, pink);
  plan.prop("neon_notes", {14.8f, 1.8f, -18}, west, pink, 0.7f);
  plan.spawn({11.5f, 0, -19}, {11, -14});
}

void terrace(Plan& plan) {
  plan.paint({15.1f, -22.5f, 30, 0}, 0, decking);
  plan.stairs({27.4f, -6.4f, 29.8f, -0.2f}, 0, upstairs, Slope::south, facade, decking);
  plan.put(counter, {17.8f, 0, -19}, east, amber);
  plan.put(bottles, {15.45f, 0, -19}, east, pink);
  plan.prop({"awning", {15.2f, 3.4f, -19}, east, {5, 0.5f, 3}, pink});
  plan.prop("neon_cocktail", {15, 5.4f, -16}, east, cyan, 1.5f);
  put_all(plan, high_table, north, {{19.6f, 0, -6}, {28.6f, 0, -11}, {21, 0, -21.2f}});
  plan.put(hedge, {23.6f, 0, -9.6f}, north, 0x2C8C78);
  plan.put(speaker, {19.4f, 0, -13}, east, pink);
  plan.put(cooler, {28.9f, 0, -21.6f});
  plan.put(palm, {29.3f, 0, -13.5f}, north, 0x2C9C88);
  plan.put(palm, {16.4f, 0, -8}, north, 0x2C9C88);
  for (const float z : {-21.f, -15.f, -9.f}) plan.span("bulbs", {15, 6, z - 1.4f}, {30, 4.6f, z + 2});
  plan.netting({15, -22.5f}, {30, -22.5f}, 0, 7.4f, navy);
  plan.netting({30, -22.2f}, {30, 23}, 0, 8, navy);
  plan.spawn({27.4f, 0, -19.6f}, {20, -6});
  plan.pickup(PickupKind::ammo, {24.6f, 0, -3});

  for (int i = 0; i < 4; ++i) {
    plan.put(arcade, {29.3f, 0, 3 + i * 2.f}, west, i % 2 == 0 ? pink : amber);
    plan.put(arcade, {21.2f + i % 2 * 1.05f, 0, i < 2 ? 7 : 7.9f}, i < 2 ? north : south,
             i % 3 == 0 ? cyan : pink);
  }
  plan.put(snooker, {19, 0, 13}, north, 0x3878E0);
  plan.prop("neon_pig", {22.6f, 1.75f, 14.8f}, north, pink, 0.8f);
  plan.spawn({26, 0, 4}, {15, 6});

  put_all(plan, cooler, north, {{18, upstairs, 4}, {24.6f, upstairs, 9.5f}});
  plan.box({15, -0.2f, 22, 0.1f}, upstairs, upstairs + 1, facade);
  plan.box({11.7f, 14.9f, 24, 15.2f}, upstairs, upstairs + 1, facade);
  plan.prop("neon_crown", {11.7f, 5.4f, 9}, east, amber, 0.7f);
  neon_strip(plan, {11.7f, 7, 2.3f}, east, 25, pink);
  plan.spawn({20, upstairs, 11}, {13, 0});
  plan.pickup(PickupKind::health, {13.3f, upstairs, -6});
}

void street(Plan& plan) {
  plan.paint({-30, 15, 30, 18}, 0, {Stuff::concrete, 0x8488B0});
  plan.paint({-2.3f, 15, 0.3f, 18}, 0, {Stuff::plaster, 0xC02860});
  for (int i = -5; i <= 5; ++i)
    plan.paint({i * 6.f - 1.2f, 22, i * 6.f + 1.2f, 22.2f}, 0, {Stuff::paint, amber});
  plan.prop({"awning", {-1, 3.3f, 15.2f}, south, {5, 0.4f, 1.8f}, pink});
  plan.prop("neon_pig", {-1, 6.6f, 15.2f}, south, pink, 2.4f);
  plan.prop("neon_cocktail", {-14, 5.3f, 15.2f}, south, cyan, 1.3f);
  plan.prop("neon_eight_ball", {-22, 5.3f, 15.2f}, south, cyan, 1.3f);
  plan.prop("neon_notes", {19.6f, 1.8f, 15.2f}, south, pink, 0.9f);
  neon_strip(plan, {-17, 7.1f, 15.2f}, south, 26, pink);
  neon_strip(plan, {6.7f, 7.1f, 15.2f}, south, 9.6f, pink);
  neon_strip(plan, {0, 3.4f, 15.2f}, south, 60, cyan);
  for (const float x : {-20.f, -8.f, 8.f}) plan.prop("wall_lamp", {x, 2.3f, 15.2f}, south);
  plan.put(car, {-9, 0, 19.4f}, east, 0xF8C838);
  plan.put(car, {20, 0, 20}, west, 0xE060A8);
  plan.put(stall, {-22, 0, 21.4f}, north, cyan);
  plan.put(cooler, {9, 0, 16});
  for (const float x : {-16.f, -4.5f, 12.f, 24.f}) plan.put(lamp_post, {x, 0, 22.6f}, north, navy);
  plan.netting({-30, 23}, {29.7f, 23}, 0, 8, navy);
  plan.netting({-30, 15}, {-30, 22.7f}, 0, 8, navy);
  plan.spawn({-27.5f, 0, 18}, {0, 18});
  plan.spawn({27, 0, 20}, {0, 17});
  plan.spawn({0, 0, 21}, {-1, 15});
  plan.pickup(PickupKind::ammo, {-14, 0, 21});
}

void city(Plan& plan) {
  constexpr std::array<Tint, 3> stone{0x303878, 0x443478, 0x28446C};
  int built = 0;
  for (const float yaw : {north, east, south, west}) {
    const Vec3 way = direction_of({yaw});
    for (int i = -3; i <= 3; ++i, ++built) {
      const float height = yaw == north ? 11 + built % 3 * 3.2f : 17 + built * 5 % 7 * 4.8f;
      const Vec3 at = way * -((yaw == east || yaw == west ? 50 : 40) + built % 3 * 3.f);
      plan.prop({"city_block", at + cross(way, up()) * (i * 14.3f), yaw, {12, height, 11}, stone[built % 3]});
    }
  }
}

}  // namespace

Map lay_out_bar() {
  Plan plan("bar", field, 14, {Stuff::dirt, 0x505478});
  for (const auto part :
       {shell, hall, lobby_and_vip, corridors, west_rooms, north_rooms, terrace, street, city})
    part(plan);
  plan.site({-24.8f, 0, -17.8f});
  plan.site({24.6f, 0, -15.6f});
  plan.attack_base({3, 0, 20.6f}, north);
  plan.defence_base({-1, 0, -19.6f}, south);

  plan.viewpoint("overview", {26, 9, 30}, {0, 3, 8});
  plan.viewpoint("hall", {6, 0, 3}, {-5, 3, -8});
  plan.viewpoint("balcony", {-5, upstairs, 5.4f}, {1, 2.4f, -8});
  plan.viewpoint("street", {5.5f, 0, 22.2f}, {-3, 4, 15});
  plan.viewpoint("snooker", {-18.4f, 0, -9.4f}, {-26, 1.2f, -18});
  plan.viewpoint("terrace", {26.6f, 0, -11}, {16, 3, -17});
  plan.viewpoint("corridor", {-15, 0, 13}, {-15.4f, 1.6f, -10});
  return plan.finish();
}

}  // namespace qm::shooter
