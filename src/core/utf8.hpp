#pragma once

#include <string>
#include <string_view>

namespace qm::utf8 {

inline constexpr char32_t replacement = 0xFFFD;

// False for control characters.
constexpr bool is_printable(char32_t character) {
  return character >= 0xA0 || (character >= ' ' && character < 0x7F);
}

// Malformed bytes become the replacement character.
std::u32string decode(std::string_view text);
std::string encode(std::u32string_view characters);

// A text file as editors save it (UTF-8 or UTF-16, with or without a byte-order mark), as plain UTF-8.
std::string from_file(std::string_view bytes);

}  // namespace qm::utf8
