#pragma once

#include "games/shooter/view/models/pig.hpp"
#include "games/shooter/view/session.hpp"

namespace qm::shooter {

// The fitting room: the player's pig on a turntable, beside the skins and the dances. He stands still, and
// dances only while a dance is being tried on.
class WardrobeScreen {
 public:
  explicit WardrobeScreen(Session& session);

  // False once the player is done.
  bool frame();
  Json inspect() const;

 private:
  void try_on(std::optional<int> dance);
  void turn(Rect stage);
  void draw_pig(Rect stage);
  void draw_turn_buttons(Rect row);
  void draw_caption(Rect area);
  // True once the player is done.
  bool draw_rail(Rect area);

  Session& session_;
  ui::Ui& ui_;
  Pig pig_;
  int tab_ = 0;
  std::optional<int> trying_;
  // In radians from facing the player, and where it is easing to.
  float turn_ = 0;
  float wanted_turn_ = 0;
  float clock_ = 0;
  gfx::Tween changing_{0.5f};
};

}  // namespace qm::shooter
