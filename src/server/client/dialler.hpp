#pragma once

#include <functional>

#include "core/result.hpp"
#include "games/shooter/net/link.hpp"

namespace qm::server {

// Many clients of one server, on the caller's thread, for the load test. Unlike the game's own sockets it
// says when each message arrives, and can seem to be many machines.
class Dialler {
 public:
  struct Reply {
    int status = 0;
    std::string body;
  };

  // To ws://HOST:PORT or http://HOST:PORT.
  static Result<std::unique_ptr<Dialler>> to(std::string_view url);
  // It outlives its links.
  virtual ~Dialler() = default;

  // Against 127.x.x.x, each `machine` number has a source address of its own.
  // This waits for five seconds at most, and links go on working meanwhile.
  virtual Result<Reply> fetch(std::string_view method, std::string_view path, std::string body, int machine,
                              std::string_view token = {}) = 0;
  // `on_news` is called when a message has come or the link has closed, and never once the link has gone.
  virtual std::unique_ptr<shooter::Link> dial(std::string_view path, int machine,
                                              std::function<void()> on_news) = 0;
  // Works the sockets for this long, and at least for as long as any is ready.
  virtual void run_for(double seconds) = 0;
};

}  // namespace qm::server
