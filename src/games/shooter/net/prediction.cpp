#include "games/shooter/net/prediction.hpp"

#include <utility>

#include "games/shooter/net/sighting.hpp"

namespace qm::shooter {

void Prediction::advance(const NumberedCommand& command, const World& world, Events& events) {
  unanswered_.push_back(command);
  before_ = figure_of(fighter_);
  error_ticks_left_ = std::max(0, error_ticks_left_ - 1);
  if (moving_) step(fighter_, command.command, world, events);
}

void Prediction::correct(const Snapshot& snapshot, const World& world) {
  while (!unanswered_.empty() && unanswered_.front().sequence <= snapshot.acknowledged)
    unanswered_.pop_front();
  const Vec3 predicted = fighter_.body.position;
  const bool was_moving = std::exchange(moving_, snapshot.alive() && !snapshot.ended);
  fighter_ = snapshot.own;
  Events already_shown;
  for (const NumberedCommand& again : unanswered_) {
    if (moving_) step(fighter_, again.command, world, already_shown);
  }

  const Vec3 jump = fighter_.body.position - predicted;
  if (!was_moving || length(jump) > longest_glide) {
    before_ = figure_of(fighter_);
    error_ticks_left_ = 0;
  } else if (jump != Vec3{}) {
    before_.position += jump;
    error_ = error_ * (static_cast<float>(error_ticks_left_) / fade_ticks) - jump;
    error_ticks_left_ = fade_ticks;
    ++corrections_;
  }
}

Figure Prediction::figure(float share) const {
  const Figure now = figure_of(fighter_);
  Figure figure = blend(before_, now, share);
  figure.velocity = now.velocity;
  figure.position += error_ * clamp01((error_ticks_left_ - share) / fade_ticks);
  return figure;
}

}  // namespace qm::shooter
