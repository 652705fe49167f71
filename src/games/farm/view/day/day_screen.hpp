#pragma once

#include <vector>

#include "games/farm/view/day/day_clock.hpp"
#include "games/farm/view/day/field_view.hpp"
#include "games/farm/view/session.hpp"

namespace qm::farm {

// One day of the story, from its first frame until its summary is put away.
class DayScreen {
 public:
  enum class Request { none, pause, shed, next_day };

  // The story must have a day in progress.
  explicit DayScreen(Session& session);

  Request frame();
  // Ends the day now, keeping what it earned.
  void finish();
  const DayClock& clock() const { return clock_; }

 private:
  const DayState& day() const;
  Vec2 draw_figures(const DayLayout& layout);

  Session& session_;
  ui::Ui& ui_;
  // As they were at dawn, since the story moves on when the day ends.
  Field field_;
  Place place_;
  int number_;
  double coins_at_dawn_;
  double best_day_coins_;

  DayClock clock_;
  FieldView view_;
  gfx::Counter coins_shown_;
  std::vector<StoryEvent> ending_;
};

}  // namespace qm::farm
