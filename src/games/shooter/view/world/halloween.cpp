#include "games/shooter/view/world/halloween.hpp"

namespace qm::shooter {

std::vector<Prop> halloween_props(const Map& map) { return map.props; }

}  // namespace qm::shooter
