#include "games/farm/rules/replay.hpp"

#include "games/farm/rules/daily_replay.hpp"
#include "games/farm/rules/story_replay.hpp"

namespace qm::farm {
namespace {

Result<ReplayResult> run(const Replay& replay) {
  const auto mode = replay.setup["mode"].text();
  if (mode == story_mode) return rerun_story(replay);
  if (mode == daily_mode) return Recording::from_replay(replay).transform(&Recording::rerun);
  return failure("the replay is of an unknown mode of the farm");
}

}  // namespace

const ReplayRules replay_rules{.game = game_id, .version = rules_version, .run = run};

}  // namespace qm::farm
