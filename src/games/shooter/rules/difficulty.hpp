#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace qm::shooter {

enum class Difficulty : std::uint8_t { piglet, hog, boar, tusker };
inline constexpr std::array<std::string_view, 4> difficulty_ids{"piglet", "hog", "boar", "tusker"};

}  // namespace qm::shooter
