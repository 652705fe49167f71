#include <gtest/gtest.h>

#include <ranges>
#include <set>

#include "games/shooter/each_map.hpp"
#include "games/shooter/maps/buildings.hpp"
#include "games/shooter/maps/fixtures.hpp"
#include "games/shooter/maps/maps.hpp"
#include "games/shooter/rules/paths/ways.hpp"
#include "games/shooter/rules/world.hpp"

namespace qm::shooter {
namespace {

constexpr Material brick{Stuff::brick, 0xA05040};
constexpr float eye_height = 1.6f;

Plan blank() { return {"test", {-20, -20, 20, 20}, 12, {Stuff::grass, 0x70B050}}; }
Box body_at(Vec3 feet) { return {feet + Vec3{-0.42f, 0.01f, -0.42f}, feet + Vec3{0.42f, 2, 0.42f}}; }

float height_at(const World& world, float x, float z) {
  constexpr float above_all = 11.5f;
  return above_all - world.trace({x, above_all, z}, up(-1), 20).value_or(Contact{}).distance;
}

TEST(Plan, ADoorLetsABodyThroughAndAWindowOnlySight) {
  Plan plan = blank();
  storey(plan, {-5, -5, 5, 5}, 0, 3, {brick}, {.north = {door(-2), window(2)}});
  const World world(plan.finish());
  EXPECT_TRUE(world.fits(body_at({-2, 0, -5})));
  EXPECT_FALSE(world.fits(body_at({2, 0, -5})));
  EXPECT_TRUE(world.clear_between({2, eye_height, 0}, {2, eye_height, -9}));
  for (const Vec3 outside : {Vec3{0, 0, -9}, Vec3{9, 0, 0}, Vec3{0, 0, 9}, Vec3{-9, 0, 0}, Vec3{9, 0, 9}})
    EXPECT_FALSE(world.clear_between(up(eye_height), outside + up(eye_height)));
}

TEST(Plan, TheSecondHalfIsTheFirstFlipped) {
  for (const auto& [symmetry, flip] : {std::pair{Symmetry::east_west, Vec2{-1, 1}},
                                       {Symmetry::north_south, {1, -1}},
                                       {Symmetry::half_turn, {-1, -1}}}) {
    Plan plan = blank();
    plan.twice(symmetry, [&](int /*side*/) {
      plan.ramp({2, 2, 8, 4}, 0, 3, Slope::east, brick);
      plan.ramp({2, 5, 4, 9}, 0, 2, Slope::north, brick);
      plan.put(fixtures::tractor, {7, 0, 7}, east);
      plan.spawn({12, 0, 3}, {0, 0});
    });
    const World world(plan.finish());
    for (const Vec2 at : {Vec2{3, 3}, Vec2{7, 3}, Vec2{3, 6}, Vec2{6, 7}, Vec2{8, 7}}) {
      EXPECT_GT(height_at(world, at.x, at.y), 0.4f);
      EXPECT_NEAR(height_at(world, at.x * flip.x, at.y * flip.y), height_at(world, at.x, at.y), 1e-3f);
    }
    const Spawn& second = world.map().spawns.at(1);
    EXPECT_NEAR(dot(direction_of({second.yaw}), normalised(-second.at)), 1, 1e-4f);
  }
}

TEST(Plan, RailingsAndTheFenceStopBodiesButNotSight) {
  Plan plan = blank();
  plan.railing({0, 0, 0}, {6, 3, 0}, 0xFFFFFF);
  const World world(plan.finish());
  EXPECT_FALSE(world.fits(body_at({3, 1.6f, 0})));
  EXPECT_TRUE(world.fits(body_at({3, 2.8f, 0})));
  EXPECT_FALSE(world.fits(body_at({20, 6, 0})));
  EXPECT_FALSE(world.fits(body_at({0, 10.5f, 9})));
  EXPECT_TRUE(world.clear_between({3, 0.5f, 5}, {3, 0.5f, -25}));
}

TEST(Plan, ATableStopsBodiesButNotShotsUnderIt) {
  Plan plan = blank();
  plan.put(fixtures::table, {});
  const World world(plan.finish());
  EXPECT_FALSE(world.fits(Box::around(up(0.3f), {0.2f, 0.2f, 0.2f})));
  EXPECT_TRUE(world.clear_between({0, 0.3f, -3}, {0, 0.3f, 3}));
  EXPECT_FALSE(world.clear_between({0, 0.8f, -3}, {0, 0.8f, 3}));
}

ON_EACH_MAP(Layout);

TEST_P(Layout, EachHasEveryPickupAndViewpointsThatCanBeStoodAt) {
  const World world(entry.lay_out());
  const Map& map = world.map();
  EXPECT_EQ(map.id, entry.id);
  // A budget for each 2,500 square metres.
  EXPECT_LT(map.solids.size(), 700 * std::max(1.f, map.bounds.size().x * map.bounds.size().z / 2500));
  std::set<PickupKind> kinds;
  for (const PickupSpot& pickup : map.pickups) kinds.insert(pickup.kind);
  EXPECT_EQ(kinds.size(), 3U);
  ASSERT_GT(map.viewpoints.size(), 5U);
  for (const Viewpoint& view : std::span(map.viewpoints).subspan(1)) {
    EXPECT_TRUE(world.fits(body_at(view.eye - up(eye_height)))) << view.name;
    EXPECT_TRUE(world.trace(view.eye, up(-1), eye_height + 0.05f)) << view.name;
  }
}

TEST_P(Layout, NobodyIsBornFacingAWall) {
  const World world(entry.lay_out());
  for (const Spawn& spawn : world.map().spawns) {
    EXPECT_FALSE(world.trace(spawn.at + up(eye_height), direction_of({spawn.yaw}), 6))
        << entry.id << " at " << spawn.at.x << ", " << spawn.at.z;
  }
}

TEST(Maps, TheRoofsThatAreMeantToBeClimbedCanBe) {
  const std::vector<std::pair<std::string_view, std::vector<Vec2>>> roofs{
      {"arena", {{-7, -16}, {-22, -11}, {22, -11}}},
      {"neighbourhood", {{-14, 8}, {0, 2}, {-13, -16}, {5.2f, 1.6f}}},
      {"yard", {{2.5f, -2}, {-10, -18}, {12, -6}, {7, 17}, {7, -14}}},
      {"pigsties", {{-10, 20}, {24, 10}}},
      {"market", {{10, 28}, {-18, 1}}},
      {"range", {{3, 25}}},
      {"barn", {{10, -7}, {-22, 25}}},
      {"towers", {{-45.4f, 0}, {4, 2}}},
      {"campus", {{12, -22}, {12, 22}}},
      {"rodizio", {{-9, 30}, {40, 44}}},
      {"haunted", {{22, -23}, {0, -11}}},
      {"bar", {{21, 7}, {13, -4}}},
  };
  for (const auto& [id, places] : roofs) {
    const World world(find_map(id)->lay_out());
    const Ways ways(world);
    for (const Vec2 place : places) {
      const Vec3 roof{place.x, height_at(world, place.x, place.y), place.y};
      const SpotId spot = ways.spot_at(roof + up(0.2f));
      EXPECT_TRUE(roof.y > 2.5f && spot != nowhere && distance(ways[spot].at, roof) < 1 && ways.in_play(spot))
          << id << " at " << place.x << ", " << place.y;
    }
  }
}

TEST_P(Layout, CoverIsNeverFar) {
  constexpr float crouched_chest = 0.9f;
  const World world(entry.lay_out());
  const Box field = world.map().bounds.grown({-1, 0, -1});
  for (int row = 0; row <= field.size().z; ++row) {
    const float z = field.low.z + row;
    for (int column = 0; column <= field.size().x; column += 2) {
      const Vec3 chest{field.low.x + column, crouched_chest, z};
      const auto is_cover = [&](const Solid& solid) {
        const Vec3 nearest = solid.box.clamp(chest);
        return solid.stops != Stops::bodies && nearest.y == chest.y && distance(nearest, chest) < 7 &&
               length(level(solid.box.size())) > 1;
      };
      ASSERT_TRUE(std::ranges::any_of(world.map().solids, is_cover))
          << entry.id << " at " << chest.x << ", " << z;
    }
  }
}

TEST_P(Layout, HasALongLineForASniper) {
  const World world(entry.lay_out());
  const Ways ways(world);
  const Box& bounds = world.map().bounds;
  const float long_enough = std::min(55.f, 0.85f * bounds.size().x);
  const auto has_line = [&](SpotId id) {
    return ways.in_play(id) && std::ranges::any_of(compass, [&](Vec3 way) {
             const Vec3 eye = ways[id].at + up(eye_height);
             const SpotId far_end = ways.spot_at(ways[id].at + way * long_enough);
             return ways.in_play(far_end) && world.clear_between(eye, ways[far_end].at + up(eye_height));
           });
  };
  EXPECT_TRUE(std::ranges::any_of(std::views::iota(0, static_cast<int>(ways.spots().size())), has_line));
}

TEST_P(Layout, HasRoomsAndAnUpperFloorThatCanBeWalkedTo) {
  const World world(entry.lay_out());
  const Ways ways(world);
  const int home = ways[ways.spot_at(world.map().spawns.front().at)].island;
  int indoors = 0;
  int upstairs = 0;
  for (const Spot& spot : ways.spots()) {
    indoors += spot.island == home && world.trace(spot.at + up(), up(), 10);
    upstairs += spot.island == home && spot.at.y > 2.5f;
  }
  // Four to a square metre.
  EXPECT_GT(indoors, 200);
  EXPECT_GT(upstairs, 200);
}

}  // namespace
}  // namespace qm::shooter
