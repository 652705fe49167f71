#pragma once

#include <deque>

#include "games/shooter/net/messages.hpp"

namespace qm::shooter {

// The player's own fighter, run ahead of the room with the room's own code. Each snapshot says where the
// room has got to, and the commands that it has not yet seen are run again from there.
class Prediction {
 public:
  static constexpr int fade_ticks = ticks(0.1);
  // With this many unanswered the link has stalled, and there is no more to be gained by guessing.
  static constexpr std::size_t furthest_ahead = ticks(2);

  void advance(const NumberedCommand& command, const World& world, Events& events);
  void correct(const Snapshot& snapshot, const World& world);

  const Fighter& fighter() const { return fighter_; }
  // `share` of the way through the last tick, with what is left of any correction's jump hidden.
  Figure figure(float share) const;
  int ticks_ahead() const { return std::ssize(unanswered_); }
  bool stalled() const { return unanswered_.size() >= furthest_ahead; }
  // How often a snapshot has put the fighter somewhere other than predicted.
  int corrections() const { return corrections_; }

 private:
  std::deque<NumberedCommand> unanswered_;
  Fighter fighter_;
  Figure before_;
  bool moving_ = false;
  Vec3 error_;
  int error_ticks_left_ = 0;
  int corrections_ = 0;
};

}  // namespace qm::shooter
