#pragma once

#include "games/shooter/net/link.hpp"
#include "server/http.hpp"
#include "server/monitor.hpp"

namespace boost::asio {
class io_context;
}

namespace qm::server {

// Neither is ever called from within a call to the link.
struct SocketHooks {
  std::function<void(std::unique_ptr<shooter::Link>)> on_open;
  // A message has come, or the link has closed. It must take all that there is to receive.
  std::function<void()> on_news;
};

// Answers the upgrade and runs the WebSocket on this context's thread, which must be the caller's.
// It keeps Beast's WebSocket, which is slow to compile, in one source file.
void accept_websocket(boost::asio::io_context& context, Upgrade upgrade, const Limits& limits,
                      Monitor& monitor, SocketHooks hooks);

}  // namespace qm::server
