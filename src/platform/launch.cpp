#include <algorithm>

#include "platform/platform.hpp"

namespace qm::platform {

bool is_server_address(std::string_view text) {
  constexpr std::size_t longest = 2048;
  if (text.size() > longest || std::ranges::any_of(text, [](unsigned char byte) { return byte <= ' '; })) {
    return false;
  }
  return std::ranges::any_of(
      std::initializer_list<std::string_view>{"http://", "https://", "ws://", "wss://"},
      [&](std::string_view scheme) { return text.starts_with(scheme) && text != scheme; });
}

}  // namespace qm::platform
