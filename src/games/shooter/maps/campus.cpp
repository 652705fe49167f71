#include "games/shooter/maps/layouts.hpp"

namespace qm::shooter {

Map lay_out_campus() {
  Map map = lay_out_arena();
  map.id = "campus";
  return map;
}

}  // namespace qm::shooter
