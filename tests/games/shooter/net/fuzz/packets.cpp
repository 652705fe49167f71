#include <cstdint>
#include <cstdlib>

#include "games/shooter/net/onslaught.hpp"
#include "games/shooter/net/voice_onslaught.hpp"

// The first byte picks the end, or the voice link, and each message after it has its length in one byte.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {  // NOLINT(*-naming)
  if (size == 0) return 0;
  std::string_view rest(reinterpret_cast<const char*>(data) + 1, size - 1);
  std::vector<std::string> messages;
  while (!rest.empty()) {
    messages.emplace_back(rest.substr(1, static_cast<std::uint8_t>(rest.front())));
    rest.remove_prefix(messages.back().size() + 1);
  }
  if (data[0] % 3 == 0) {
    qm::shooter::assail_client(messages);
  } else if (!(data[0] % 3 == 1 ? qm::shooter::assail_room : qm::shooter::assail_voice)(messages)) {
    std::abort();
  }
  return 0;
}
