#pragma once

#include <deque>
#include <optional>

#include "games/shooter/net/messages.hpp"

namespace qm::shooter {

// Lets one client's commands into a room at the room's own pace.
class CommandQueue {
 public:
  // Beyond this the oldest are dropped, since nobody wants to act on what they chose half a second ago.
  static constexpr std::size_t longest = ticks(0.5);
  // Commands come in pairs and with jitter, so this many may wait before there is any hurry.
  static constexpr std::size_t slack = 3;

  void push(const NumberedCommand& command) {
    if (waiting_.size() == longest) waiting_.pop_front();
    waiting_.push_back(command);
  }

  void begin_tick() {
    allowance_.earn();
    run_this_tick_ = 0;
  }

  // The next to run on this tick, if any: one, or two while catching up.
  std::optional<NumberedCommand> take() {
    const int allowed = waiting_.size() > slack ? 2 : 1;
    if (waiting_.empty() || run_this_tick_ >= allowed || !allowance_.spend()) return std::nullopt;
    ++run_this_tick_;
    const NumberedCommand next = waiting_.front();
    waiting_.pop_front();
    return next;
  }

 private:
  std::deque<NumberedCommand> waiting_;
  Allowance allowance_;
  int run_this_tick_ = 0;
};

}  // namespace qm::shooter
