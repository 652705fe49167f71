#pragma once

#include "games/shooter/view/brecho/fitting_room.hpp"
#include "games/shooter/view/brecho/till.hpp"
#include "games/shooter/view/brecho/wardrobe_cards.hpp"

namespace qm::shooter {

// The Brechó, which is the wardrobe too. A press puts on what is the player's, and tries on what is not.
class WardrobeScreen {
 public:
  explicit WardrobeScreen(Session& session);

  // False once the player is done.
  bool frame();
  Json inspect() const;

 private:
  // With all that is being tried on.
  Attire shown() const;
  // What was last tried on, if it is for sale.
  const Item* on_offer() const;
  void press(Ware ware);
  void put_on(Ware ware);
  void say(std::string words);
  void greet();
  // Each of these two is true once the player is done.
  bool draw_stage(Rect stage);
  bool draw_rail(Rect area);
  void draw_offer(Rect row, const Item& item);
  void draw_page(Rect area);
  void draw_till();

  Session& session_;
  ui::Ui& ui_;
  FittingRoom room_;
  int tab_ = 0;
  // At most one for each place on him, and the newest last. A dance is here for as long as he dances it.
  std::vector<Ware> trials_;
  std::optional<Till> till_;
  std::string remark_;
  float remark_age_ = 0;
  gfx::Counter balance_;
  bool opened_ = false;
};

}  // namespace qm::shooter
