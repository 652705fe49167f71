#include "games/shooter/maps/layouts.hpp"

namespace qm::shooter {

Map lay_out_pigsties() {
  Map map = lay_out_arena();
  map.id = "pigsties";
  return map;
}

}  // namespace qm::shooter
