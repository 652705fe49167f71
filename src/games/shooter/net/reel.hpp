#pragma once

#include "games/shooter/net/sighting.hpp"

namespace qm::shooter {

// The last few seconds of a match as the room told them, for a killcam.
class Reel {
 public:
  static constexpr int kept_ticks = ticks(8);

  // Without its events. The player's own figure is put back among the others.
  void add(Snapshot snapshot, Seat self);
  void add(const Event& event);

  // As the screen of a death's killer showed that tick: they were there, and the rest a little earlier.
  Moment as_killer_saw(const Event& death, double tick) const;
  // After one tick, and up to another.
  Events events_between(double after, double until) const;
  int first_tick() const { return snapshots_.front().tick; }

 private:
  std::deque<Snapshot> snapshots_;
  std::deque<Event> events_;
};

}  // namespace qm::shooter
