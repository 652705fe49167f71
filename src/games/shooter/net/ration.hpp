#pragma once

#include <algorithm>

namespace qm::shooter {

// Allows something at a steady rate, with a limit to how much can be saved up: a token bucket.
class Ration {
 public:
  Ration(double per_second, int most_saved) : interval_(1 / per_second), most_saved_(most_saved) {}

  // False if there is none to be had at this time.
  bool take(double now) {
    const double full_at = std::max(full_at_, now) + interval_;
    if (full_at - now > (most_saved_ + rounding) * interval_) return false;
    full_at_ = full_at;
    return true;
  }

 private:
  static constexpr double rounding = 1e-3;

  double interval_;
  int most_saved_;
  double full_at_ = 0;
};

}  // namespace qm::shooter
