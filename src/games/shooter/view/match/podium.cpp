#include "games/shooter/view/match/podium.hpp"

#include "games/shooter/rules/figure.hpp"
#include "gfx/tween.hpp"

namespace qm::shooter {
namespace {

constexpr float height_with_hat = 2.6f;
constexpr int ways_tried = 12;

// Out in the sun, facing it, with room for the camera in front and a long view behind.
float merit(const World& world, const gfx::Stage& stage, const Spawn& stand) {
  constexpr float far = 30;
  const Vec3 chest = stand.at + up(1.2f);
  const Vec3 sun = normalised(stage.atmosphere.toward_sun);
  const auto room = [&](float turn) {
    return world.trace(chest, direction_of({stand.yaw + turn, 0}), far)
        .transform([](const Contact& wall) { return wall.distance; })
        .value_or(far);
  };
  for (int pace = 0; pace <= admiring_distance + 1; ++pace) {
    if (!world.fits(Box::around(chest + direction_of({stand.yaw, 0}) * pace, {2.2f, 2, 2.2f}))) return 0;
  }
  float view = 0;
  for (const float turn : {-0.3f, -0.1f, 0.1f, 0.3f, 0.5f}) view += std::min(room(gfx::pi + turn), 16.f) / 16;
  const float inward =
      dot(normalised(level(stand.at - world.map().bounds.centre())), direction_of({stand.yaw, 0}));
  return 5 + view + inward + 1.5f * dot(sun, direction_of({stand.yaw, 0})) +
         (world.trace(chest, sun, far) ? 0 : 4);
}

// A few paces into a view that the map is proud of, and turned back so that the view lies behind.
std::optional<Spawn> stand_in(const World& world, const Viewpoint& view) {
  const Vec3 ahead = view.eye + direction_of({view.angles.yaw, 0}) * admiring_distance;
  return world.trace(ahead, -up(), build::height).transform([&](const Contact& floor) {
    return Spawn{floor.point, turn_between(gfx::pi, view.angles.yaw)};
  });
}

}  // namespace

Spawn podium_of(const World& world, const gfx::Stage& stage) {
  Spawn best = world.map().spawns.front();
  float best_merit = 0;
  const auto consider = [&](const Spawn& stand, float weight) {
    const float worth = merit(world, stage, stand) * weight;
    if (worth > best_merit) best = stand;
    best_merit = std::max(best_merit, worth);
  };
  for (const Spawn& spawn : world.map().spawns) {
    for (int way = 0; way < ways_tried; ++way) consider({spawn.at, way * gfx::full_turn / ways_tried}, 1);
  }
  for (const Viewpoint& view : world.map().viewpoints) {
    if (const std::optional<Spawn> stand = stand_in(world, view)) consider(*stand, 1.5f);
  }
  return best;
}

gfx::Camera admiring_camera(const Spawn& podium, Rect area, Rect screen) {
  const float metres_per_unit = height_with_hat / area.h;
  const Vec2 off_centre = (area.centre() - screen.centre()) * (metres_per_unit / admiring_distance);
  const Vec3 way = direction_of({podium.yaw, 0.05f});
  const gfx::Transform toward_pig =
      gfx::facing(podium.at + up(height_with_hat * 0.45f) + way * admiring_distance, -way);
  return {toward_pig.turned(-std::atan(off_centre.x)).pitched(std::atan(off_centre.y)),
          2 * std::atan(screen.h / 2 * metres_per_unit / admiring_distance)};
}

}  // namespace qm::shooter
