#include "core/utf8.hpp"

#include <array>
#include <bit>

namespace qm::utf8 {
namespace {

constexpr char32_t last_character = 0x10FFFF;
// The smallest character that needs each length, which tells overlong encodings apart.
constexpr std::array<char32_t, 5> smallest_of_length{0, 0, 0x80, 0x800, 0x10000};

bool is_surrogate(char32_t unit) { return unit >= 0xD800 && unit <= 0xDFFF; }

char32_t take_character(std::string_view& text) {
  const auto lead = static_cast<unsigned char>(text.front());
  text.remove_prefix(1);
  const int length = std::countl_one(lead);
  if (length == 0) return lead;
  if (length == 1 || length > 4) return replacement;
  char32_t character = lead & (0x7FU >> length);
  for (int i = 1; i < length; ++i) {
    if (text.empty() || (text.front() & 0xC0) != 0x80) return replacement;
    character = character << 6 | (text.front() & 0x3F);
    text.remove_prefix(1);
  }
  const bool valid = character >= smallest_of_length[length] && character <= last_character;
  return valid && !is_surrogate(character) ? character : replacement;
}

std::string from_utf16(std::string_view bytes, bool big_endian) {
  std::u32string characters;
  for (std::size_t i = 0; i + 1 < bytes.size(); i += 2) {
    const char32_t first = static_cast<unsigned char>(bytes[i]);
    const char32_t second = static_cast<unsigned char>(bytes[i + 1]);
    const char32_t unit = big_endian ? first << 8 | second : second << 8 | first;
    const bool ends_pair =
        (unit & ~0x3FFU) == 0xDC00 && !characters.empty() && (characters.back() & ~0x3FFU) == 0xD800;
    if (ends_pair) {
      characters.back() = 0x10000 + ((characters.back() & 0x3FF) << 10 | (unit & 0x3FF));
    } else {
      characters += unit;
    }
  }
  return encode(characters);
}

}  // namespace

std::u32string decode(std::string_view text) {
  std::u32string characters;
  characters.reserve(text.size());
  while (!text.empty()) characters += take_character(text);
  return characters;
}

std::string encode(std::u32string_view characters) {
  std::string text;
  for (char32_t character : characters) {
    if (character > last_character || is_surrogate(character)) character = replacement;
    int length = 4;
    while (character < smallest_of_length[length]) --length;
    const unsigned lead_bits = length == 1 ? 0 : 0xFF00U >> length;
    text += static_cast<char>(lead_bits | character >> (6 * (length - 1)));
    for (int rest = length - 2; rest >= 0; --rest)
      text += static_cast<char>(0x80 | (character >> (6 * rest) & 0x3F));
  }
  return text;
}

std::string from_file(std::string_view bytes) {
  if (bytes.starts_with("\xEF\xBB\xBF")) return std::string(bytes.substr(3));
  if (bytes.starts_with("\xFF\xFE")) return from_utf16(bytes.substr(2), false);
  if (bytes.starts_with("\xFE\xFF")) return from_utf16(bytes.substr(2), true);
  // Without a mark, UTF-16 shows as a zero byte beside the first, ASCII, character.
  if (bytes.size() >= 2 && (bytes[0] == 0) != (bytes[1] == 0)) return from_utf16(bytes, bytes[0] == 0);
  return std::string(bytes);
}

}  // namespace qm::utf8
