#include "games/shooter/maps/layouts.hpp"

namespace qm::shooter {

Map lay_out_market() {
  Map map = lay_out_arena();
  map.id = "market";
  return map;
}

}  // namespace qm::shooter
