#include "games/shooter/net/timeline.hpp"

namespace qm::shooter {
namespace {

// Each is for one snapshot. The first lets the client follow a room whose clock runs slow.
constexpr double lead_forgotten = 0.02;
constexpr double jitter_kept = 0.99;
// Playback runs at most this much fast or slow to find its place, and jumps if it is further off than this.
constexpr double most_haste = 0.1;
constexpr double furthest_off = ticks(0.25);
constexpr std::size_t most_kept = 64;

}  // namespace

void Timeline::add(Snapshot snapshot) {
  const double lead = snapshot.tick - ticks_;
  lead_ = empty() ? lead : std::max(lead, lead_ - lead_forgotten);
  jitter_ = std::max(std::min(lead_ - lead, most_delay), jitter_ * jitter_kept);
  // Every snapshot is late by more than the longest delay, so the route itself has grown longer.
  if (lead_ - lead > most_delay) lead_ -= 1;
  if (empty()) shown_ = shown_before_ = target();
  if (snapshots_.size() == most_kept) snapshots_.pop_front();
  snapshots_.push_back(std::move(snapshot));
}

void Timeline::tick() {
  ++ticks_;
  shown_before_ = shown_++;
  const double off = target() - shown_;
  shown_ += std::abs(off) > furthest_off ? off : std::clamp(off, -most_haste, most_haste);
  while (snapshots_.size() > 1 && snapshots_[1].tick <= std::min(shown_before_, shown_))
    snapshots_.pop_front();
}

// A death is shown as soon as it is known, so that a kill is never late.
Moment Timeline::sample(float share) const {
  const Snapshot& now = newest();
  Moment moment = moment_at(snapshots_, now.ended ? now.tick : shown(share));
  for (Seat seat = 0; seat < max_players; ++seat) {
    moment.teams[seat] = now.standings[seat].team;
    if (!now.standings[seat].figure) moment.figures[seat].reset();
  }
  for (std::size_t i = 0; i < moment.creatures.size(); ++i)
    moment.creatures[i].present &= is_in(now, i, moment.creatures[i]);
  return moment;
}

}  // namespace qm::shooter
