#pragma once

#include <chrono>
#include <memory>

#include "platform/desktop/net/lookup.hpp"
#include "platform/network.hpp"

namespace qm::platform {

struct InternetOptions {
  std::chrono::milliseconds patience{network_patience_ms};
  // A socket that has heard nothing for this long, not even the answer to a ping, is closed.
  std::chrono::milliseconds silence{30'000};
  // The longest that destroying the network waits for last messages to go out.
  std::chrono::milliseconds farewell{1000};
  Resolver resolver = ask_the_system;
};

// The real network, on one thread of its own that starts at the first use. Sockets and requests may
// outlive it, and have then failed.
std::unique_ptr<Network> make_internet(const InternetOptions& options = {});

}  // namespace qm::platform
