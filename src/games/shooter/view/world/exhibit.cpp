#include "games/shooter/view/world/exhibit.hpp"

#include "games/shooter/view/world/scenery.hpp"

namespace qm::shooter {

Exhibit::Exhibit(const MapEntry& map, bool haunted) : map_(map.lay_out()), stage_(stage_of(map_, haunted)) {
  // From this far off, a map's own air would hide it.
  stage_.atmosphere.fog_distance = 700;
  stage_.name += " from the air";
}

void Exhibit::draw(Session& session) const {
  constexpr float field_of_view = 0.8f;
  const Rect screen = session.ui.screen();
  const Vec3 size = map_.bounds.size();
  const Vec3 way = normalised(Vec3{-0.12f, 0.82f, 0.56f});
  const float height_to_fit = std::max(size.z * 1.12f, size.x * 1.25f * screen.h / screen.w);
  const Vec3 middle = level(map_.bounds.centre()) + Vec3{0, 0, size.z * 0.06f};
  const Vec3 eye = middle + way * (height_to_fit / 2 / std::tan(field_of_view / 2));
  session.renderer.begin(screen, {gfx::facing(eye, -way), field_of_view}, &stage_, 0);
  draw_map_life(session.renderer, map_, 0);
  session.renderer.end();
}

}  // namespace qm::shooter
