#include "games/shooter/maps/layouts.hpp"

namespace qm::shooter {

Map lay_out_bar() {
  Map map = lay_out_arena();
  map.id = "bar";
  return map;
}

}  // namespace qm::shooter
