#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

// Nothing here blocks or calls back: the game asks each frame what has come.
namespace qm::platform {

// Of a reply's body, and of one message on a socket.
inline constexpr std::size_t max_received_bytes = std::size_t{1} << 20;
// A socket closes when more than this waits in either direction. A message counts for its bytes and a toll.
inline constexpr std::size_t max_queued_bytes = std::size_t{4} << 20;
inline constexpr std::size_t queued_message_toll = 64;
// For a whole request, and for a socket to open.
inline constexpr int network_patience_ms = 10'000;

enum class NetworkFault {
  none,
  unreachable,
  // Only the desktop can tell this from `unreachable`.
  certificate,
  // A page that came by HTTPS may not use plain HTTP.
  insecure,
};

// A WebSocket of binary messages. Destroying it closes it, after what has been sent has gone out. One that
// has yet to open sends nothing, so that a dial that was given up cannot speak after the next.
class Socket {
 public:
  virtual ~Socket() = default;

  // What is sent while it is still connecting waits its turn.
  virtual void send(std::string message) = 0;
  virtual std::optional<std::string> receive() = 0;
  // False once it has failed or closed. What came before that can still be received.
  virtual bool open() const = 0;
};

struct Reply {
  NetworkFault fault = NetworkFault::none;
  int status = 0;
  std::string body;
};

// An HTTP request under way, which gives up after ten seconds. Destroying it abandons it, but a PUT still
// goes out, so that a save made on the way out arrives.
class Fetch {
 public:
  virtual ~Fetch() = default;

  virtual std::optional<Reply> reply() = 0;
};

class Network {
 public:
  virtual ~Network() = default;

  // To a ws:// or wss:// address.
  virtual std::unique_ptr<Socket> open_socket(std::string_view url) = 0;
  // From an http:// or https:// address. A body is sent as JSON, and a token as a bearer's. Neither follows a
  // redirect.
  virtual std::unique_ptr<Fetch> fetch(std::string_view method, std::string_view url, std::string body,
                                       std::string_view token = {}) = 0;
};

// Whether it can go in a header: up to 256 visible ASCII characters. A request with any other fails.
bool is_sendable_token(std::string_view token);

// One on which nothing can be reached.
Network& no_network();

}  // namespace qm::platform
