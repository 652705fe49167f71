#include "games/shooter/view/hud/damage_arcs.hpp"

#include "games/shooter/view/hud/hud_style.hpp"
#include "gfx/tween.hpp"

namespace qm::shooter {

void DamageArcs::add(Vec3 source, Vec3 eye) {
  const float toward = angles_of(source - eye).yaw;
  std::erase_if(arcs_, [&](const Arc& arc) {
    return std::abs(bearing(arc, eye, toward)) <= merging_degrees * gfx::pi / 180;
  });
  if (arcs_.size() == most) arcs_.erase(arcs_.begin());
  arcs_.push_back({source});
}

void DamageArcs::advance(float seconds) {
  for (Arc& arc : arcs_) arc.age += seconds;
  std::erase_if(arcs_, [](const Arc& arc) { return arc.age >= lifetime; });
}

void DamageArcs::draw(ui::Ui& ui, Vec3 eye, float yaw) const {
  constexpr int pieces = 12;
  constexpr float half_span = 0.36f;
  const Vec2 centre = ui.screen().centre();
  for (const Arc& arc : arcs_) {
    const auto fading = ui.canvas.faded(gfx::ease_out((lifetime - arc.age) / 0.8f));
    const float radius = ui.screen().h * (0.37f + 0.04f * (1 - gfx::ease_out(arc.age * 6)) * ui.motion());
    const float middle = bearing(arc, eye, yaw) - gfx::pi / 2;
    const auto point = [&](float along, float out = 0) {
      return centre + gfx::direction(middle + along * half_span) * (radius + out);
    };
    for (const float rim : {4.f, 0.f}) {
      const Colour colour = rim > 0 ? palette::ink : hud::bad;
      // Short lines, since a ring would cost a quad as large as the screen.
      for (int i = 0; i < pieces; ++i) {
        const float from = 2.f * i / pieces - 1;
        const float to = from + 2.f / pieces;
        ui.canvas.line(point(from), point(to), 2 + 11 * (1 - std::abs(from + to) / 2) + rim, colour);
      }
      for (const float side : {-0.14f, 0.14f}) ui.canvas.line(point(side, 2), point(0, 15), 8 + rim, colour);
    }
  }
}

}  // namespace qm::shooter
