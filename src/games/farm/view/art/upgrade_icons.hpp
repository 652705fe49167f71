#pragma once

#include <string_view>

#include "gfx/art.hpp"

namespace qm::farm::art {

// The picture of an upgrade of the shed or the seed bank: 100 units square with the origin in the middle,
// made for a cream disc about 120 across. It is empty for an unknown id.
gfx::Art upgrade_icon(std::string_view id);

}  // namespace qm::farm::art
