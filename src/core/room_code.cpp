#include "core/room_code.hpp"

namespace qm {

std::string draw_room_code(Random& random) {
  constexpr std::string_view letters = "BCDFGHJKLMNPQRSTVWXZ";
  std::string code;
  while (code.size() < room_code_length) code.push_back(letters[random.below(letters.size())]);
  return code;
}

std::optional<std::string> as_room_code(std::string_view text) {
  if (text.size() != room_code_length) return std::nullopt;
  std::string code(text);
  for (char& letter : code) {
    if (letter >= 'a' && letter <= 'z') letter -= 'a' - 'A';
    if (letter < 'A' || letter > 'Z') return std::nullopt;
  }
  return code;
}

}  // namespace qm
