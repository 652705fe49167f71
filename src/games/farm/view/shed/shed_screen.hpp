#pragma once

#include "games/farm/view/shed/goals_page.hpp"
#include "games/farm/view/shed/tree_page.hpp"

namespace qm::farm {

// Between two days: upgrades, harvest goals and the seed bank.
class ShedScreen {
 public:
  enum class Request { none, menu, leave, new_day, replant };
  enum class Page { tree, goals, seed_bank };

  explicit ShedScreen(Session& session, Page page = Page::tree);

  Request frame();

 private:
  struct Layout;

  void draw_purses(Rect area);
  void draw_tabs(Rect area);
  bool draw_page(const Layout& layout);
  void draw_first_advice(Rect area);

  Session& session_;
  ui::Ui& ui_;
  int page_;
  TreePage tree_;
  GoalsPage goals_;
  UpgradeNodes bank_nodes_;
  gfx::Counter coins_shown_;
  gfx::Counter seeds_shown_;
};

}  // namespace qm::farm
