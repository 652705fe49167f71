#pragma once

#include "games/farm/view/daily/screening.hpp"

namespace qm::farm {

// The player's figures, a chart of the last days, and every day played.
class HistoryPage {
 public:
  HistoryPage(const Session& session, Screening& screening)
      : book_(session.daily), screening_(screening), ui_(session.shell.ui) {}

  void draw(Rect area, Date today);

 private:
  void draw_figures(Rect& column, Date today);
  void draw_days(Rect& column);
  void draw_day(Rect area, const DailyRecord& record);

  const DailyBook& book_;
  Screening& screening_;
  ui::Ui& ui_;
  // From the latest days back.
  int sheet_ = 0;
};

}  // namespace qm::farm
