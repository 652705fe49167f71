#include "games/shooter/view/world/props.hpp"

namespace qm::shooter::props {

std::span<const Kind> campus_kinds() { return {}; }

}  // namespace qm::shooter::props
