#pragma once

#include "games/farm/view/shed/upgrade_nodes.hpp"
#include "ui/pan_zoom.hpp"

namespace qm::farm {

// The shed's tree, which unfolds as it is bought.
class TreePage {
 public:
  explicit TreePage(Session& session) : session_(session), nodes_(session, shed_tree().front()) {}

  void draw(Rect area);
  UpgradeNodes& nodes() { return nodes_; }

 private:
  // How far a node is from being on offer: 0 if it is, 1 if one purchase would show it, and so on.
  int steps_away(const Upgrade& upgrade) const;
  Vec2 place_of(const Upgrade& upgrade) const;
  Rect extent() const;
  void aim_camera(Rect window);
  void draw_branches();
  void draw_nodes();
  void point_at_hidden_bargains(Rect area);
  void draw_zoom_buttons(Rect strip);

  Session& session_;
  UpgradeNodes nodes_;
  ui::PanZoom camera_;
  Rect framed_window_;
  Rect framed_tree_;
  bool turned_ = false;
};

}  // namespace qm::farm
