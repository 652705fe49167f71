#pragma once

#include <deque>
#include <optional>

#include "games/shooter/net/messages.hpp"

namespace qm::shooter {

// Lets one client's commands into a match at the match's own pace, which no way of sending them can change.
class CommandQueue {
 public:
  // Beyond this the oldest are dropped, since nobody wants to act on what they chose half a second ago.
  static constexpr std::size_t longest = ticks(0.5);
  // Commands come in pairs and with jitter, so this many may wait before there is any hurry.
  static constexpr std::size_t slack = 3;

  // Refuses one that goes back, in its number or in the moment on its screen, or that claims to have seen a
  // tick later than `now`. An honest client sends neither.
  bool push(const NumberedCommand& numbered, int now);
  // The client has a new link, and counts from 1 again. What it owes in time it still owes.
  void relink();

  void begin_tick();
  // The next to run on this tick, if any: one, or two while catching up.
  std::optional<NumberedCommand> take();
  // The client has fallen so far behind that this tick must be run for it, or it would hang in the air.
  bool overdue() const { return overdue_; }
  // More are waiting than it will ever be allowed to catch up with.
  bool crowded() const { return waiting_.size() > slack && allowance_.empty(); }

 private:
  // A tick that can no longer be saved up costs this much patience, and any other wins back one.
  static constexpr int cost_of_a_lost_tick = 10;
  static constexpr int most_patience = ticks(0.5) * cost_of_a_lost_tick;

  std::deque<NumberedCommand> waiting_;
  NumberedCommand newest_{.command = {.seen = 1}};
  Allowance allowance_;
  int run_this_tick_ = 0;
  int patience_ = most_patience;
  int next_pardon_ = 0;
  bool overdue_ = false;
};

}  // namespace qm::shooter
