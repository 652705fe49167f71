#include "games/shooter/net/words.hpp"

#include "core/utf8.hpp"
#include "games/shooter/net/messages.hpp"

namespace qm::shooter {
namespace {

constexpr std::string_view nameless = "Docão";
constexpr std::u32string_view blanks = U" \u00A0\u3000\u3164\u200C\u200D";

// The soft hyphen, the zero-width space, line breaks, and marks that change the direction of writing.
bool is_hidden(char32_t character) {
  const auto within = [character](char32_t first, char32_t last) {
    return character >= first && character <= last;
  };
  return !utf8::is_printable(character) || character == 0xAD || character == 0x200B || character == 0xFEFF ||
         within(0x200E, 0x200F) || within(0x2028, 0x202E) || within(0x2060, 0x2069);
}

bool read_alike(std::string_view one, std::string_view other) {
  const auto small = [](char letter) {
    return letter >= 'A' && letter <= 'Z' ? letter + ('a' - 'A') : letter;
  };
  return std::ranges::equal(one, other, {}, small, small);
}

}  // namespace

std::string tidied(std::string_view text, std::size_t longest) {
  std::u32string characters = utf8::decode(text);
  std::erase_if(characters, is_hidden);
  characters.erase(0, characters.find_first_not_of(blanks));
  characters.resize(std::min(characters.size(), longest));
  characters.erase(characters.find_last_not_of(blanks) + 1);
  return utf8::encode(characters);
}

std::string name_apart(std::string_view wanted, std::span<const std::string> taken) {
  std::string plain = tidied(wanted, max_name_length);
  if (plain.empty()) plain = nameless;
  std::string name = plain;
  const auto clashes = [&name](const std::string& other) { return read_alike(name, other); };
  for (int number = 2; std::ranges::any_of(taken, clashes); ++number) {
    const std::string suffix = " (" + std::to_string(number) + ")";
    name = tidied(plain, max_name_length - suffix.size()) + suffix;
  }
  return name;
}

}  // namespace qm::shooter
