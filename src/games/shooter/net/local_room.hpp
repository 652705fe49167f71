#pragma once

#include "games/shooter/net/connection.hpp"
#include "games/shooter/net/room.hpp"

namespace qm::shooter {

struct OfflineOptions {
  // Without its world.
  MatchSetup match;
  // Ignored by a mode that has none.
  int bots = 0;
  Difficulty difficulty = Difficulty::hog;
};

// Offline play: a room in the same program, reached through a link like any other, and ticked in step with
// its one client. Its only clock is those ticks, so it can be paused for any time.
class LocalRoom {
 public:
  // The client is playing by the time that this returns.
  LocalRoom(Map map, OfflineOptions options, const Hello& hello);

  void tick(const Command& command);

  Connection& connection() { return connection_; }
  Client& client() const { return *connection_.match(); }
  const Match& match() const { return *room_.match(); }

 private:
  std::unique_ptr<Link> dial();

  World world_;
  double now_ = 0;
  Room room_;
  Connection connection_;
};

}  // namespace qm::shooter
