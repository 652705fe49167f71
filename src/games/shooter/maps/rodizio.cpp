// A barbecue town on the pampa at sunset. From the corral in the north, Skewer Street, Sausage Avenue and
// Farofa Alley run down to the Skewer Yard and the Rib Veranda, on either side of the dining hall.

#include "games/shooter/maps/buildings.hpp"
#include "games/shooter/maps/grill_fixtures.hpp"
#include "games/shooter/maps/layouts.hpp"

namespace qm::shooter {
namespace {

using namespace fixtures;
using namespace fixtures::grill;

constexpr Area field{-42, -69, 42, 69};
constexpr float upstairs = 3.6f;
constexpr float under_floor = upstairs - Plan::slab_thickness;
// Out of reach of a jump from any terrace.
constexpr float tall = 6.6f;
constexpr float low = 4.5f;

constexpr Tint black = 0x342A2C;
constexpr Tint red = 0xD8342C;
constexpr Tint yellow = 0xF4BC3C;
constexpr Tint green = 0x3C8C58;
constexpr Material dark_brick{Stuff::brick, 0x7C3C34};
constexpr Material red_brick{Stuff::brick, 0xA04C3C};
constexpr Material tarred{Stuff::planks, 0x6C524A};
constexpr Material limewash{Stuff::plaster, 0xF0DCC4};
constexpr Material boards{Stuff::planks, 0xB48860};
constexpr Material beam{Stuff::paint, black};
constexpr Material flags{Stuff::concrete, 0xB09C90};
constexpr Material flour{Stuff::dirt, 0xECCC80};
constexpr WallStyle brickwork{dark_brick, limewash, black, 0, {Stuff::brick, 0x5A4848}};
constexpr WallStyle yard_wall{red_brick, {}, black, 0, {Stuff::brick, 0x5A4848}, 0.6f, Stops::everything};

struct Quarter {
  std::array<Material, 2> walls;
  Tint shutters;
};
constexpr Quarter street{{dark_brick, tarred}, red};
constexpr Quarter avenue{{red_brick, limewash}, red};
constexpr Quarter alley{{{{Stuff::plaster, 0xE8B858}, dark_brick}}, green};

// Houses that are never entered. The streets are what they leave.
struct Block {
  Area area;
  float eaves;
  const Quarter& quarter;
};
constexpr std::array<Block, 20> blocks{{
    {{-42, -62, -28, -46}, low, street},  {{28, -62, 42, -46}, low, street},
    {{-20, -47, -7, -26}, tall, avenue},  {{7, -47, 24, -26}, tall, avenue},
    {{-35, -38, -20, -26}, tall, street}, {{24, -41.5f, 37.5f, -26}, low, alley},
    {{-35, -6, -20, 2}, low, street},     {{20, -12, 29, 2}, low, alley},
    {{33.5f, -12, 42, 2}, low, alley},    {{25, 10, 37.5f, 26}, tall, alley},
    {{-20, 0, -7, 14}, low, avenue},      {{7, 0, 20, 14}, low, avenue},
    {{-20, 34, -14, 60}, tall, street},   {{14, 34, 20, 60}, tall, avenue},
    {{-34, 55, -20, 60}, tall, street},   {{20, 55, 34, 60}, tall, street},
    {{-49, -46, -42, 26}, low, street},   {{42, -46, 49, 26}, low, alley},
    {{-49, 26, -42, 60}, tall, street},   {{42, 26, 49, 60}, tall, avenue},
}};

bool is_street(Vec3 spot) {
  const auto holds = [&](const Block& block) { return block.area.between(-1, 1).contains(spot); };
  return field.between(-1, 1).contains(spot) && std::ranges::none_of(blocks, holds);
}

void roof(Plan& plan, Area area, float eaves, Ridge runs, Material gable, Tint tiles) {
  const Box box = area.between(eaves, eaves);
  const Vec3 middle = box.centre();
  const bool sideways = runs == Ridge::east_west;
  const Vec2 size = sideways ? Vec2{box.size().z, box.size().x} : Vec2{box.size().x, box.size().z};
  const float ridge = eaves + std::min(size.x * 0.32f, 2.8f);
  Area first = area;
  Area second = area;
  (sideways ? first.south : first.east) = sideways ? middle.z : middle.x;
  (sideways ? second.north : second.west) = sideways ? middle.z : middle.x;
  plan.ramp(first, eaves, ridge, sideways ? Slope::south : Slope::east, gable);
  plan.ramp(second, eaves, ridge, sideways ? Slope::north : Slope::west, gable);
  plan.prop({"timbered_roof", middle, sideways ? east : north, {size.x, ridge - eaves, size.y}, tiles});
}

void house_fronts(Plan& plan, Area area, float eaves, Tint shutters) {
  const Box box = area.between(0, 0);
  for (const float yaw : {north, east, south, west}) {
    const Vec3 way = direction_of({yaw});
    const Vec3 along = cross(way, up());
    const float width = std::abs(dot(box.size(), along));
    const Vec3 foot = box.centre() + way * (std::abs(dot(box.size(), way)) / 2);
    if (is_street(foot + way + along * (width * 0.4f)) || is_street(foot + way - along * (width * 0.4f)))
      plan.prop({"timbered_front", foot, yaw, {width, eaves, 1}, shutters});
  }
}

// Each block is a terrace of houses with their gables to its long sides.
void town(Plan& plan) {
  constexpr std::array<Tint, 3> tiles{0x4A3C40, 0x94402E, 0x643834};
  int built = 0;
  for (const auto& [area, lowest, quarter] : blocks) {
    const Vec3 size = area.between(0, 0).size();
    const bool sideways = size.x > size.z;
    const int houses = std::max(1, maths::round_to_int(std::max(size.x, size.z) / 8.5f));
    for (int i = 0; i < houses; ++i, ++built) {
      const auto edge = [&](int n) {
        return sideways ? area.west + size.x * n / houses : area.north + size.z * n / houses;
      };
      const Area plot = sideways ? Area{edge(i), area.north, edge(i + 1), area.south}
                                 : Area{area.west, edge(i), area.east, edge(i + 1)};
      const float eaves = lowest + built % 2 * (lowest == low ? 1.8f : 0.6f) + built % 5 * 0.05f;
      const Material walls = quarter.walls[built % 2];
      plan.box(plot, 0, eaves, walls, Stops::everything);
      roof(plan, plot, eaves, sideways ? Ridge::north_south : Ridge::east_west, walls, tiles[built % 3]);
      house_fronts(plan, plot, eaves, quarter.shutters);
    }
  }
}

void chimney(Plan& plan, Vec2 at) {
  post(plan, at, tall, 10, dark_brick, 1.1f);
  plan.prop("chimney_pot", {at.x, 10, at.y});
}

void stable(Plan& plan) {
  constexpr Area walls{-20, -55, 20, -47};
  storey(plan, walls, 0, low, {tarred, boards, red},
         {{door(-15, 3, 3), door(15, 3, 3)}, {}, {door(0, 4.4f, 3.2f)}, {door(-51, 2.4f)}});
  plan.box({20, -55, 24, -47}, 0, low, dark_brick, Stops::everything);
  roof(plan, {-20, -55, 24, -47}, low, Ridge::east_west, tarred, 0x94402E);
  plan.trim(walls.grown(-0.3f).between(low - 0.05f, low), boards);
  plan.paint(walls, 0, {Stuff::straw, 0xD8BC80});
  plan.paint({-42, -69, 42, -55}, 0, {Stuff::dirt, 0xB47850});
  plan.prop({"timbered_front", {0, 0, -55}, north, {23, low, 1}, red});
  plan.prop("sign_sausage", {0, 3.9f, -46.93f}, south, black, 0.6f);
  plan.prop("ox_horns", {0, 3.7f, -55.2f}, north, red, 1.5f);
  plan.prop("sign_skewer", {-24, 4.6f, -54.7f}, north, red);
  plan.prop("sign_farofa", {26, 4.6f, -54.7f}, north, green);
  plan.box({-28, -54.7f, -20, -54.3f}, 4.1f, 4.45f, beam);
  plan.box({24, -54.7f, 28, -54.3f}, 4.1f, 4.45f, beam);
  plan.pickup(PickupKind::ammo, {0, 0, -53});
}

void corral_side(Plan& plan) {
  plan.span("fence", {-42.15f, 0, -69.15f}, {0, 0, -69.15f}, black);
  plan.span("fence", {-42.15f, 0, -69}, {-42.15f, 0, -62}, black);
  plan.netting({-42, -69}, {-0.15f, -69}, 0, 4.2f, black);
  plan.netting({-42, -69}, {-42, -62}, 0, 4.2f, black);
  plan.prop("sign_sausage", {-15, 3.75f, -55.07f}, north, black, 0.62f);
  plan.put(firewood, {-7, 0, -66.5f}, east);
  plan.put_all(round_bale, east, {{-18, -63}, {-36, -66}});
  plan.put_all(hay, north, {{-7, -59.5f}, {-6, -53.9f}, {-11, -48.1f}});
  plan.put(trough, {-24, 0, -66});
  plan.prop("lamp", {-9, low, -51}, north, red, 1.3f);
  plan.spawn({-22, 0, -60}, {0, -60});
}

void butcher(Plan& plan) {
  constexpr Area walls{-35, -26, -23, -14};
  constexpr Area well{-33, -25.7f, -26.6f, -23.4f};
  storey(plan, walls, 0, upstairs, brickwork,
         {{}, {door(-20, 2.4f), window(-16.5f)}, {window(-32), door(-27)}, {door(-19, 2.4f)}});
  storey(plan, walls, upstairs, 6.8f, {limewash, {}, black, red},
         {{}, {door(-23.5f), window(-18)}, {window(-32), window(-26.5f)}, {window(-19)}});
  floor_round(plan, walls.grown(-0.3f), well, upstairs, boards);
  plan.stairs(well, 0, upstairs, Slope::east, tarred, boards);
  plan.railing({-33, upstairs, -23.3f}, {-26.8f, upstairs, -23.3f}, black);
  roof(plan, walls, 6.8f, Ridge::east_west, tarred, 0x4A3C40);
  plan.trim(walls.grown(-0.3f).between(6.75f, 6.8f), boards);
  plan.paint(walls, 0, {Stuff::tiles, 0xD8C8BC});
  plan.floor({-23, -26, -19.6f, -14}, upstairs, boards);
  plan.box({-19.8f, -23, -19.6f, -17}, upstairs, upstairs + 1.1f, tarred);
  post(plan, {-19.9f, -14.3f}, 0, under_floor, beam);
  plan.prop("sign_pig", {-23, 7.9f, -20}, east, red);
  plan.prop("chequered_awning", {-35.07f, 3.4f, -19}, west, red);
  plan.put(workbench, {-31.5f, 0, -16.4f}, north, red);
  plan.put(fridge, {-23.9f, 0, -14.9f}, north, 0xF0E8DC);
  plan.put(feast, {-29.5f, upstairs, -17.5f});
  plan.span("sausage_string", {-34.6f, 3, -15}, {-28.6f, 3, -15});
  for (const float height : {under_floor, 6.8f}) plan.prop("lamp", {-29, height, -20}, north, red);
  plan.pickup(PickupKind::cup, {-29, upstairs, -20.5f});
}

void smokehouse(Plan& plan) {
  constexpr Area walls{-42, 10, -27, 26};
  storey(plan, walls, 0, tall, {dark_brick, {Stuff::brick, 0x9C6C58}, black},
         {{window(-38), door(-30, 2.6f)}, {door(21.5f, 2.2f)}, {door(-38.5f, 2.6f), window(-32, 2.4f)}, {}});
  roof(plan, walls, tall, Ridge::north_south, tarred, 0x4A3C40);
  plan.trim(walls.grown(-0.3f).between(tall - 0.05f, tall), tarred);
  plan.paint(walls, 0, {Stuff::brick, 0x786060});
  plan.box({-41.7f, 16.6f, -34, 18.4f}, 0, tall, red_brick, Stops::everything);
  plan.put_all(pit, north, {{-37.5f, 15.85f}, {-37.5f, 19.15f}});
  plan.put(firewood, {-28, 0, 16}, east);
  for (const float z : {13.f, 23.f}) plan.span("sausage_string", {-41.7f, 4, z}, {-27.3f, 4, z});
  plan.prop("lamp", {-31, tall, 18}, north, black, 2.5f);
  plan.prop("sign_skewer", {-34.5f, 4.8f, 10}, north, red, 1.2f);
  plan.prop("ox_horns", {-34.5f, 4.8f, 26}, south, red, 1.6f);
  chimney(plan, {-37.5f, 17.5f});
  plan.spawn({-39, 0, 12.8f}, {-30, 13});
}

void skewer_street(Plan& plan) {
  plan.paint({-42, -55, -20, 26}, 0, {Stuff::brick, 0x847478});
  plan.put_all(skewer, north, {{-26.6f, -43}, {-40.6f, -34}, {-36.4f, -27}, {-40.6f, -10}, {-24.4f, 7}});
  plan.put_all(pit, east, {{-41.2f, -21}, {-35.8f, -2}});
  plan.put(firewood, {-34, 0, -45.3f});
  plan.put(firewood, {-28, 0, -8});
  plan.put_all(barrel, north, {{-41.2f, 8}, {-21, -39}});
  for (const float z : {-31.f, -3.f}) plan.span("grill_bunting", {-42, 4.4f, z}, {-35, 4.4f, z + 2}, red);
  plan.spawn({-38, 0, -42}, {-38, 0});
  plan.spawn({-36, 0, 6}, {-20, 4});
  plan.pickup(PickupKind::health, {-33, 0, -10});
}

void skewer_yard(Plan& plan) {
  plan.paint({-42, 26, -14, 55}, 0, {Stuff::brick, 0x847478});
  plan.paint({-38, 38, -28, 48}, 0, {Stuff::brick, 0xC09078});
  for (const Vec3 at : {Vec3{-38.6f, 0, 37}, Vec3{-27.4f, 0, 37}, Vec3{-27.4f, 0, 49}, Vec3{-33, 0, 53.6f}})
    plan.put(skewer, at, north, 0, 1.35f);
  plan.put(pit, {-40.2f, 0, 41});
  plan.put(pit, {-32, 0, 33});
  plan.put(firewood, {-22.4f, 0, 36.5f});
  plan.put(firewood, {-26, 0, 43}, east);
  // The woodshed's roof looks down on the site.
  plan.floor({-24, 47, -20, 55}, under_floor, tarred);
  plan.stairs({-22.2f, 41, -20, 47}, 0, under_floor, Slope::south, dark_brick, boards);
  plan.box({-24, 49, -23.8f, 53}, under_floor, under_floor + 1.1f, tarred);
  post(plan, {-23.8f, 47.2f}, 0, 3, beam);
  plan.put(firewood, {-21.6f, 0, 54.2f});
  plan.prop("chequered_awning", {-24, 3.2f, 51}, west, red, 1.2f);
  plan.span("bulbs", {-42, 6, 31}, {-20, 6, 36});
  plan.spawn({-29.5f, 0, 52.5f}, {-33, 43});
  plan.pickup(PickupKind::ammo, {-40, 0, 30});
}

void sausage_avenue(Plan& plan) {
  plan.paint({-20, -47, 20, 26}, 0, flags);
  plan.paint({-3, -47, 3, 26}, 0, {Stuff::brick, 0xA85444});
  plan.paint({-10, -20, 10, -6}, 0, {Stuff::brick, 0xA85444});
  plan.prop("giant_sausage", {0, 0, -13});
  plan.put(bonfire, {0, 0, -13}, north, 0, 1.1f);
  for (const float z : {-42.f, -31.f, 5.f}) {
    const float height = z < 0 ? 6 : 4.4f;
    plan.span("sausage_string", {-7, height, z}, {7, height, z + 2});
  }
  plan.put(stall, {-4.6f, 0, -37}, east, red);
  plan.put(stall, {4.6f, 0, 8}, west, red);
  plan.put_all(firewood, north, {{3.4f, -30}, {-3.4f, 1}});
  plan.put(pit, {5.6f, 0, -41}, east);
  for (const float z : {-22.f, 19.f}) plan.put(pit, {0, 0, z});
  plan.spawn({0, 0, -34}, {0, 0});
  plan.pickup(PickupKind::cup, {0, 0, -8.5f});
  plan.pickup(PickupKind::health, {-5, 0, 11});
}

void square_side(Plan& plan) {
  post(plan, {-6, -13}, 0, 1.3f, dark_brick, 1.6f);
  post(plan, {-6, -13}, 1.3f, 5.4f, {Stuff::paint, 0xD0D6DE}, 0.5f);
  plan.put_all(feast, north, {{-13, -22}, {-13, -4}});
  plan.put(pit, {-14.5f, 0, -13}, east);
  plan.put(feast, {-13, 0, 16});
  plan.span("grill_bunting", {-6, 5.3f, -13}, {-18, 6.2f, -26}, red);
  plan.span("grill_bunting", {-6, 5.3f, -13}, {-18, 4.4f, 0}, red);
  plan.span("grill_bunting", {-7, 4.4f, 14}, {-13.8f, 6.2f, 26.2f}, red);
  plan.spawn({-17, 0, -8}, {0, -8});
  plan.spawn({-17, 0, 21}, {0, 21});
}

void farofa_alley(Plan& plan) {
  constexpr Area mill{26, -26, 42, -12};
  plan.paint({20, -55, 42, 26}, 0, flour);
  storey(plan, mill, 0, 5.2f, {alley.walls[0], limewash, black, green, dark_brick},
         {{door(39.7f, 2.6f)}, {}, {door(31.2f, 2.6f)}, {door(-22, 2.4f), window(-16)}});
  roof(plan, mill, 5.2f, Ridge::east_west, tarred, 0x94402E);
  plan.trim(mill.grown(-0.3f).between(5.1f, 5.18f), boards);
  plan.paint(mill, 0, boards);
  plan.put(pan, {34.5f, 0, -19.5f}, north, 0, 1.5f);
  plan.put_all(pan, north, {{31, 7.6f}, {22.4f, -14.4f}});
  plan.put_all(sacks, north, {{33, -45.4f}, {31, -25.1f}, {38, -12.9f}, {40.2f, -12.9f}, {40.6f, 3}});
  plan.put_all(sacks, east, {{38.1f, -35}, {32.9f, -5}, {41.4f, 17}, {24.6f, -50}, {24.4f, 15}});
  plan.put(shelves, {41.4f, 0, -19}, west);
  for (const float x : {30.f, 38.5f}) plan.prop("lamp", {x, 5.2f, -19}, north, green, 1.8f);
  plan.prop("sign_farofa", {26, 6.3f, -19}, west, green);
  plan.prop("sign_rib", {31, 4.9f, 9.9f}, north, black, 1.2f);
  for (const float z : {-38.f, -31.f, 13.f, 21.f}) plan.span("lanterns", {37.5f, 4.2f, z}, {42, 4.2f, z + 1});
  for (const float z : {-9.f, -2.f}) plan.span("grill_bunting", {29, 4.3f, z}, {33.5f, 4.3f, z + 2}, yellow);
  plan.span("grill_bunting", {28, 4.3f, -46}, {36, 4.3f, -41.5f}, yellow);
  chimney(plan, {34.5f, -19});
  plan.spawn({39.7f, 0, -43.5f}, {39.7f, 0});
  plan.spawn({37, 0, 6}, {20, 4});
  plan.pickup(PickupKind::health, {29, 0, -18});
}

void rib_veranda(Plan& plan) {
  constexpr float deck = 0.3f;
  plan.paint({14, 26, 42, 55}, 0, {Stuff::grass, 0x94984C});
  plan.box({26, 36, 42, 51}, 0, deck, boards, Stops::everything);
  plan.floor({38, 36, 42, 51}, upstairs, tarred);
  plan.stairs({39.8f, 30, 42, 36}, 0, upstairs, Slope::south, dark_brick, boards);
  for (const float z : {36.2f, 41.f, 46.f, 50.8f}) post(plan, {38.2f, z}, deck, under_floor, beam);
  for (const float z : {38.6f, 43.5f, 48.4f}) plan.prop("chequered_awning", {38, 3.5f, z}, west, red, 1.3f);
  plan.railing({38.1f, upstairs, 36.2f}, {38.1f, upstairs, 47}, black);
  plan.put(feast, {40.6f, deck, 43.5f}, east);
  plan.put(feast, {30.5f, deck, 38.2f});

  plan.put(firewood, {26.8f, deck, 45}, east);
  plan.put(firewood, {30, 0, 31});
  plan.put(firewood, {35.4f, deck, 38.6f});
  plan.box({20.4f, 52, 33.6f, 55}, 0, 2.2f, dark_brick, Stops::everything);
  plan.box({20.4f, 52.6f, 33.6f, 55}, 2.2f, tall, beam, Stops::everything);
  plan.prop("giant_rib", {27, 2.2f, 52.9f});
  plan.put(pit, {22.4f, 0, 51.25f});
  plan.put(pit, {20.8f, 0, 40}, east);
  plan.span("bulbs", {42, 6.2f, 38}, {20, 6.2f, 36});
  plan.prop("lamp", {40, under_floor, 47}, north, red);
  plan.spawn({23, 0, 45}, {24, 30});
  plan.pickup(PickupKind::ammo, {35, 0, 29});
}

// The courtyard is a drop from its loft with no way back up, so the defence has one door to each site.
void dining_hall(Plan& plan) {
  constexpr Area walls{-14, 26, 14, 46};
  constexpr Area loft{-14, 35, 14, 46};
  constexpr Area well{-1.3f, 36.5f, 1.3f, 42.5f};
  const Openings side{door(30, 2.4f)};
  storey(plan, walls, 0, upstairs, brickwork,
         {{window(-11), door(-6.5f, 2.6f), window(0, 3), door(6.5f, 2.6f), window(11)}, side, {}, side});
  storey(plan, loft, upstairs, 7, {limewash, {}, black, red},
         {{door(-9), window(-4), window(4), door(9)}, {}, {window(-9), door(0), window(9)}, {}});
  floor_round(plan, walls.grown(-0.3f), well, upstairs, boards);
  plan.stairs(well, 0, upstairs, Slope::south, red_brick, boards);
  roof(plan, loft, 7, Ridge::east_west, tarred, 0x94402E);
  plan.trim(loft.grown(-0.3f).between(6.9f, 6.98f), boards);
  plan.paint(walls, 0, {Stuff::tiles, 0xB46850});
  plan.box({-2.2f, 26, 2.2f, 26.4f}, upstairs, 7.4f, tarred, Stops::everything);
  plan.prop("sign_pig", {0, 6.2f, 26}, north, red, 1.8f);
  plan.paint({-42, 46, 42, 69}, 0, flags);
  plan.prop({"timbered_front", {0, 0, 46.04f}, south, {27, upstairs, 1}, green});
  plan.put(gourd, {0, 0, 61});
  plan.spawn({0, 0, 31}, {0, 26});
  plan.pickup(PickupKind::cup, {0, upstairs, 30});
  plan.pickup(PickupKind::ammo, {0, 0, 67});
}

void hall_side(Plan& plan, int side) {
  const std::string_view sign = side == 0 ? "sign_skewer" : "sign_rib";
  plan.box({-14, 26, -4.4f, 26.3f}, upstairs, upstairs + 1, dark_brick);
  plan.railing({-1.4f, upstairs, 36.5f}, {-1.4f, upstairs, 42.3f}, black);
  plan.put_all(feast, east, {{-5, 40.5f}, {-9, 41.5f}, {-10, 35}});
  plan.put(pit, {-12.9f, 0, 42}, east);
  plan.put(feast, {-7, upstairs, 41});
  plan.put(barrel, {-6.5f, upstairs, 31});
  post(plan, {-4, 33}, 0, under_floor, red_brick, 0.8f);
  post(plan, {-13.8f, 26.2f}, upstairs, 6.3f, beam);
  for (const Vec3 at : {Vec3{-7, under_floor, 31}, Vec3{-7, under_floor, 41}, Vec3{-7, 7, 41}})
    plan.prop("lamp", at, north, red, 0.9f);
  plan.prop("ox_horns", {-13.68f, 2.3f, 36}, east, red, 0.8f);
  plan.prop("chequered_awning", {-6.5f, 3.5f, 25.92f}, north, red);
  chimney(plan, {-12, 42});
  for (const float z : {28.5f, 33.f, 44.f})
    plan.trim(Area{-13.7f, z - 0.15f, 0, z + 0.15f}.between(under_floor - 0.25f, under_floor), beam);
  plan.span("grill_bunting", {-13.7f, 3.25f, 38}, {-4, 3.25f, 33}, red);
  plan.prop(sign, {-13.68f, 2, 32.8f}, east, red, 0.6f);
  plan.put(shelves, {-4.5f, 0, 45.4f});
  plan.prop("picture", {-3.4f, 1.9f, 26.32f}, south, yellow);

  wall(plan, {side == 0 ? -27.f : -25.f, 26.3f}, {-14, 26.3f}, 0, low, yard_wall, {door(-22.5f, 3.6f, 3.2f)});
  plan.prop(sign, {-22.5f, 4.3f, 25.92f}, north, side == 0 ? red : black, 0.85f);
  wall(plan, {-42, 57}, {-34, 57}, 0, tall, yard_wall, {door(-38, 2.4f)});
  plan.prop(sign, {-38, 4, 57.3f}, south, side == 0 ? red : black, 0.85f);
  plan.prop("wall_lamp", {-40.2f, 2.6f, 56.7f});
  plan.span("fence", {-42.15f, 0, 69.15f}, {0, 0, 69.15f}, black);
  plan.span("fence", {-42.15f, 0, 60}, {-42.15f, 0, 69}, black);
  plan.netting({-42, 69}, {-0.15f, 69}, 0, 4.2f, black);
  plan.netting({-42, 60}, {-42, 69}, 0, 4.2f, black);
  plan.put(feast, {-6.6f, 0, 49.5f}, east);
  plan.put_all(hay, east, {{-9.5f, 66}, {-24, 66}, {-36, 66}});
  plan.span("grill_bunting", {-14, 6, 58}, {0, 6.6f, 46}, green);
  plan.spawn({-19, 0, 64}, {0, 62});
  plan.pickup(PickupKind::health, {-30, 0, 64});
}

void pampa(Plan& plan) {
  for (const Vec3 at : {Vec3{-8, 0, -74}, Vec3{16, 0, 75}}) plan.prop("cow", at, at.x);
  plan.prop("windmill", {20, 0, -88}, 2.8f, red);
  plan.surround("parana_pine", 14, 40, 8, {0x38503C}, 1.3f);
  plan.surround("hill", 110, 170, 9, {0x887C48, 0x746840}, 1.3f);
  for (const Area lawn : {Area{-42, -78, 42, -69.5f}, Area{-42, 69.5f, 42, 78}})
    plan.scatter("tuft", lawn, 170, {0xD8C078, 0xB8A050}, 3);
}

}  // namespace

Map lay_out_rodizio() {
  Plan plan("rodizio", field, 17, {Stuff::grass, 0xA89850});
  for (const auto part : {town, stable, skewer_street, butcher, smokehouse, sausage_avenue, farofa_alley,
                          dining_hall, skewer_yard, rib_veranda})
    part(plan);
  plan.twice(Symmetry::east_west, [&](int side) {
    corral_side(plan);
    square_side(plan);
    hall_side(plan, side);
  });
  pampa(plan);
  plan.site({-33, 0, 43});
  plan.site({32.6f, 0.3f, 44.6f});
  plan.attack_base({0, 0, -63}, south);
  plan.defence_base({0, 0, 49.6f}, south);

  plan.viewpoint("overview", {-14, 17, -42}, {2, 3, 0});
  plan.viewpoint("square", {-9, 0, -25}, {1, 5, -10});
  plan.viewpoint("street", {-38.4f, 0, -40}, {-38, 4, -10});
  plan.viewpoint("yard", {-37.6f, 0, 28}, {-30, 4.6f, 45});
  plan.viewpoint("veranda", {33, 0, 33.5f}, {29, 4.6f, 52});
  plan.viewpoint("alley", {22, 0, 4.4f}, {38, 2.6f, 8});
  plan.viewpoint("hall", {11, 0, 28.5f}, {-4, 1.6f, 40});
  plan.viewpoint("terrace", {-3.3f, upstairs, 26.8f}, {1, 5, -13});
  return plan.finish();
}

}  // namespace qm::shooter
