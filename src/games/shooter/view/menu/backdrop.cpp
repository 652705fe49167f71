#include "games/shooter/view/menu/backdrop.hpp"

#include "games/shooter/view/match/podium.hpp"
#include "games/shooter/view/match/things_view.hpp"
#include "games/shooter/view/world/scenery.hpp"
#include "gfx/tween.hpp"

namespace qm::shooter {

Backdrop::Backdrop(const MapEntry& map)
    : world_(map.lay_out()), stage_(stage_of(world_.map())), stand_(podium_of(world_, stage_)) {}

void Backdrop::draw(Session& session, Rect pig_area, Slot in_hand) {
  ui::Ui& ui = session.ui;
  const Rect screen = ui.screen();
  const ui::Pointer& pointer = ui.input.pointer();
  clock_ += ui.seconds() * ui.motion();
  if (pointer.down && ui.pressed_within(pig_area) && !ui.press_is_taken()) turn_ -= pointer.delta.x * 0.012f;

  const Loadout loadout = session.loadout();
  pig_.advance({.position = stand_.at,
                .angles = {stand_.yaw - 0.55f + turn_ + 0.1f * std::sin(clock_ * 0.6f), 0},
                .weapon = loadout[in_hand],
                .saber_colour = loadout.saber_colour},
               ui.seconds() * ui.motion());

  gfx::Renderer& renderer = session.renderer;
  renderer.begin(screen, admiring_camera(stand_, pig_area, screen), &stage_, clock_);
  draw_map_life(renderer, world_.map(), clock_);
  draw_shadow(renderer, world_, stand_.at, 0.75f);
  pig_.draw(renderer, dressed(session.patron.look()));
  renderer.end();
}

Backdrop& backdrop_of(std::optional<Backdrop>& kept, std::string_view map) {
  const MapEntry* entry = find_map(map);
  if (!kept || (entry != nullptr && entry->id != kept->map_id()))
    kept.emplace(entry != nullptr ? *entry : maps().front());
  return *kept;
}

}  // namespace qm::shooter
