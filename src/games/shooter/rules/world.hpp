#pragma once

#include <optional>

#include "games/shooter/rules/map.hpp"

namespace qm::shooter {

struct Contact {
  float distance = 0;
  Vec3 point;
  Vec3 normal;
  const Solid* solid = nullptr;
};

// A map's solids, arranged to be asked about quickly. It never changes, so any number of rooms may share one.
class World {
 public:
  explicit World(Map map);

  const Map& map() const { return map_; }

  // The first thing that would stop sight or a projectile. `direction` has length 1.
  std::optional<Contact> trace(Vec3 from, Vec3 direction, float reach) const;
  bool clear_between(Vec3 from, Vec3 to) const;
  // Whether a body could be there.
  bool fits(Box box) const;

 private:
  Map map_;
};

}  // namespace qm::shooter
