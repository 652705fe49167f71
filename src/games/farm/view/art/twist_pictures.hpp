#pragma once

#include <string_view>

#include "gfx/art.hpp"

namespace qm::farm::art {

// A boon that the shed also sells has the shed's picture. Empty for an unknown id.
gfx::Art twist_icon(std::string_view id);

}  // namespace qm::farm::art
