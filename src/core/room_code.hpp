#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/random.hpp"

namespace qm {

inline constexpr std::size_t room_code_length = 4;

// Of consonants alone, so that it spells no word.
std::string draw_room_code(Random& random);
// In capitals, if the text is four letters of either case.
std::optional<std::string> as_room_code(std::string_view text);

}  // namespace qm
