#pragma once

#include <utility>

#include "core/geometry.hpp"

namespace qm::ui {

// Some systems now and then report one wild movement of a locked mouse. A hand needs several reports to get
// up such speed and to lose it, so a sudden large one is held back until the next shows which it was.
class SpikeFilter {
 public:
  // In counts.
  static constexpr float suspicious = 300;
  static constexpr float suddenness = 8;
  // Small, because a browser may give a whole frame of the hand as one report.
  static constexpr float least_follow_through = 0.04f;

  Vec2 pass(Vec2 report) {
    // Browsers report a button's change as a movement of nothing, which says nothing of the hand.
    if (report == Vec2{}) return {};
    const Vec2 held = std::exchange(held_, {});
    const bool carries_on =
        held != Vec2{} && dot(report, normalised(held)) > length(held) * least_follow_through;
    if (!carries_on && length(report) > std::max(suspicious, suddenness * last_size_)) {
      held_ = report;
      return {};
    }
    last_size_ = length(report);
    return carries_on ? held + report : report;
  }

 private:
  Vec2 held_;
  float last_size_ = 0;
};

}  // namespace qm::ui
