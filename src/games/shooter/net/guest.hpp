#pragma once

#include "games/shooter/net/codec.hpp"
#include "games/shooter/net/link.hpp"
#include "games/shooter/net/ration.hpp"

namespace qm::shooter {

// A room's end of one link. The person behind it may outlast it, and come back by another.
struct Guest {
  // With this much unsent, snapshots are skipped. With the second, there is no catching up.
  static constexpr std::size_t slow_backlog = 2 << 10;
  static constexpr std::size_t hopeless_backlog = 64 << 10;
  static constexpr std::size_t most_early_messages = 32;

  std::unique_ptr<Link> link;
  double arrived_at = 0;
  // Nobody until the hello, and again once the seat has been taken away.
  Seat seat = nobody;
  bool leaving = false;
  // Theirs, while it waits for the answer to this enquiry.
  std::optional<Hello> hello;
  int enquiry = 0;
  double asked_at = 0;
  // What they have said meanwhile.
  std::vector<ClientMessage> early;
  Codec codec;
  // Enough for a message on every tick, and for all that a stall held back to come at once.
  Ration messages{150, 300};
  // Those that the room passes on to everyone.
  Ration requests{10, 30};

  void send(const RoomMessage& message) {
    if (!leaving) link->send(codec.encode(message));
  }
};

}  // namespace qm::shooter
