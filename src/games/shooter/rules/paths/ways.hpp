#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "games/shooter/rules/movement.hpp"

namespace qm::shooter {

// An index into a map's spots.
using SpotId = int;
inline constexpr SpotId nowhere = -1;

// East, south, west and north.
inline constexpr std::array<Vec3, 4> compass{{{1, 0, 0}, {0, 0, 1}, {-1, 0, 0}, {0, 0, -1}}};

// A place to stand, in the middle of a cell of a fine grid. A cell has one for each floor.
struct Spot {
  Vec3 at;
  // Those a step away, by the compass. One can always step back.
  std::array<SpotId, 4> beside{nowhere, nowhere, nowhere, nowhere};
  // Its leaps end where the next spot's start.
  int first_leap = 0;
  // Spots that are joined by steps alone share an island.
  int island = -1;
  // There is room only to crouch.
  bool low = false;
  // No wall or edge is next to it, even at a corner.
  bool open = false;
};

// A way to another spot that leaves the ground, and goes one way only.
struct Leap {
  SpotId from = nowhere;
  SpotId to = nowhere;
  // Otherwise it is a drop.
  bool jump = false;
};

// Where a pig can go on a map, found by moving a body through it with the rules' own code. It never changes,
// so any number of matches may share one.
class Ways {
 public:
  static constexpr float spacing = 0.5f;

  explicit Ways(const World& world);

  const World& world() const { return world_; }
  std::span<const Spot> spots() const { return spots_; }
  const Spot& operator[](SpotId id) const { return spots_[id]; }
  std::span<const Leap> leaps_from(SpotId id) const;

  // The spot that a body with its feet there is on, or will land on.
  SpotId spot_at(Vec3 feet) const;
  // Whether the straight line between two spots is walked without touching a wall or an edge.
  bool straight(SpotId from, SpotId to) const;

  // Whether a spot can be reached from the map's first spawn, and whether there is also a way back.
  bool reachable(SpotId id) const { return id != nowhere && reached_[spots_[id].island]; }
  bool in_play(SpotId id) const { return reachable(id) && returning_[spots_[id].island]; }

  // Calls `visit(to, cost)` for every step and leap.
  template <typename Visit>
  void each_way(SpotId from, Visit&& visit) const {
    const Spot& spot = spots_[from];
    const int toll = spot.low ? 3 * step_cost : spot.open ? step_cost : step_cost + 1;
    for (const SpotId to : spot.beside)
      if (to != nowhere) visit(to, toll);
    if (spot.open) return;
    for (const Leap& leap : leaps_from(from)) visit(leap.to, cost_of(leap));
  }
  // A close guess at the cost of the best way, from how far each end is from some landmarks.
  int estimate(SpotId from, SpotId to) const;
  float metres_between(SpotId from, SpotId to) const { return estimate(from, to) * (spacing / step_cost); }

 private:
  static constexpr int step_cost = 2;
  static constexpr int landmark_count = 8;
  using Bearings = std::array<std::int16_t, landmark_count>;

  // survey.cpp
  void find_spots();
  void find_steps();
  void find_leaps();
  SpotId step_from(SpotId from, int side) const;
  void add_leaps(SpotId from, int side);
  SpotId highest_in_cell(Vec3 point) const;

  // ways.cpp
  int cell_of(Vec3 point) const;
  int cost_of(const Leap& leap) const;
  void find_islands();
  std::vector<bool> islands_joined(SpotId start, SpotId Leap::* near_end, SpotId Leap::* far_end) const;
  void take_bearings(SpotId home);
  void measure_from(SpotId landmark, int index);

  const World& world_;
  int columns_;
  int rows_;
  // By cell, and lowest first within one.
  std::vector<Spot> spots_;
  std::vector<SpotId> first_in_cell_;
  std::vector<Leap> leaps_;
  int island_count_ = 0;
  std::vector<bool> reached_;
  std::vector<bool> returning_;
  std::vector<Bearings> bearings_;
};

// What to ask of the legs in the air, so as to come down on a point. It is at most of length 1.
Vec3 steer_in_air(const Body& body, Vec3 landing);

}  // namespace qm::shooter
