#pragma once

#include <deque>

#include "games/shooter/net/client.hpp"

namespace qm::shooter {

struct HitCounts {
  // Of the pigs that shots struck on their senders' screens: those that the room also had struck, and not.
  int confirmed = 0;
  int denied = 0;
  // One of the two had already fallen in the room, which the screen could not yet know.
  int too_late = 0;
};

// Compares each shot on one client's screen with the same shot in the room. Only bullets count, since what
// flies slowly hits nothing on a screen until the room says so.
class HitLedger {
 public:
  // A shot that the client has just predicted, and the frame that it was aimed at.
  void fired(const Event& shot, const Client& client, const Moment& screen);
  // The events of one of the room's ticks.
  void witness(const Events& events, Seat shooter);
  // Counts the shots that the client now knows the room to have dealt with.
  void settle(const Client& client, HitCounts& counts);

 private:
  using SeatSet = std::uint64_t;

  // Sets of seats are bits.
  struct Shot {
    int sequence = 0;
    int seed = 0;
    SeatSet on_screen = 0;
    bool run = false;
    SeatSet in_room = 0;
    SeatSet fallen = 0;
  };

  std::deque<Shot> shots_;
  SeatSet fallen_ = 0;
};

}  // namespace qm::shooter
