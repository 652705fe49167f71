#pragma once

#include "games/shooter/net/sighting.hpp"

namespace qm::shooter {

// The snapshots that have come, played back a little late so that there is always a later one to move
// toward. The delay follows how unevenly they arrive. It counts the client's ticks and not its frames, so
// the frame rate changes nothing.
class Timeline {
 public:
  static constexpr double least_delay = ticks(0.05);
  static constexpr double most_delay = ticks(0.15);

  void add(Snapshot snapshot);
  void tick();

  bool empty() const { return snapshots_.empty(); }
  const Snapshot& newest() const { return snapshots_.back(); }
  // The room's tick that is on screen, `share` of the way through the client's last one.
  double shown(float share = 1) const {
    return std::min<double>(shown_before_ + (shown_ - shown_before_) * share, newest().tick);
  }
  double delay() const { return std::min(least_delay + jitter_, most_delay); }
  // Everyone else and everything, `share` of the way through the client's last tick.
  Moment sample(float share) const;

 private:
  double target() const { return ticks_ + lead_ - delay(); }

  std::deque<Snapshot> snapshots_;
  int ticks_ = 0;
  // The room's tick less the client's, for a snapshot that came by the quickest way.
  double lead_ = 0;
  // How much later than that they have lately come.
  double jitter_ = 0;
  double shown_ = 0;
  double shown_before_ = 0;
};

}  // namespace qm::shooter
