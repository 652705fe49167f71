#pragma once

#include <vector>

#include "games/shooter/rules/paths/frontier.hpp"
#include "games/shooter/rules/paths/walker.hpp"

namespace qm::shooter {

// A* over a map's ways. It keeps its working space between searches.
class Pathfinder final : public Guide {
 public:
  explicit Pathfinder(const Ways& ways) : Guide(ways), visits_(ways.spots().size()) {}

  // From the first spot to the last. A search that runs out of work gives the way to the nearest spot that
  // it found, and one that runs out of spots gives nothing.
  std::vector<SpotId> find(SpotId from, SpotId to) override;

 private:
  struct Visit {
    int search = 0;
    int cost = 0;
    SpotId came_from = nowhere;
    bool closed = false;
  };

  int priority(SpotId spot, SpotId goal) const;
  std::vector<SpotId> way_to(SpotId spot) const;

  std::vector<Visit> visits_;
  Frontier frontier_;
  int search_ = 0;
};

}  // namespace qm::shooter
