#pragma once

#include <deque>

#include "core/random.hpp"
#include "games/shooter/net/link.hpp"

namespace qm::shooter {

// A make-believe way across a network, between two links. As on TCP, nothing is lost or overtaken: trouble
// shows as lateness. Times are seconds.
class Route {
 public:
  struct Weather {
    double round_trip = 0;
    // Each message takes up to this much more or less than half the round trip.
    double jitter = 0;
    // Nothing arrives, either way.
    bool stalled = false;
  };

  explicit Route(std::uint64_t seed) : random_(Random::named(seed, "route")) {}

  // Two ends to hand out. Any earlier pair is cut.
  std::pair<std::unique_ptr<Link>, std::unique_ptr<Link>> lay();
  // Both ends find their link closed, and what was on its way is lost.
  void cut();
  // Takes what has been sent, and delivers what is due.
  void carry(double now);

  Weather weather;

 private:
  struct Side {
    std::unique_ptr<Link> link;
    // From this side to the other, each with the time at which it is due.
    std::deque<std::pair<double, std::string>> on_the_way;
  };

  Random random_;
  Side sides_[2];
};

}  // namespace qm::shooter
