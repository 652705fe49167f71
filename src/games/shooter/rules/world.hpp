#pragma once

#include <optional>

#include "games/shooter/rules/grid.hpp"
#include "games/shooter/rules/map.hpp"

namespace qm::shooter {

struct Contact {
  float distance = 0;
  Vec3 point;
  Vec3 normal;
  const Solid* solid = nullptr;
  // How much further the ray goes before it comes out of this solid, and the face that it comes out of.
  float depth = 0;
  Vec3 exit_normal;
};

// The height of a solid's highest point under or over a box.
inline float top_within(const Solid& solid, const Box& box) {
  const Box& own = solid.box;
  float climbed = 1;
  switch (solid.slope) {
    case Slope::none: return own.high.y;
    case Slope::east: climbed = (box.high.x - own.low.x) / own.size().x; break;
    case Slope::west: climbed = (own.high.x - box.low.x) / own.size().x; break;
    case Slope::south: climbed = (box.high.z - own.low.z) / own.size().z; break;
    case Slope::north: climbed = (own.high.z - box.low.z) / own.size().z; break;
  }
  return climbed >= 1 ? own.high.y : std::min(own.high.y, mix(own.low.y, own.high.y, climbed));
}

inline bool overlaps(const Solid& solid, const Box& box) {
  return solid.box.overlaps(box) && box.low.y < top_within(solid, box);
}

// A map's solids, arranged to be asked about quickly. It never changes, so any number of rooms may share one.
class World {
 public:
  static constexpr float near_reach = 0.5f;

  explicit World(Map map);

  const Map& map() const { return map_; }

  // The first thing that would stop sight or a projectile. `direction` has length 1.
  std::optional<Contact> trace(Vec3 from, Vec3 direction, float reach) const;
  bool clear_between(Vec3 from, Vec3 to) const;
  // Whether a body could be there.
  bool fits(Box box) const;
  // The indices of some solids, among them all that are within `near_reach` of the upright through a point.
  std::span<const int> near(Vec3 point) const {
    return for_bodies_.solids(for_bodies_.cell(0, point.x), for_bodies_.cell(2, point.z));
  }

 private:
  Map map_;
  Grid for_bodies_;
  Grid for_rays_;
};

}  // namespace qm::shooter
