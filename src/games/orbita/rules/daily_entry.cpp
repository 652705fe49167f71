#include "games/orbita/rules/daily_entry.hpp"

#include "games/orbita/rules/replay.hpp"

namespace qm::orbita {

Judgement judge_entry(const Replay& replay, Date day) {
  using enum Objection::Kind;
  const std::optional<Date> date = daily_date(replay.seed);
  if (date && date != day) return objection(other_day, "it is of " + date->text());
  const Setup setup = daily_setup(day);
  if (Setup::from_json(replay.seed, replay.setup) != setup)
    return objection(other_setup,
                     "the day's run is " + setup.seed + " with the set-up " + setup.to_json().dump());
  const Result<Rerun> played = play_replay(replay);
  if (!played) return objection(damaged, played.error());
  const State& state = played->run.state();
  DailyEntry entry{mark_of(state), make_replay(setup, played->log, played->run)};
  if (entry.replay.recorded != replay.recorded)
    return objection(altered, "its commands do not give its recorded result");
  if (state.tallies.hands == 0) return objection(unplayed, "no hand was played");
  return entry;
}

}  // namespace qm::orbita
