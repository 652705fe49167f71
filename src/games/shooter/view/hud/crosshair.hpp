#pragma once

#include "games/shooter/rules/fighter.hpp"
#include "gfx/scene/renderer.hpp"
#include "gfx/tween.hpp"
#include "ui/ui.hpp"

namespace qm::shooter {

// All that is at the middle of the picture: the cross or the scope, the hit marker, and what the hands are
// busy with.
class Crosshair {
 public:
  void notice(const Event& event, Seat self);
  void draw(ui::Ui& ui, const Figure& figure, const Fighter& fighter, const gfx::Camera& camera);
  // Another's, whose spread and ammunition are not known.
  static void draw_plain(ui::Ui& ui, const Figure& figure);
  // It outlives its owner for a moment, since a kill and a death often come together.
  void draw_hit_marker(ui::Ui& ui, float seconds);

 private:
  enum class Hit { body, head, kill };

  Hit hit_ = Hit::body;
  gfx::Tween marker_{0.32f};
  float gap_ = 0;
};

}  // namespace qm::shooter
