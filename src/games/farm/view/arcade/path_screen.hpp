#pragma once

#include "games/farm/view/arcade/path_scroll.hpp"
#include "games/farm/view/session.hpp"

namespace qm::farm {

// The stages, on a path that winds up through the fields, and the card of the one chosen.
class PathScreen {
 public:
  enum class Request { none, play, leave };

  explicit PathScreen(Session& session);

  Request frame();
  int chosen() const { return chosen_; }
  // Brings it into view too.
  void choose(int stage);

 private:
  struct Layout;

  int last_shown() const;
  Vec2 place_of(const Layout& layout, double height) const;
  void follow_keys();
  void draw_country(const Layout& layout);
  void draw_field_signs(const Layout& layout);
  bool draw_stages(const Layout& layout);
  void draw_grandpa(const Layout& layout);
  void draw_way_to_frontier(const Layout& layout);

  Session& session_;
  ui::Ui& ui_;
  int chosen_;
  PathScroll scroll_;
  // Where Grandpa is, who walks to the chosen stage.
  double walker_;
};

}  // namespace qm::farm
