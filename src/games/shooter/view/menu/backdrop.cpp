#include "games/shooter/view/menu/backdrop.hpp"

#include "games/shooter/view/match/things_view.hpp"
#include "games/shooter/view/world/scenery.hpp"
#include "gfx/tween.hpp"

namespace qm::shooter {
namespace {

constexpr float camera_distance = 4.6f;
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
  for (int pace = 0; pace <= camera_distance + 1; ++pace) {
    if (!world.fits(Box::around(chest + direction_of({stand.yaw, 0}) * pace, {2.2f, 2, 2.2f}))) return 0;
  }
  float view = 0;
  for (const float turn : {-0.3f, -0.1f, 0.1f, 0.3f, 0.5f}) view += std::min(room(gfx::pi + turn), 16.f) / 16;
  const float inward =
      dot(normalised(level(stand.at - world.map().bounds.centre())), direction_of({stand.yaw, 0}));
  return 5 + view + inward + 1.5f * dot(sun, direction_of({stand.yaw, 0})) +
         (world.trace(chest, sun, far) ? 0 : 4);
}

Spawn best_stand(const World& world, const gfx::Stage& stage) {
  Spawn best = world.map().spawns.front();
  float best_merit = 0;
  for (const Spawn& spawn : world.map().spawns) {
    for (int way = 0; way < ways_tried; ++way) {
      const Spawn stand{spawn.at, way * gfx::full_turn / ways_tried};
      const float worth = merit(world, stage, stand);
      if (worth > best_merit) best = stand;
      best_merit = std::max(best_merit, worth);
    }
  }
  return best;
}

}  // namespace

Backdrop::Backdrop(const MapEntry& map)
    : world_(map.lay_out()), stage_(stage_of(world_.map())), stand_(best_stand(world_, stage_)) {}

void Backdrop::draw(Session& session, Rect pig_area, Slot in_hand) {
  ui::Ui& ui = session.ui;
  const Rect screen = ui.screen();
  const ui::Pointer& pointer = ui.input.pointer();
  clock_ += ui.seconds() * ui.motion();
  if (pointer.down && ui.pressed_within(pig_area) && !ui.press_is_taken()) turn_ -= pointer.delta.x * 0.012f;

  const Loadout& loadout = session.preferences.loadout;
  pig_.advance({.position = stand_.at,
                .angles = {stand_.yaw - 0.55f + turn_ + 0.1f * std::sin(clock_ * 0.6f), 0},
                .weapon = loadout[in_hand],
                .saber_colour = loadout.saber_colour},
               ui.seconds() * ui.motion());

  const float metres_per_unit = height_with_hat / pig_area.h;
  const Vec2 off_centre = (pig_area.centre() - screen.centre()) * metres_per_unit;
  const float field_of_view = 2 * std::atan(screen.h / 2 * metres_per_unit / camera_distance);
  const Vec3 middle = stand_.at + up(height_with_hat * 0.45f);
  const gfx::Transform toward_pig = gfx::facing(middle + direction_of({stand_.yaw, 0.05f}) * camera_distance,
                                                -direction_of({stand_.yaw, 0.05f}));
  const gfx::Transform frame = toward_pig.turned(-std::atan(off_centre.x / camera_distance))
                                   .pitched(std::atan(off_centre.y / camera_distance));

  gfx::Renderer& renderer = session.renderer;
  renderer.begin(screen, {frame, field_of_view}, &stage_, clock_);
  draw_map_life(renderer, world_.map(), clock_);
  draw_shadow(renderer, world_, stand_.at, 0.75f);
  pig_.draw(renderer, skin_or_first(session.preferences.skin));
  renderer.end();
}

}  // namespace qm::shooter
