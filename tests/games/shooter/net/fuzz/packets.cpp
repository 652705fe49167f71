#include <cstdint>
#include <cstdlib>

#include "games/shooter/net/onslaught.hpp"

// The first byte picks the end, and each message after it has its length in one byte.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {  // NOLINT(*-naming)
  if (size == 0) return 0;
  std::string_view rest(reinterpret_cast<const char*>(data) + 1, size - 1);
  std::vector<std::string> messages;
  while (!rest.empty()) {
    messages.emplace_back(rest.substr(1, static_cast<std::uint8_t>(rest.front())));
    rest.remove_prefix(messages.back().size() + 1);
  }
  if (data[0] % 2 == 0) {
    qm::shooter::assail_client(messages);
  } else if (!qm::shooter::assail_room(messages)) {
    std::abort();
  }
  return 0;
}
