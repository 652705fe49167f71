#pragma once

#include "fair/pass/pass.hpp"

namespace qm::fair {

// The pass as the hub shows it: today's dailies, the achievements and the decorations.
class PassDialog {
 public:
  PassDialog(ui::Ui& ui, const Pass& pass) : ui_(ui), pass_(pass) {}

  // Cuts what opens it from the right of the hub's top row.
  void draw_buttons(Rect& row);
  // Gives the place of the game whose daily the player asks for.
  std::optional<int> draw();
  void close() { open_ = false; }

 private:
  std::optional<int> draw_today(Rect& column);
  void draw_achievements(Rect& column);
  void draw_decorations(Rect& column);

  ui::Ui& ui_;
  const Pass& pass_;
  bool open_ = false;
  int tab_ = 0;
};

}  // namespace qm::fair
