#pragma once

#include <array>
#include <string_view>

namespace qm::shooter {

// What a room lets players wear. The first stands in for any other.
inline constexpr std::array<std::string_view, 3> skin_ids{"classic", "fisherman", "wizard"};

}  // namespace qm::shooter
