#include "games/farm/rules/daily_replay.hpp"

#include "core/hash.hpp"

namespace qm::farm {
namespace {

ReplayResult result_of(const Attempt& attempt) { return {attempt.score(), attempt.day().hash()}; }

Result<std::vector<Command>> commands_of(const Replay& replay) {
  const std::vector<Json>& entries = replay.commands.items();
  if (entries.empty()) return {};
  if (entries.size() > 1 || entries.front()["do"].text() != "day")
    return failure("a daily replay has one command, which is a day");
  const auto input = entries.front()["input"].text();
  if (!input) return failure("the replay's day has no input");
  Result<std::vector<Command>> commands = decode_commands(*input);
  if (!commands) return failure("the replay's day has input that " + commands.error());
  return commands;
}

}  // namespace

Result<Date> daily_date(std::string_view seed) {
  const std::size_t prefix = daily_seed({}).size() - Date{}.text().size();
  const Result<Date> date = Date::parse(seed.substr(std::min(prefix, seed.size())));
  if (!date || daily_seed(*date) != seed) return failure("a daily replay's seed is daily-YYYY-MM-DD");
  return date;
}

Recording Recording::of(const Attempt& finished) {
  return {.date = finished.challenge().date,
          .commands = {finished.commands().begin(), finished.commands().end()},
          .result = result_of(finished)};
}

Result<Recording> Recording::from_replay(const Replay& replay) {
  if (replay.game != game_id || replay.setup["mode"].text() != daily_mode)
    return failure("the replay is not of the farm's daily challenge");
  const Result<Date> date = daily_date(replay.seed);
  if (!date) return failure(date.error());
  Result<std::vector<Command>> commands = commands_of(replay);
  if (!commands) return failure(commands.error());
  return Recording{*date, replay.rules_version, std::move(*commands), replay.recorded};
}

Replay Recording::to_replay() const {
  Replay replay{.game = std::string(game_id),
                .rules_version = rules_version,
                .seed = daily_seed(date),
                .setup = Json::object({{"mode", daily_mode}}),
                .recorded = result};
  replay.commands.push(Json::object({{"do", "day"}, {"input", encode_commands(commands)}}));
  return replay;
}

std::span<const DayEvent> Recording::advance(Attempt& attempt) const {
  const std::size_t next = attempt.commands().size();
  if (next < commands.size()) return attempt.step(commands[next]);
  attempt.stop();
  return {};
}

Attempt Recording::at(int tick) const {
  Attempt attempt(date);
  while (!attempt.over() && std::ssize(attempt.commands()) < tick) advance(attempt);
  if (tick >= std::ssize(commands)) attempt.stop();
  return attempt;
}

ReplayResult Recording::rerun() const {
  const Attempt attempt = at(static_cast<int>(commands.size()));
  ReplayResult outcome = result_of(attempt);
  // A true recording ends with its day, so one that runs on must not pass for it.
  if (const auto surplus = commands.size() - attempt.commands().size(); surplus > 0)
    outcome.hash = Hasher().add(outcome.hash, surplus).value();
  return outcome;
}

}  // namespace qm::farm
