#pragma once

#include "server/room_host.hpp"
#include "server/shard.hpp"

namespace qm::server {

// Runs each room and its sockets on the thread that the directory chose for it.
class RoomThreads final : public RoomHost {
 public:
  RoomThreads(int count, const Limits& limits, const Shard::Surroundings& surroundings);
  // Closes, and waits until the sockets have had their time to say so.
  ~RoomThreads() override;

  void open(const Listing& room) override;
  void connect(const Listing& room, Upgrade upgrade) override;
  // Closes the rooms that have had no match for this long.
  void close_idle(double seconds);
  // Has every room tell its people that the server is closing.
  void close();

 private:
  class Thread;

  std::vector<std::unique_ptr<Thread>> threads_;
};

}  // namespace qm::server
