#include "games/orbita/rules/replay.hpp"

#include "games/orbita/rules/json_tables.hpp"

namespace qm::orbita {
namespace {

constexpr int rules_version = 1;

ReplayResult result_of(const Run& run) { return {run.state().tallies.total, run.hash()}; }

Result<ReplayResult> rerun(const Replay& replay) {
  const Result<Setup> setup = Setup::from_json(replay.seed, replay.setup);
  if (!setup) return failure("setup: " + setup.error());
  if (std::ssize(replay.commands.items()) > max_replay_actions)
    return failure("there are more than " + std::to_string(max_replay_actions) + " commands");
  Run run(*setup);
  int number = 0;
  for (const Json& command : replay.commands.items()) {
    const std::string where = "command " + std::to_string(++number) + ": ";
    const Result<Action> action = Action::from_json(command);
    if (!action) return failure(where + action.error());
    if (const Applied applied = run.apply(*action); !applied)
      return failure(where + std::string(explain(applied.error())));
  }
  return result_of(run);
}

}  // namespace

Replay make_replay(const Setup& setup, std::span<const Action> actions, const Run& run) {
  return {.game = std::string(game_id),
          .rules_version = rules_version,
          .seed = setup.seed,
          .setup = setup.to_json(),
          .commands = write_list(actions, [](const Action& action) { return action.to_json(); }),
          .recorded = result_of(run)};
}

const ReplayRules replay_rules{game_id, rules_version, rerun};

}  // namespace qm::orbita
