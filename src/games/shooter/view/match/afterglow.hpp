#pragma once

#include "games/shooter/net/moment.hpp"

namespace qm::shooter {

// The result closes the rules, but the picture goes on: pigs coast to a stop and things finish their flight.
class Afterglow {
 public:
  static constexpr float slow_rate = 0.2f;
  static constexpr float slow_seconds = 3;

  // Without slow motion, it is over from the start.
  Afterglow(Moment last, bool slow_motion) : moment_(std::move(last)), age_(slow_motion ? 0 : slow_seconds) {}

  // Gives the seconds that have passed in the picture.
  float advance(const World& world, float real_seconds);
  Moment moment() const;
  float age() const { return age_; }
  bool slow() const { return age_ < slow_seconds; }

 private:
  Moment moment_;
  float age_;
  // Things fly by whole ticks, and are this far short of the last.
  float ahead_ = 0;
};

}  // namespace qm::shooter
