#pragma once

#include "games/farm/view/session.hpp"
#include "gfx/particles.hpp"

namespace qm::farm {

// The farm at peace, once the Mushroom King has fallen.
class EndingScreen {
 public:
  enum class Request { none, replant, go_on };

  explicit EndingScreen(Session& session) : session_(session) {}

  Request frame();

 private:
  void draw_fireworks();
  void draw_figures(Rect area);

  Session& session_;
  gfx::Particles fireworks_;
  gfx::Jitter jitter_;
  float until_rocket_ = 0;
};

}  // namespace qm::farm
