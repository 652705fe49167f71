#pragma once

#include "games/shooter/view/models/pig.hpp"
#include "games/shooter/view/session.hpp"

namespace qm::shooter {

// The player's pig on a turntable. He stands still, and dances only while a dance is being tried.
class FittingRoom {
 public:
  explicit FittingRoom(Session& session);

  // He can be turned by dragging there.
  void draw(Rect stage, const Attire& look, std::optional<int> dance);
  void draw_turn_buttons(Rect row);
  // For a change of clothes, and for a purchase.
  void twinkle() { changing_.start(); }
  void celebrate() { cheering_.start(); }

  bool celebrating() const { return cheering_.running(); }
  // In radians from facing the player.
  float turn() const { return std::remainder(wanted_turn_, gfx::full_turn); }

 private:
  void read_turning(Rect stage);
  void draw_confetti();

  Session& session_;
  ui::Ui& ui_;
  Pig pig_;
  float turn_ = 0;
  // What it is easing to.
  float wanted_turn_ = 0;
  float clock_ = 0;
  gfx::Tween changing_{0.5f};
  gfx::Tween cheering_{2.2f};
};

}  // namespace qm::shooter
