#include "games/shooter/maps/layouts.hpp"

namespace qm::shooter {

Map lay_out_towers() {
  Map map = lay_out_arena();
  map.id = "towers";
  return map;
}

}  // namespace qm::shooter
