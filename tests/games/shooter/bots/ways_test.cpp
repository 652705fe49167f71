#include <gtest/gtest.h>

#include "games/shooter/bots/pathfinder.hpp"
#include "games/shooter/rules/paddock.hpp"
#include "games/shooter/rules/paths/walker.hpp"

namespace qm::shooter {
namespace {

struct Trip {
  bool arrived = false;
  int ticks = 0;
  int stuck_events = 0;
};

Trip walk(const Ways& ways, Vec3 from, Vec3 to, float speed = build::run_speed) {
  Pathfinder pathfinder(ways);
  Walker walker(pathfinder, {});
  Body body{.position = from};
  Trip trip;
  for (walker.head_for(ways.spot_at(to)); walker.goal() != nowhere; ++trip.ticks) {
    const Gait gait = walker.walk(body);
    move(body, {gait.heading * speed, gait.jump, gait.crouch}, ways.world());
  }
  trip.arrived = distance(body.position, to) < 0.9f;
  trip.stuck_events = walker.stuck_events();
  return trip;
}

// Whether the survey says that there is a way, which real legs must then bear out.
bool has_way(std::vector<Solid> solids, Vec3 from, Vec3 to) {
  Map map = field(std::move(solids), 10);
  map.spawns = {{from}};
  const World world(map);
  const Ways ways(world);
  const Trip trip = walk(ways, from, to);
  EXPECT_EQ(trip.arrived, ways.reachable(ways.spot_at(to)));
  EXPECT_EQ(trip.stuck_events, trip.arrived ? 0 : 1);
  return trip.arrived;
}

TEST(Ways, GoOntoCratesThatAJumpReaches) {
  for (const float height : {0.4f, 1.f, 1.45f, 1.9f})
    EXPECT_EQ(has_way({{.box = {{-1, 0, -5}, {1, height, -3}}}}, {}, {0, height, -4}), height < 1.5f);
}

TEST(Ways, CrossGapsThatAJumpClears) {
  for (const float gap : {1.5f, 3.f, 6.5f}) {
    const std::vector<Solid> towers{{.box = {{-1, 0, 0}, {1, 4, 3}}},
                                    {.box = {{-1, 0, -gap - 2}, {1, 4, -gap}}}};
    EXPECT_EQ(has_way(towers, {0, 4, 2}, {0, 4, -gap - 1}), gap < 6);
  }
}

TEST(Ways, GoUnderWhatACrouchClears) {
  for (const float headroom : {1.2f, 1.4f})
    EXPECT_EQ(has_way({{.box = {{-11, headroom, -5}, {11, 9, -2}}}}, {}, {3, 0, -8}), headroom > 1.3f);
}

TEST(Ways, TellAFloorFromTheOneAboveIt) {
  const std::vector<Solid> house{{.box = {{-4, 3, -8}, {4, 3.3f, -2}}},
                                 {{{2.8f, 0, -2}, {4, 3.3f, 5}}, Slope::north}};
  EXPECT_TRUE(has_way(house, {-2, 0, -5}, {-2, 3.3f, -5}));
  EXPECT_TRUE(has_way(house, {-2, 3.3f, -5}, {-2, 0, -5}));
}

TEST(Ways, KnowADropWithNoWayBack) {
  Map map = field({{.box = {{-2, 0, -2}, {2, 3, 2}}}}, 10);
  map.spawns = {{up(3)}};
  const World world(map);
  const Ways ways(world);
  EXPECT_TRUE(ways.reachable(ways.spot_at({6, 0, 6})));
  EXPECT_FALSE(ways.in_play(ways.spot_at({6, 0, 6})));
  EXPECT_EQ(ways.spot_at({60, 0, 6}), nowhere);
}

TEST(Walker, CrossesOpenGroundInAStraightLine) {
  const World world(field({}, 20));
  const Vec3 from{-15, 0, -9};
  const Vec3 to{15, 0, 9};
  EXPECT_LT(walk(Ways(world), from, to).ticks * tick_seconds, 1.06f * distance(from, to) / build::run_speed);
}

TEST(Walker, GetsDownFromBetweenALedgeAndTheCornerOfAWall) {
  const World world(
      field({{.box = {{-0.7f, 0, -1.3f}, {0, 2.6f, 0}}}, {.box = {{-0.7f, 0, 0}, {0, 1.1f, 1.3f}}}}, 10));
  const Ways ways(world);
  Pathfinder pathfinder(ways);
  Walker walker(pathfinder, {});
  Body body{
      .position = {0.421f, 0.9125f, 0.4305f}, .velocity = {-0.28f, -top_speed, -6.45f}, .grounded = false};
  for (int tick = 0; tick < ticks(1); ++tick) move(body, {}, world);
  ASSERT_FALSE(body.grounded);
  for (walker.head_for(ways.spot_at({4, 0, 4})); walker.goal() != nowhere;)
    move(body, {walker.walk(body).heading * build::run_speed}, world);
  EXPECT_EQ(walker.stuck_events(), 0);
}

TEST(Walker, CountsFiveSecondsWithoutProgressAsStuck) {
  const World world(field({}, 10));
  const Trip trip = walk(Ways(world), {}, {8, 0, 0}, 0);
  EXPECT_EQ(trip.stuck_events, 1);
  EXPECT_EQ(trip.ticks, ticks(5));
}

TEST(Walker, GetsWhereverTheSurveySaysItCanInAHeapOfJunk) {
  Random random(1, 1);
  for (int heap = 0; heap < 30; ++heap) {
    Map map = junkyard(random);
    map.spawns = {{{-9.75f, 0, -9.75f}}};
    const World world(map);
    const Ways ways(world);
    const auto any_spot = [&] {
      while (true)
        if (const SpotId id = random.below(static_cast<int>(ways.spots().size())); ways.in_play(id))
          return ways[id];
    };
    for (int trip = 0; trip < 10; ++trip) {
      const Spot from = any_spot();
      const Vec3 to = any_spot().at;
      if (from.low) continue;
      EXPECT_TRUE(walk(ways, from.at, to).arrived) << "heap " << heap << ", trip " << trip;
    }
  }
}

TEST(Walker, CountsAsStuckThoughItsUnreachableGoalKeepsChanging) {
  Map map = field({{.box = {{2, 0, 2}, {8, 5, 8}}}}, 10);
  map.spawns = {{{-5, 0, -5}}, {{5, 5, 5}}};
  const World world(map);
  const Ways ways(world);
  Pathfinder pathfinder(ways);
  Walker walker(pathfinder, {});
  Body body{.position = map.spawns[0].at};
  for (int tick = 0; tick < ticks(12); ++tick) {
    walker.head_for(ways.spot_at({tick % 120 < 60 ? 4.f : 6.f, 5, 5}));
    const Gait gait = walker.walk(body);
    move(body, {gait.heading * build::run_speed, gait.jump, gait.crouch}, world);
  }
  EXPECT_GE(walker.stuck_events(), 1);
}

}  // namespace
}  // namespace qm::shooter
