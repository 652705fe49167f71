#include "games/farm/rules/stage_run.hpp"

namespace qm::farm {

int star_deadline(const Stage& stage, int stars) {
  return ticks(stage.setup.stats.stamina) * (100 - star_percents[stars - 1]) / 100;
}

std::span<const DayEvent> StageRun::step(Command command) {
  if (over()) return {};
  const std::span<const DayEvent> events = day_.step(command);
  if (!won()) return events;
  // Stopping the day replaces its events, and the winning blow is among them.
  last_events_.assign(events.begin(), events.end());
  day_.stop();
  return last_events_;
}

int StageRun::stars() const {
  if (over() && !won()) return 0;
  int stars = most_stars;
  while (stars > 1 && day_.state().tick > star_deadline(stage_, stars)) --stars;
  return stars;
}

double StageRun::seconds_to_lose_star() const {
  return stars() == 0 ? 0 : (star_deadline(stage_, stars()) - day_.state().tick) / double{ticks_per_second};
}

}  // namespace qm::farm
