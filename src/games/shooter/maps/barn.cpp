#include "games/shooter/maps/layouts.hpp"

namespace qm::shooter {

Map lay_out_barn() {
  Map map = lay_out_arena();
  map.id = "barn";
  return map;
}

}  // namespace qm::shooter
