#pragma once

#include "games/farm/rules/daily_replay.hpp"
#include "games/farm/view/day/field_view.hpp"

namespace qm::farm {

// A recorded attempt, played again through the rules.
class ReplayScreen {
 public:
  enum class Request { none, share, close };

  ReplayScreen(ui::Ui& ui, Recording recording);

  Request frame();
  const Recording& recording() const { return recording_; }
  Json describe() const;

 private:
  const DayState& day() const { return attempt_.day().state(); }
  void run();
  void seek(int tick);
  void draw_controls(Rect area);

  ui::Ui& ui_;
  Recording recording_;
  Attempt attempt_;
  FieldView view_;
  bool running_ = true;
  int speed_ = 0;
  // In ticks.
  float unspent_ = 0.5f;
};

}  // namespace qm::farm
