#pragma once

#include <memory>
#include <optional>
#include <string>
#include <utility>

namespace qm::shooter {

// One end of a connection that delivers whole messages, reliably and in order, as a WebSocket does.
// Destroying it closes it, after what has been sent has gone out.
class Link {
 public:
  virtual ~Link() = default;

  virtual void send(std::string message) = 0;
  virtual std::optional<std::string> receive() = 0;
  // False once the other end has gone. What it sent before that can still be received.
  virtual bool open() const = 0;
  // The bytes that have been sent and that the other end has been too slow to take.
  virtual std::size_t backlog() const { return 0; }
  // Where the other end is, if that is known. No player is ever told it.
  virtual std::string address() const { return {}; }
};

// Two ends joined in memory, for a room in the same program.
std::pair<std::unique_ptr<Link>, std::unique_ptr<Link>> make_loopback();

}  // namespace qm::shooter
