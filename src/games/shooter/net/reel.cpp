#include "games/shooter/net/reel.hpp"

namespace qm::shooter {
namespace {

constexpr std::size_t most_events = 4096;

}  // namespace

void Reel::add(Snapshot snapshot, Seat self) {
  if (snapshot.alive()) snapshot.standings[self].figure = figure_of(snapshot.own);
  const int oldest = snapshot.tick - kept_ticks;
  if (!snapshots_.empty() && snapshots_.back().tick == snapshot.tick) snapshots_.pop_back();
  snapshots_.push_back(std::move(snapshot));
  while (snapshots_.front().tick < oldest) snapshots_.pop_front();
  while (!events_.empty() && events_.front().tick < oldest) events_.pop_front();
}

void Reel::add(const Event& event) {
  if (events_.size() == most_events) events_.pop_front();
  events_.push_back(event);
}

// A command runs before the step that ends its tick, so its aim shows in the next.
Moment Reel::as_killer_saw(const Event& death, double tick) const {
  const double behind = static_cast<double>(death.rewound) / Command::parts_of_a_tick;
  const Moment own = moment_at(snapshots_, tick + 1);
  Moment moment = moment_at(snapshots_, tick - behind);
  moment.self = death.actor;
  moment.figures[death.actor] = own.figures[death.actor];
  for (Craft& craft : moment.crafts) {
    const auto now = std::ranges::find(own.crafts, craft.id, &Craft::id);
    if (craft.owner == death.actor && now != own.crafts.end()) craft.aim = now->aim;
  }
  // The victim stands until the blow, and not a moment longer.
  const Moment last = moment_at(snapshots_, std::min(tick - behind, 1.0 * (death.tick - ticks_per_snapshot)));
  if (tick >= death.tick)
    moment.figures[death.target].reset();
  else if (!moment.figures[death.target])
    moment.figures[death.target] = last.figures[death.target];
  return moment;
}

Events Reel::events_between(double after, double until) const {
  Events found;
  for (const Event& event : events_)
    if (event.tick > after && event.tick <= until) found.push_back(event);
  return found;
}

}  // namespace qm::shooter
