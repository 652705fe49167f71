#pragma once

#include "games/farm/view/daily/history_page.hpp"

namespace qm::farm {

// Today's challenge beside the board or the player's history, or all on tabs where there is room for one.
class DailyScreen {
 public:
  enum class Request { none, play, leave };

  DailyScreen(Session& session, Screening& screening);

  Request frame();

 private:
  bool draw_side_by_side(Rect room, const Challenge& today);
  bool draw_on_tabs(Rect room, const Challenge& today);
  // Cuts what it needs from the foot of the area. True when Play is pressed.
  bool draw_actions(Rect& area, Date today, bool with_best);

  Session& session_;
  Screening& screening_;
  ui::Ui& ui_;
  HistoryPage history_;
  int page_ = 0;
  // Beside today's challenge: the board, or the history.
  int side_page_;
};

}  // namespace qm::farm
