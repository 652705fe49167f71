#pragma once

#include <cstddef>
#include <cstdint>

#include "server/http.hpp"

namespace qm::server {

struct Limits {
  std::uint32_t header_bytes = 16 << 10;
  std::uint64_t body_bytes = 1 << 20;
  // For a whole request to arrive, and for a client to take any more of a reply.
  int seconds = 15;
  std::size_t connections = 1000;
};

struct Listening {
  // A name, or an IPv4 or IPv6 address.
  std::string host;
  // Zero picks a free one.
  int port = 0;
  Limits limits;
  // Called with the port, once connections and signals are both being heard.
  std::function<void(int)> on_ready;
};

// Answers requests on the calling thread until SIGINT or SIGTERM, then finishes the replies under way.
// listener.cpp is the only file that knows Beast, which is slow to compile.
Result<> listen(const Listening& listening, const Handler& handler);

}  // namespace qm::server
