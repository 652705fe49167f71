#pragma once

#include <atomic>
#include <limits>

#include "server/system.hpp"

namespace qm::server {

// A server's slow way out: it takes no new rooms, lets the matches finish, and then stops. Any thread may
// use it.
class Drain {
 public:
  // It goes on making rooms for this long, until the proxy has seen that it is not ready.
  static constexpr double seconds_of_notice = 3;
  // A room is closed once it has had no match for this long, which is time enough to read a result.
  static constexpr double seconds_idle = 10;

  void begin() {
    double not_yet = never;
    began_.compare_exchange_strong(not_yet, steady_seconds());
  }

  bool begun() const { return began_ != never; }
  // Minus infinity before it has begun.
  double seconds() const { return steady_seconds() - began_; }
  bool refuses_rooms() const { return seconds() >= seconds_of_notice; }

 private:
  static constexpr double never = std::numeric_limits<double>::infinity();

  std::atomic<double> began_ = never;
};

}  // namespace qm::server
