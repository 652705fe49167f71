#pragma once

#include "games/shooter/view/world/props.hpp"

namespace qm::shooter::props {

std::span<const Kind> highland_kinds();

}  // namespace qm::shooter::props
