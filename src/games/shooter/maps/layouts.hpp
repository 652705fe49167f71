#pragma once

#include "games/shooter/rules/map.hpp"

namespace qm::shooter {

Map lay_out_arena();
Map lay_out_neighbourhood();
Map lay_out_yard();

}  // namespace qm::shooter
