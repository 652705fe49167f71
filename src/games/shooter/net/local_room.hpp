#pragma once

#include "games/shooter/net/client.hpp"
#include "games/shooter/net/room.hpp"

namespace qm::shooter {

// Offline play: a room in the same program, reached through a link like any other, and ticked in step with
// its one client.
class LocalRoom {
 public:
  // It supplies the options' world. The client is playing by the time that this returns.
  LocalRoom(Map map, RoomOptions options, const Hello& hello);

  void tick(const Command& command);

  Client& client() { return client_; }
  const Client& client() const { return client_; }
  const Room& room() const { return room_; }

 private:
  World world_;
  Room room_;
  Client client_;
};

}  // namespace qm::shooter
