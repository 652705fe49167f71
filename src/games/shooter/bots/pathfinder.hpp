#pragma once

#include <vector>

#include "games/shooter/bots/frontier.hpp"

namespace qm::shooter {

// A* over a map's ways. It keeps its working space between searches.
class Pathfinder {
 public:
  explicit Pathfinder(const Ways& ways) : ways_(ways), visits_(ways.spots().size()) {}

  const Ways& ways() const { return ways_; }
  // From the first spot to the last. A search that runs out of work gives the way to the nearest spot that
  // it found, and one that runs out of spots gives nothing.
  std::vector<SpotId> find(SpotId from, SpotId to);

 private:
  struct Visit {
    int search = 0;
    int cost = 0;
    SpotId came_from = nowhere;
    bool closed = false;
  };

  int priority(SpotId spot, SpotId goal) const;
  std::vector<SpotId> way_to(SpotId spot) const;

  const Ways& ways_;
  std::vector<Visit> visits_;
  Frontier frontier_;
  int search_ = 0;
};

}  // namespace qm::shooter
