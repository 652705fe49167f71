#pragma once

#include "games/shooter/rules/map.hpp"

namespace qm::shooter {

Map lay_out_arena();
Map lay_out_pigsties();
Map lay_out_barn();
Map lay_out_market();
Map lay_out_towers();
Map lay_out_neighbourhood();
Map lay_out_bar();
Map lay_out_campus();
Map lay_out_rodizio();
Map lay_out_haunted();
Map lay_out_yard();
Map lay_out_range();

}  // namespace qm::shooter
