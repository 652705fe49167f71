#include <gtest/gtest.h>

#include "games/shooter/each_map.hpp"
#include "games/shooter/maps/maps.hpp"
#include "games/shooter/rules/movement.hpp"
#include "games/shooter/view/match/camera_rig.hpp"
#include "games/shooter/view/match/podium.hpp"
#include "games/shooter/view/world/scenery.hpp"

namespace qm::shooter {
namespace {

constexpr float frame_seconds = 1.f / ticks_per_second;

ON_EACH_MAP(MapCameras);

// The killer blunders about from each spawn, as often backward into a wall as forward.
TEST_P(MapCameras, TheKillersKeepsItsDistanceAndThemInViewWhereverTheyGo) {
  const World world(entry.lay_out());
  int frames = 0;
  int hidden = 0;
  int cuts = 0;
  for (const Spawn& spawn : world.map().spawns) {
    CameraRig rig(world);
    rig.notice({.kind = EventKind::died, .actor = 1, .target = 0, .at = spawn.at}, 0);
    Body body{.position = spawn.at};
    for (int frame = 0; frame < 12 * ticks_per_second; ++frame) {
      const int leg = frame / 90;
      move(body, {.velocity = direction_of({spawn.yaw + leg * 2.4f, 0}) * build::run_speed}, world);
      Moment moment{.self = 0};
      const Figure killer{.position = body.position, .angles = {spawn.yaw + leg * 4.1f, 0}};
      moment.figures[1] = killer;
      const Vec3 before = rig.eye();
      rig.watch_killer(moment, {}, frame_seconds);
      if (rig.followed() == nobody) continue;
      ASSERT_GT(distance(rig.eye(), killer.eye()), 1.3f) << entry.id << " " << frame;
      ++frames;
      cuts += distance(before, rig.eye()) > 1 ? 1 : 0;
      hidden += world.clear_between(rig.eye(), killer.eye()) ? 0 : 1;
    }
  }
  EXPECT_GT(frames, 5000);
  EXPECT_LT(cuts, frames / ticks_per_second / 2) << entry.id;
  EXPECT_LT(hidden, frames / 10) << entry.id;
}

TEST_P(MapCameras, ThePodiumIsAPlaceToStandThatTheCameraCanSee) {
  const World world(entry.lay_out());
  const Spawn podium = podium_of(world, stage_of(world.map()));
  const Vec3 eye = admiring_camera(podium, {100, 100, 400, 500}, {0, 0, 1280, 720}).frame.origin;
  EXPECT_TRUE(world.fits(body_box(podium.at + up(0.01f)))) << entry.id;
  for (const float height : {0.1f, 1.f, 2.f})
    EXPECT_TRUE(world.clear_between(eye, podium.at + up(height))) << entry.id;
}

}  // namespace
}  // namespace qm::shooter
