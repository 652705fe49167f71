#include "games/shooter/maps/layouts.hpp"

namespace qm::shooter {

Map lay_out_haunted() {
  Map map = lay_out_arena();
  map.id = "haunted";
  return map;
}

}  // namespace qm::shooter
