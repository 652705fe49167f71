#include "games/shooter/maps/layouts.hpp"

namespace qm::shooter {

Map lay_out_range() {
  Map map = lay_out_arena();
  map.id = "range";
  return map;
}

}  // namespace qm::shooter
