#pragma once

#include "server/directory.hpp"
#include "server/http.hpp"

namespace qm::server {

// Whatever runs the rooms. These return at once, and take effect in the order of the calls.
class RoomHost {
 public:
  virtual ~RoomHost() = default;

  virtual void open(const Listing& room) = 0;
  virtual void connect(const Listing& room, Upgrade upgrade) = 0;
};

}  // namespace qm::server
