#pragma once

#include "games/orbita/view/parts/rack.hpp"
#include "games/orbita/view/stop/fanfare.hpp"

namespace qm::orbita {

// The shop between two stops.
class ShopScreen {
 public:
  explicit ShopScreen(Session& session) : session_(session), ui_(session.ui) { stocked_.start(); }

  void frame();
  bool busy() const { return fanfare_.busy(); }
  // For a replay: does it as if its button had been pressed.
  void show(const Action& action);

 private:
  struct Layout {
    Rect keeper, route, guardian, constellation, purse, rack, globe, rules, menu, hint, shelves, reroll,
        remove, leave;
  };

  Layout lay_out() const;
  std::string hint() const;
  void ignore_echoes();
  void draw_shelves(Rect area);
  void draw_shelf(Rect& column, int first, int count, float least_height);
  // A card leaves `words` of its height for them, as its whole shelf does. A row takes 0.
  void draw_offer(int index, Rect area, const Blurb& blurb, float words);
  void buy(const Action& action, Rect picture, const Blurb& blurb);
  void reroll();
  void draw_services();

  Session& session_;
  ui::Ui& ui_;
  Layout at_;
  // Where each offer's picture was last drawn.
  std::array<Rect, decltype(ShopState::offers)::capacity> pictures_;
  Rack rack_;
  Fanfare fanfare_;
  bool settled_ = false;
  gfx::Tween stocked_{0.6f};
  gfx::Tween pleased_{1};
};

}  // namespace qm::orbita
