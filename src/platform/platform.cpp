#include "platform/platform.hpp"

#include <algorithm>
#include <chrono>

#include "platform/network.hpp"

namespace qm::platform {

Network& Platform::network() { return no_network(); }

double Platform::steady_seconds() const {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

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
