#include "games/shooter/net/moment.hpp"

namespace qm::shooter {

bool in_plain_sight(const Moment& moment, const World& world, Vec3 eye, Vec3 point) {
  return world.clear_between(eye, point) && !smoke_between(moment.things, eye, point);
}

}  // namespace qm::shooter
