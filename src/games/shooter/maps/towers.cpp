// The long map: two towers face each other over a bunker, with plateaus to the north and a trench to the
// south.

#include "games/shooter/maps/buildings.hpp"
#include "games/shooter/maps/highland_fixtures.hpp"
#include "games/shooter/maps/layouts.hpp"
#include "games/shooter/maps/site_work.hpp"

namespace qm::shooter {
namespace {

using namespace fixtures;

constexpr Area field{-68, -28, 68, 28};
constexpr Area keep{-56, -6, -44, 6};
constexpr float storey_height = 3.4f;
constexpr float battlements = 3 * storey_height;
constexpr float plateau_top = 3.4f;
constexpr float bunker_top = 3.2f;

constexpr Material frost{Stuff::grass, 0xCCE6F4};
constexpr Material rime{Stuff::plaster, 0xEAF2FC};
constexpr Material stone{Stuff::brick, 0x9C9CAC};
constexpr Material basalt{Stuff::brick, 0x74788C};
constexpr Material sandstone{Stuff::brick, 0xC8A098};
constexpr Material flags{Stuff::tiles, 0xB4B4C4};
constexpr Material timber{Stuff::planks, 0xA87C58};
constexpr Material dark_timber{Stuff::planks, 0x78543C};
constexpr Material path{Stuff::dirt, 0xB0A0AC};
constexpr Material ice{Stuff::paint, 0x98CCEC};

struct Estate {
  Tint colour = 0;
  Tint vines = 0;
  Tint plaster = 0;
};
constexpr std::array estates{Estate{0xA82C54, 0xB8485C, 0xF4DCD8}, Estate{0x3460B8, 0xD8A040, 0xDCE4F4}};

void frosted(Plan& plan, Area area, float bottom, float top, Material material) {
  plan.box(area, bottom, top, material, Stops::everything);
  plan.trim(area.grown(0.05f).between(top - 0.1f, top + 0.03f), rime);
}

// A broken wall that runs east or south, in lengths of these heights. A nought is a gap.
void ruin(Plan& plan, Vec2 from, float yaw, std::initializer_list<float> heights) {
  constexpr float length = 1.3f;
  constexpr float thickness = 0.7f;
  const Vec2 size = yaw == east ? Vec2{length, thickness} : Vec2{thickness, length};
  for (const float height : heights) {
    if (height > 0) frosted(plan, {from.x, from.y, from.x + size.x, from.y + size.y}, 0, height, sandstone);
    (yaw == east ? from.x : from.y) += length;
  }
}

void tower_floors(Plan& plan, const Estate& estate) {
  const std::array<Sides, 3> openings{{
      {{}, {door(-1.6f, 2.2f)}, {window(-52), door(-46.4f)}, {door(1.8f, 2.2f)}},
      {{door(-45.8f)}, {window(-3.4f), door(0), window(3.4f)}, {window(-45.8f, 1.2f)}, {window(0)}},
      {{window(-45.8f, 1.2f)}, {window(-3.2f, 2), window(0, 2), window(3.2f, 2)}, {window(-50)}, {window(0)}},
  }};
  for (int level = 0; level < 3; ++level) {
    const float bottom = level * storey_height;
    const float top = bottom + storey_height;
    // The flights change sides, so that each floor must be crossed.
    const bool southern = level == 1;
    const Area flight = southern ? Area{-52.9f, 3.3f, -47.1f, 5.6f} : Area{-52.9f, -5.6f, -47.1f, -3.3f};
    const float edge = southern ? 3.12f : -3.12f;
    storey(plan, keep, bottom, top,
           {level == 0 ? basalt : stone,
            {Stuff::plaster, estate.plaster},
            estate.colour,
            0,
            {},
            0.4f,
            Stops::everything},
           openings[level]);
    plan.stairs(flight, bottom, top, southern ? Slope::west : Slope::east, dark_timber, timber);
    floor_round(plan, keep.grown(-0.4f),
                {flight.west, flight.north - 0.08f, flight.east, flight.south + 0.08f}, top, timber);
    plan.railing({-52.8f, top, edge}, {-47.2f, top, edge}, dark_timber.colour);
    hang_lamps(plan, top - Plan::slab_thickness, {{-50, 0}}, estate.colour);
    plan.prop("rug", {-50, bottom + 0.01f, 0}, north, estate.colour);
  }
  plan.paint(keep, 0, flags);
  plan.put(wine_cask, {-50, 0, 4.4f});
  plan.put(shelves, {-55.3f, 0, -1.4f}, east);
  plan.prop("picture", {-55.56f, storey_height + 1.8f, -2.4f}, east, estate.colour);
  plan.put(table, {-54.7f, storey_height, 0}, east, estate.colour);
  plan.put(bed, {-54.3f, 2 * storey_height, -1.2f}, east, estate.colour);
  plan.put(barrel, {-45.1f, 2 * storey_height, 5});
  plan.pickup(PickupKind::ammo, {-50, 2 * storey_height, 0});
  plan.spawn({-51, storey_height, 0}, {0, 0});
}

void tower_outside(Plan& plan, const Estate& estate) {
  constexpr float cradle = battlements + 2.9f;
  for (int merlon = 0; merlon < 5; ++merlon) {
    const float along = merlon * 2.7f - 6;
    for (const float side : {-6.1f, 5.6f}) {
      frosted(plan, {along - 50, side, along - 48.8f, side + 0.5f}, battlements, battlements + 1.9f, stone);
      frosted(plan, {side - 50, along, side - 49.5f, along + 1.2f}, battlements, battlements + 1.9f, stone);
    }
  }
  storey(plan, keep, battlements, battlements + 0.9f, {stone}, {});
  for (const float x : {-52.4f, -47.6f}) {
    for (const float z : {-2.4f, 2.4f}) post(plan, {x, z}, battlements, cradle, dark_timber, 0.5f);
  }
  plan.floor({-53.6f, -3.6f, -46.4f, 3.6f}, cradle, dark_timber);
  plan.put(giant_barrel, {-50, cradle, 0}, east);
  plan.prop("sign_grapes", {-45.85f, cradle + 4.4f, 0}, east, estate.colour, 1.5f);
  for (const float z : {-6.f, 6.f}) {
    for (const float x : {-53.6f, -47.9f})
      plan.prop("tower_banner", {x, 9.9f, z}, z < 0 ? north : south, estate.colour);
    plan.prop("tower_banner", {-44, 9.9f, z * 0.84f}, east, estate.colour, 0.8f);
  }
  plan.floor({-44, -4.6f, -41.4f, 4.6f}, storey_height, timber);
  plan.railing({-41.5f, storey_height, -4.5f}, {-41.5f, storey_height, 4.5f}, estate.colour);
  for (const float z : {-4.4f, 4.4f}) post(plan, {-41.6f, z}, 0, 3.1f, dark_timber);
  plan.prop("wall_lamp", {-44, 2.3f, 0.6f}, east);
  frosted(plan, {-47.2f, -8.8f, -44, -6}, 0, storey_height, basalt);
  plan.stairs({-53, -8.7f, -47.2f, -6.1f}, 0, storey_height, Slope::east, basalt, flags);
}

// Behind the tower, where a side is born.
void courtyard(Plan& plan, const Estate& estate) {
  constexpr WallStyle style{stone, {}, rime.colour, 0, basalt, 0.6f, Stops::everything};
  wall(plan, {-56.3f, -28}, {-56.3f, -6}, 0, 3.8f, style, {door(-21, 3, 3)});
  wall(plan, {-56.3f, 6}, {-56.3f, 28}, 0, 3.8f, style, {door(21, 3, 3)});
  plan.paint({-68, -9, -56, 9}, 0, flags);
  for (const float side : {-1.f, 1.f}) {
    plan.prop("tower_banner", {-56, 3.6f, side * 14}, east, estate.colour, 0.8f);
    plan.prop("wall_lamp", {-56, 2.5f, side * 18.6f}, east);
    plan.put(wine_cask, {-66.4f, 0, side * 11}, east);
    plan.put(barrel, {-57.4f, 0, side * 7});
    plan.span("bulbs", {-56, 6.4f, side * 5.8f}, {-68, 5, side * 9});
    plan.trail({{-62, side * 9}, {-61, side * 20}, {-52, side * 21}}, 2.6f, path);
  }
  plan.put(well, {-64.5f, 0, 23});
  plan.put(cart, {-65, 0, -23}, north, estate.colour);
  plan.spawn({-62, 0, -16}, {-56, -21});
  plan.spawn({-62, 0, 16}, {-56, 21});
}

void vineyard(Plan& plan, const Estate& estate) {
  put_each(plan, vine_row, 0, north, {{-50, -25}, {-43, -25}, {-49, -17}, {-49, -13}, {-35, -10.5f}},
           estate.vines);
  plan.put(wine_cask, {-33.6f, 0, -15.6f}, east);
  put_each(plan, barrel, 0, north, {{-42.8f, -22.2f}, {-34, -22.6f}});
  // What is left of the press house, which hides the yard from the gate and from the tower.
  ruin(plan, {-44.2f, -23}, south, {2.4f, 3.2f, 3.4f, 2.6f, 1.1f});
  ruin(plan, {-43.4f, -14.4f}, east, {2.4f, 3.2f, 2.6f, 1.1f});
  plan.trail({{-52, -21}, {-46, -20}, {-44, -15.5f}, {-38, -19}, {-30, -20.5f}}, 2.6f, path);
  plan.trail({{-38, -19}, {-37, -14}, {-39, -8}, {-40, -1.6f}, {-40, 14}}, 2.4f, path);
  plan.spawn({-53, 0, -10.8f}, {-30, -10});
}

// A wine cellar runs through it, to the gorge under the bridge.
void plateau(Plan& plan, const Estate& estate) {
  constexpr float vault = 3;
  plan.box({-30, -28, -8, -23.5f}, 0, vault, basalt, Stops::everything);
  plan.box({-30, -17.5f, -21, -14}, 0, vault, basalt, Stops::everything);
  plan.box({-18, -17.5f, -8, -14}, 0, vault, basalt, Stops::everything);
  plan.box({-30, -28, -8, -14}, vault, plateau_top, basalt, Stops::everything);
  plan.trim({{-30.08f, plateau_top - 0.16f, -28}, {-7.92f, plateau_top + 0.03f, -13.92f}}, frost);
  plan.paint({-30, -23.5f, -8, -17.5f}, 0, {Stuff::tiles, 0xB88878});
  plan.ramp({-37, -28, -30, -24}, 0, plateau_top, Slope::east, frost);
  plan.stairs({-14, -14, -11, -8.2f}, 0, plateau_top, Slope::north, basalt, flags);
  put_each(plan, wine_cask, 0, south, {{-26.5f, -22.3f}, {-24.4f, -22.3f}});
  put_each(plan, wine_cask, 0, north, {{-14.5f, -18.7f}, {-12.4f, -18.7f}});
  hang_lamps(plan, vault, {{-25, -19.6f}, {-19.5f, -20}, {-13, -21.4f}}, estate.colour, 0.7f);
  plan.prop("sign_grapes", {-24, 1.8f, -14}, south, estate.colour, 0.9f);
  for (const float x : {-21.7f, -17.3f}) plan.prop("wall_lamp", {x, 2.2f, -14}, south);
  put_each(plan, frosty_boulder, plateau_top, north, {{-27, -16}, {-17, -22}});
  put_each(plan, frosty_araucaria, plateau_top, north, {{-23, -25}, {-11, -26}});
  frosted(plan, {-22, -14.7f, -16, -14.1f}, plateau_top, plateau_top + 1.1f, stone);
  plan.floor({-8, -22.6f, 0, -18.4f}, plateau_top, timber);
  for (const float z : {-22.5f, -18.5f}) {
    plan.railing({-8, plateau_top, z}, {-0.1f, plateau_top, z}, estate.colour);
    post(plan, {-4, z}, 0, 6.6f, dark_timber, 0.4f);
    plan.span("brace", {-4, 6.4f, z}, {-8, 3.5f, z}, dark_timber.colour);
    plan.span("bunting", {-4, 6.5f, z}, {0, 6.2f, z});
  }
  plan.pickup(PickupKind::health, {-19.5f, 0, -21.5f});
  plan.spawn({-24, plateau_top, -20}, {0, -18});
}

// The ground cannot be dug, so the trench runs between two banks.
void earthworks(Plan& plan, float west_end, float east_end, float middle) {
  constexpr float height = 1.3f;
  for (const float side : {-1.f, 1.f}) {
    const auto strip = [&](float inner, float outer) {
      const float a = middle + side * inner;
      const float b = middle + side * outer;
      return Area{west_end, std::min(a, b), east_end, std::max(a, b)};
    };
    plan.box(strip(1.5f, 3), 0, height, dark_timber, Stops::everything);
    plan.paint(strip(1.7f, 3), height, frost);
    plan.ramp(strip(3, 6), 0, height, side < 0 ? Slope::south : Slope::north, {Stuff::grass, 0xB4CCD4});
    for (int stake = 0; stake < 5; ++stake)
      plan.trim(
          Box::around({mix(west_end + 0.2f, east_end - 0.2f, stake / 4.f), 0.75f, middle + side * 1.52f},
                      {0.22f, 1.5f, 0.22f}),
          timber);
  }
  plan.paint({west_end, middle - 1.5f, east_end, middle + 1.5f}, 0, timber);
  put_each(plan, sacks, height, north, {{west_end + 2.5f, middle - 2.3f}, {east_end - 2.5f, middle - 2.3f}},
           0xB8B098);
}

void ruins(Plan& plan, const Estate& estate) {
  earthworks(plan, -33, -23, 17);
  earthworks(plan, -19.5f, -10, 19.5f);
  ruin(plan, {-48, 12}, south, {3.4f, 2.6f, 1.1f, 0, 0, 0, 2.2f, 3.2f});
  ruin(plan, {-47.3f, 12}, east, {3, 2.2f, 1.1f, 0, 0, 0, 1.1f, 2.4f});
  ruin(plan, {-45, 23.4f}, east, {1.1f, 2.2f, 2.8f, 1.1f});
  // The chapel, of which this is the western half.
  ruin(plan, {-7, 13}, south, {4.6f, 3.8f, 3.2f, 3, 0, 0, 3, 3.6f});
  ruin(plan, {-6.3f, 13}, east, {4.2f, 1.1f, 3});
  ruin(plan, {-6.3f, 22.7f}, east, {3.2f, 1.1f, 3});
  for (const float z : {13.35f, 23.05f}) {
    frosted(plan, {-2.4f, z - 0.35f, -1.6f, z + 0.35f}, 0, 3, sandstone);
  }
  plan.prop("ruined_arch", {-6.65f, 3, 19.5f}, east, sandstone.colour, 0.85f);
  plan.paint({-7, 13, 0, 23.4f}, 0, flags);
  plan.paint({-47.3f, 12.7f, -36, 23.4f}, 0, {Stuff::tiles, 0xCCB8B8});
  plan.put(crate, {-36.2f, 0, 21.4f});
  ruin(plan, {-38.2f, 12}, east, {3, 2.4f});
  plan.put(vine_row, {-52, 0, 11}, north, estate.vines);
  plan.put(frosty_araucaria, {-52, 0, 25});
  plan.pickup(PickupKind::ammo, {-21.2f, 0, 18});
  plan.spawn({-28, 0, 25.5f}, {0, 26});
  plan.spawn({-52, 0, 16}, {-40, 18});
}

void heath(Plan& plan, const Estate& estate) {
  put_each(plan, frosty_boulder, 0, east, {{-34, 3}, {-17, 6}, {-22, -8}});
  put_each(plan, frosty_boulder, 0, east, {{-31.5f, -4.5f}}, 0, 1.4f);
  put_each(plan, frosty_araucaria, 0, north, {{-27, -10}, {-30, 8}});
  ruin(plan, {-25, -2}, south, {1.1f, 2.6f, 3.2f, 2.2f});
  ruin(plan, {-24.3f, 2.5f}, east, {2, 1.1f});
  plan.trail({{-40, -1.6f}, {-34, -0.6f}, {-27, -4}, {-18, -3.4f}, {-8, -2.6f}}, 2.6f, path);
  plan.pickup(PickupKind::health, {-45.5f, 0, 15});
  plan.spawn({-36.5f, 0, 7}, {0, 9});
  plan.spawn({-17, 0, -11}, {-17, 0});

  plan.stairs({-13.5f, 2.4f, -8, 5.2f}, 0, bunker_top, Slope::east, basalt, flags);
  plan.put(sacks, {-7.3f, bunker_top, -2.5f}, east, 0xB8B098);
  put_each(plan, sacks, bunker_top, north, {{-4, -5.3f}, {-4, 5.3f}}, 0xB8B098);
  plan.put(crate, {-6.6f, 0, 4.6f}, north, 0x7C9070);
  plan.put(workbench, {-4.4f, 0, -4.9f}, south, 0x5C7468);
  plan.prop("tool_board", {-0.64f, 1.6f, -1.4f}, west, estate.colour);
  plan.put(drum, {-3.4f, 0, 4.9f}, north, estate.colour);
  hang_lamps(plan, bunker_top - Plan::slab_thickness, {{-4, 0}}, 0x5C7468, 0.7f);
}

void middle(Plan& plan) {
  constexpr Area walls{-8, -6, 8, 6};
  constexpr Material concrete{Stuff::concrete, 0x8CA098};
  const auto slit = [](float at) { return Opening{at, 2.6f, 1.25f, 1.95f}; };
  const Openings side{slit(-4.6f), door(0, 2.2f), slit(4.6f)};
  const Openings end{door(-2.6f, 2.2f), slit(0.9f)};
  storey(plan, walls, 0, 2.9f, {concrete, {}, 0x4C6058, 0, basalt, 0.5f, Stops::everything},
         {side, end, side, end});
  frosted(plan, walls, 2.9f, bunker_top, concrete);
  plan.paint(walls, 0, flags);
  plan.box({-0.6f, -3.4f, 0.6f, 0.6f}, 0, 2.9f, concrete, Stops::everything);
  frosted(plan, {-1.4f, -2.4f, 1.4f, 0.4f}, bunker_top, bunker_top + 2, concrete);
  plan.prop("weathercock", {0, bunker_top + 2, -1}, 1, 0, 1.5f);
  plan.pickup(PickupKind::cup, {0, bunker_top, 2.4f});
  plan.pickup(PickupKind::cup, {0, plateau_top, -20.5f});
  plan.pickup(PickupKind::cup, {0, 0, 20.4f});
  plan.pickup(PickupKind::ammo, {0, 0, 2.6f});
  for (const float z : {13.35f, 23.05f}) plan.prop("ruined_arch", {0, 3, z}, north, sandstone.colour);
  frosted(plan, {-1.3f, 17, 1.3f, 18.2f}, 0, 1.1f, stone);
  put_each(plan, frosty_boulder, 0, north, {{0, -12}, {0, -25.5f}});
  plan.trail({{0, -14}, {1, -24}, {-2, -40}, {6, -70}}, 7, ice);
}

void highland(Plan& plan) {
  boundary_wall(plan, field, 1, basalt, rime);
  plan.twice(Symmetry::east_west, [&](int side) {
    plan.netting({-68, -28}, {-68, 28}, 0, 4.6f, dark_timber.colour);
    plan.netting({-68, 28}, {-50.3f, 28}, 0, 6.4f, dark_timber.colour);
    plan.netting({-50, 28}, {-0.15f, 28}, 0, 5, dark_timber.colour);
    plan.netting({-68, -28}, {-38.3f, -28}, 0, 6.4f, dark_timber.colour);
    plan.netting({-38, -28}, {-0.15f, -28}, 0, 7.4f, dark_timber.colour);
    for (int row = 0; row < 7; ++row) {
      const float z = 34 + row * 3.5f;
      plan.span("far_vines", {-58, 0, z}, {-12, 0, z}, estates[(side + row) % 2].vines);
    }
  });
  plan.prop("chapel", {0, 0, 52}, north, estates[0].colour);
  plan.prop("cottage", {-84, 0, 12}, east, estates[0].plaster);
  plan.prop("cottage", {84, 0, -12}, west, estates[1].plaster);
  plan.prop("balloon", {30, 36, -70}, north, estates[0].colour, 5);
  plan.surround("frosty_araucaria", 5, 36, 22, {0x2E6A5C, 0x3C7870}, 1.25f);
  plan.surround("hill", 75, 100, 12, {0xC4D4E8, 0xB4C8DC});
  plan.surround("mesa", 150, 200, 10, {0x8488B0}, 1.8f);
  plan.scatter("tuft", field, 700, {0xF4FAFF, 0xA4C0C4}, 1.3f);
  plan.scatter("rock", field, 40, {0xA4A8BC}, 0.35f);
}

}  // namespace

Map lay_out_towers() {
  Plan plan("towers", field, 22, frost);
  middle(plan);
  plan.twice(Symmetry::east_west, [&](int side) {
    const Estate& estate = estates[side];
    tower_floors(plan, estate);
    tower_outside(plan, estate);
    courtyard(plan, estate);
    vineyard(plan, estate);
    plateau(plan, estate);
    ruins(plan, estate);
    heath(plan, estate);
  });
  highland(plan);
  plan.site({38, 0, -19});
  plan.site({41, 0, 18});
  plan.attack_base({-62, 0, 0}, east);
  plan.defence_base({65.5f, 0, 0}, west);

  plan.viewpoint("overview", {-8, 15, 28}, {30, 5, -2});
  plan.viewpoint("tower", {-27.5f, 0, 3}, {-50, 8, -1});
  plan.viewpoint("balcony", {-42.6f, storey_height, 2}, {0, 5, 0});
  plan.viewpoint("trench", {-14, 0, 19.5f}, {0, 2.8f, 18});
  plan.viewpoint("bridge", {-13, plateau_top, -17}, {30, 5, -13});
  plan.viewpoint("vineyard", {33, 0, -21.5f}, {50, 6, -6});
  return plan.finish();
}

}  // namespace qm::shooter
