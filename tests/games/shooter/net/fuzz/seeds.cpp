#include <fstream>

#include "games/shooter/net/onslaught.hpp"
#include "games/shooter/net/voice_onslaught.hpp"

namespace qm::shooter {
namespace {

std::string seed_of(char end, std::span<const std::string> messages) {
  std::string seed(1, end);
  for (const std::string& message : messages) {
    if (message.size() > UINT8_MAX) break;
    seed += static_cast<char>(message.size()) + message;
  }
  return seed;
}

}  // namespace
}  // namespace qm::shooter

// Writes honest conversations into a folder, for the fuzzer to start from.
int main(int argc, char** argv) {
  using namespace qm::shooter;
  if (argc != 2) return 2;
  const std::string folder = argv[1];
  std::ofstream(folder + "/from-a-room") << seed_of(0, honest_news(ticks(2)));
  std::ofstream(folder + "/from-a-host") << seed_of(1, honest_requests());
  std::ofstream(folder + "/from-a-speaker") << seed_of(2, honest_speech());
  return 0;
}
