#pragma once

#include "games/farm/view/session.hpp"
#include "gfx/particles.hpp"

namespace qm::farm {

// The harvest goals, one for each plant met so far.
class GoalsPage {
 public:
  explicit GoalsPage(Session& session) : session_(session) {}

  void draw(Rect area);

 private:
  void draw_goal(Rect area, const HarvestGoal& goal);
  void draw_claim_all(Rect area);
  double claim(PlantKind plant);
  void celebrate(double reward, Vec2 on_screen);

  Session& session_;
  gfx::Particles particles_;
};

}  // namespace qm::farm
