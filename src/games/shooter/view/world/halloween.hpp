#pragma once

#include "games/shooter/rules/map.hpp"

namespace qm::shooter {

// A map's props as they are for an Invasion. None that is added or changed can be bumped into.
std::vector<Prop> halloween_props(const Map& map);

}  // namespace qm::shooter
