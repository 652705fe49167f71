#include "games/farm/rules/daily_entry.hpp"

#include "games/farm/rules/daily_replay.hpp"

namespace qm::farm {

Judgement judge_entry(const Replay& replay, Date day) {
  using enum Objection::Kind;
  if (replay.setup["mode"].text() != daily_mode || !daily_date(replay.seed))
    return objection(other_setup, "it is not of the daily challenge");
  const Result<Recording> recording = Recording::from_replay(replay);
  if (!recording) return objection(damaged, recording.error());
  if (recording->date != day) return objection(other_day, "it is of " + recording->date.text());
  if (!recording->is_true()) return objection(altered, "its commands do not give its recorded result");
  if (recording->commands.empty()) return objection(unplayed, "its clock never ran");
  return DailyEntry{{.score = recording->result.score}, recording->to_replay()};
}

}  // namespace qm::farm
