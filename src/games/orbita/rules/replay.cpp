#include "games/orbita/rules/replay.hpp"

#include "games/orbita/rules/json_tables.hpp"

namespace qm::orbita {
namespace {

constexpr int rules_version = 1;

ReplayResult result_of(const Run& run) { return {run.state().tallies.total, run.hash()}; }

Result<ReplayResult> rerun(const Replay& replay) {
  return play_replay(replay).transform([](const Rerun& played) { return result_of(played.run); });
}

}  // namespace

Result<Rerun> play_replay(const Replay& replay) {
  const Result<Setup> setup = Setup::from_json(replay.seed, replay.setup);
  if (!setup) return failure("setup: " + setup.error());
  if (std::ssize(replay.commands.items()) > max_replay_actions)
    return failure(
        std::string("there are more than ").append(std::to_string(max_replay_actions)).append(" commands"));
  Rerun played{*setup, {}, Run(*setup)};
  for (const Json& command : replay.commands.items()) {
    const std::string where = "command " + std::to_string(played.log.size() + 1) + ": ";
    const Result<Action> action = Action::from_json(command);
    if (!action) return failure(where + action.error());
    if (const Applied applied = played.run.apply(*action); !applied)
      return failure(where + std::string(explain(applied.error())));
    played.log.push_back(*action);
  }
  return played;
}

std::optional<Date> daily_date(std::string_view seed) {
  const Result<Date> date = Date::parse(seed.substr(seed.find('-') + 1));
  return date && daily_setup(*date).seed == seed ? std::optional(*date) : std::nullopt;
}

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
