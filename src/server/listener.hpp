#pragma once

#include <memory>

#include "server/options.hpp"

namespace qm::server {

class Drain;
class Service;

// HTTP on a port, on one thread. It keeps Beast's HTTP, which is slow to compile, in one source file.
class Listener {
 public:
  static Result<std::unique_ptr<Listener>> open(const Options& options);
  virtual ~Listener() = default;

  virtual int port() const = 0;
  // SIGINT and SIGTERM stop it, and SIGUSR1 begins the drain.
  virtual void mind_signals() = 0;
  // Answers requests until it is stopped. They outlive the listener.
  virtual void run(Service& service, Drain& drain) = 0;
  // From any thread.
  virtual void stop() = 0;
  // After `run`: hangs up on idle clients, and gives the replies under way a few seconds.
  virtual void finish() = 0;
};

}  // namespace qm::server
