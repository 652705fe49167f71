#include <gtest/gtest.h>

#include "games/shooter/rules/paddock.hpp"

namespace qm::shooter {
namespace {

constexpr Vec3 north{0, 0, -build::run_speed};

struct Course {
  explicit Course(std::vector<Solid> solids = {}, Vec3 start = {})
      : world(field(std::move(solids))), body{.position = start} {}

  // Returns the greatest height reached.
  float run(int count, Stride stride) {
    float highest = body.position.y;
    for (int tick = 0; tick < count; ++tick, stride.jump = false) {
      move(body, stride, world);
      highest = std::max(highest, body.position.y);
    }
    return highest;
  }

  World world;
  Body body;
};

TEST(Movement, ReachesARunAndStopsWithinAnEighthOfASecond) {
  Course course;
  course.run(7, {north});
  EXPECT_EQ(course.body.velocity, north);
  course.run(7, {});
  EXPECT_EQ(course.body.velocity, Vec3{});
}

TEST(Movement, IsNoFasterDiagonallyAndFollowsEachWeaponsPace) {
  const World world(field());
  for (const auto& [kind, pace] : {std::pair{WeaponId::rifle, 1.f},
                                   {WeaponId::lmg, 0.95f},
                                   {WeaponId::knife, 1.15f},
                                   {WeaponId::saber, 0.85f},
                                   {WeaponId::twin_sabers, 0.7f}}) {
    Fighter fighter{.hands = fresh_hands(armed_with(kind))};
    Command command{.forward = -128, .right = 127};
    command.take_out(weapon(kind).slot);
    Events events;
    for (int tick = 0; tick < 30; ++tick) step(fighter, command, world, events);
    EXPECT_NEAR(length(fighter.body.velocity), 6.8f * pace, 0.001f);
    EXPECT_GT(fighter.body.velocity.x, 0);
    EXPECT_GT(fighter.body.velocity.z, 0);
  }
}

TEST(Movement, AJumpRisesAsItsFiguresSayAndCanBeSteered) {
  Course course;
  EXPECT_NEAR(course.run(22, {.jump = true}), 8.5f * 8.5f / (2 * 24), 0.005f);
  course.run(18, {north});
  EXPECT_FALSE(course.body.grounded);
  EXPECT_NEAR(length(level(course.body.velocity)), build::run_speed, 0.001f);
}

TEST(Movement, AJumpMayBePressedALittleEarlyOrALittleLate) {
  for (const int late : {4, 10}) {
    Course ledge({{.box = {{-1, 0, -1}, {1, 5, 1}}}}, up(5));
    while (ledge.body.grounded) ledge.run(1, {north});
    ledge.run(late, {north});
    EXPECT_EQ(move(ledge.body, {.jump = true}, ledge.world).jumped, late == 4);

    Course hop;
    hop.run(43 - late, {.jump = true});
    hop.run(late + 10, {.jump = true});
    EXPECT_EQ(hop.body.grounded, late == 10);
  }
}

TEST(Movement, ClimbsAStepButNotMoreAndNotUnderALintel) {
  const auto passes = [](std::vector<Solid> solids) {
    Course course(std::move(solids));
    course.run(60, {north});
    return course.body.position.z < -4;
  };
  EXPECT_TRUE(passes({wall_ahead(2, 1, 0.45f)}));
  EXPECT_FALSE(passes({wall_ahead(2, 1, 0.47f)}));
  EXPECT_FALSE(passes({wall_ahead(2, 1, 0.4f), {.box = {{-10, 2.2f, -3}, {10, 3, -2}}}}));
}

TEST(Movement, CrouchingHalvesSpeedAndLastsUntilThereIsHeadroom) {
  Course course({{.box = {{-5, 1.4f, -6}, {5, 3, -1}}}});
  course.run(11, {.crouch = true});
  EXPECT_LT(course.body.crouch, 1);
  course.run(1, {.crouch = true});
  EXPECT_EQ(course.body.crouch, 1);
  course.run(60, {.velocity = north, .crouch = true});
  EXPECT_EQ(course.body.velocity, north / 2);
  course.run(30, {});
  EXPECT_LE(build::height_at(course.body.crouch), 1.4f);
  course.run(90, {north});
  EXPECT_EQ(course.body.crouch, 0);
}

TEST(Movement, KeepsItsFeetAndItsSpeedUpAndDownEveryRamp) {
  for (const auto& [slope, uphill] : {std::pair{Slope::east, Vec3{1, 0, 0}},
                                      {Slope::west, {-1, 0, 0}},
                                      {Slope::south, {0, 0, 1}},
                                      {Slope::north, {0, 0, -1}}}) {
    const Box box{{-3, 0, -3}, {3, 4, 3}};
    Course course({{box, slope}, {box.moved(uphill * 6)}}, uphill * -5);
    for (const float way : {1.f, -1.f}) {
      course.body.velocity = uphill * (way * build::run_speed);
      for (int tick = 0; tick < 90; ++tick) {
        course.run(1, {uphill * (way * build::run_speed)});
        ASSERT_TRUE(course.body.grounded);
      }
      EXPECT_EQ(course.body.position.y, way > 0 ? 4 : 0);
    }
    EXPECT_NEAR(distance(course.body.position, uphill * -5), 0, 0.001f);
  }
}

TEST(Movement, SlidesAlongAWallOfManyPiecesWithoutCatching) {
  std::vector<Solid> pieces(40);
  for (int i = 0; i < 40; ++i) pieces[i].box = {{0.5f, 0, -0.7f * (i + 1)}, {1, 3, -0.7f * i}};
  Course course(pieces);
  const Vec3 slanting{4, 0, -5};
  course.run(30, {slanting});
  const Vec3 before = course.body.position;
  course.run(120, {slanting});
  EXPECT_NEAR(before.z - course.body.position.z, 10, 0.2f);
  EXPECT_NEAR(course.body.position.x, 0.5f - build::radius, 0.002f);
}

TEST(Movement, SlipsRoundACornerThatItBarelyCatches) {
  for (const float caught : {0.01f, 0.2f, 0.4f}) {
    for (const float side : {-1.f, 1.f}) {
      Course course({{.box = Box::around({side * (build::radius - caught + 1), 1, -3}, {2, 2, 2})}});
      course.run(60, {north});
      EXPECT_EQ(course.body.position.z < -6, caught < 0.3f);
    }
  }
}

TEST(Movement, FrictionDoesNotSwallowAShove) {
  Course course;
  shove(course.body, {8, 0, 0});
  course.run(60, {});
  EXPECT_GT(course.body.position.x, 2);
  EXPECT_EQ(course.body.velocity, Vec3{});
}

TEST(Movement, NoSpeedCarriesABodyThroughAThinWallFloorOrCeiling) {
  constexpr float thin = 0.01f;
  const Box room{{-1.5f, 5, -1.5f}, {1.5f, 8, 1.5f}};
  std::vector<Solid> sides;
  for (int axis = 0; axis < 3; ++axis) {
    for (const float face : {room.low[axis] - thin, room.high[axis]}) {
      Box& side = sides.emplace_back(room.grown({thin, thin, thin})).box;
      side.low[axis] = face;
      side.high[axis] = face + thin;
    }
  }
  Course course(sides, up(5.01f));
  Random random(1, 1);
  for (int tick = 0; tick < 5000; ++tick) {
    Vec3 push;
    for (int axis = 0; axis < 3; ++axis) push[axis] = random.range(-200, 200);
    if (tick % 7 == 0) shove(course.body, push);
    course.run(1, {.crouch = random.chance(0.5)});
    ASSERT_TRUE(room.grown({0, 0.001f, 0}).contains(course.body.position));
  }
}

}  // namespace
}  // namespace qm::shooter
