#pragma once

#include "ui/ui.hpp"

namespace qm::farm {

// Which height of the path is in the middle of the window. ui::Scroll would not do: it counts in floats
// from a top, and the path has none.
class PathScroll {
 public:
  explicit PathScroll(double height) : target_(height), shown_(height) {}

  // By wheel, drag and right stick, as far as keeps the window between the path's start and `end`.
  void update(ui::Ui& ui, Rect window, double end);
  void show(double height) { target_ = height; }
  double shown() const { return shown_; }

 private:
  double target_;
  double shown_;
  float speed_ = 0;
  bool settled_ = false;
};

}  // namespace qm::farm
