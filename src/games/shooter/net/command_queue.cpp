#include "games/shooter/net/command_queue.hpp"

namespace qm::shooter {

bool CommandQueue::push(const NumberedCommand& numbered, int now) {
  const int seen = numbered.command.seen;
  const int latest = std::max(1, now * Command::parts_of_a_tick);
  if (numbered.sequence <= newest_.sequence || seen < newest_.command.seen || seen > latest) return false;
  // The time that it took to load the map or to come back is not held against it, unless that is a habit.
  if (newest_.sequence == 0 && now >= next_pardon_) {
    patience_ = most_patience;
    next_pardon_ = now + ticks(10);
  }
  newest_ = numbered;
  if (waiting_.size() == longest) waiting_.pop_front();
  waiting_.push_back(numbered);
  return true;
}

void CommandQueue::relink() {
  waiting_.clear();
  newest_ = CommandQueue().newest_;
}

void CommandQueue::begin_tick() {
  const bool lost = allowance_.full() && waiting_.empty();
  overdue_ = lost && patience_ < cost_of_a_lost_tick;
  if (!overdue_) patience_ = lost ? patience_ - cost_of_a_lost_tick : std::min(patience_ + 1, most_patience);
  allowance_.earn();
  run_this_tick_ = 0;
}

std::optional<NumberedCommand> CommandQueue::take() {
  const int allowed = waiting_.size() > slack ? 2 : 1;
  if (waiting_.empty() || run_this_tick_ >= allowed || !allowance_.spend()) return std::nullopt;
  ++run_this_tick_;
  const NumberedCommand next = waiting_.front();
  waiting_.pop_front();
  return next;
}

}  // namespace qm::shooter
