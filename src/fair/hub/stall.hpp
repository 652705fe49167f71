#pragma once

#include "fair/hub/hub_layout.hpp"
#include "fair/pass/pass.hpp"

namespace qm::fair {

// One game's stall. `number` is its place in the row, which picks its colours.
struct Stall {
  ui::Game& game;
  const Pass::Page& page;
  Spot spot;
  int number = 0;
  bool preferred = false;
};

// The stall with its name and its miniature. True when the player presses the miniature.
bool draw_stall(ui::Ui& ui, const Stall& stall);
// The progress line and the Play button, which go over the passers-by. True when Play is pressed.
bool draw_stall_controls(ui::Ui& ui, const Stall& stall);
// The tag of a game that has a daily, which shows whether today's has been played. True when it is pressed.
bool draw_stall_daily(ui::Ui& ui, const Stall& stall);

}  // namespace qm::fair
