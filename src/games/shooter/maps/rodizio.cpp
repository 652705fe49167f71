#include "games/shooter/maps/layouts.hpp"

namespace qm::shooter {

Map lay_out_rodizio() {
  Map map = lay_out_arena();
  map.id = "rodizio";
  return map;
}

}  // namespace qm::shooter
