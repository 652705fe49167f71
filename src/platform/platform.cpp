#include "platform/platform.hpp"

#include <chrono>

#include "platform/address.hpp"
#include "platform/headset.hpp"
#include "platform/network.hpp"

namespace qm::platform {

Network& Platform::network() { return no_network(); }

Headset& Platform::headset() {
  static Headset none;
  return none;
}

double Platform::steady_seconds() const {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

bool is_server_address(std::string_view text) {
  constexpr std::size_t longest = 2048;
  return text.size() <= longest && parse_address(text);
}

}  // namespace qm::platform
