#include <chrono>

#include "core/hash.hpp"
#include "lab/portable/checks.hpp"
#include "lab/portable/files.hpp"
#include "lab/portable/games.hpp"
#include "lab/portable/tables.hpp"

namespace qm::lab {

Json result_line(const Replay& replay, ReplayResult result) {
  return Json::object({{"game", replay.game}, {"score", result.score}, {"hash", to_hex(result.hash)}});
}

Status time_replay(const std::string& path, std::string_view name) {
  const Result<std::string> bytes = read_file(path, Replay::max_bytes);
  const auto start = std::chrono::steady_clock::now();
  const Result<Replay> replay = bytes.and_then(Replay::parse);
  const Game* const game = replay ? find_game(replay->game) : nullptr;
  if (!game || game->rules->rerun(*replay) != replay->recorded) return failure("the replay does not verify");
  const std::chrono::duration<double, std::milli> taken = std::chrono::steady_clock::now() - start;
  print(Json::object({{"name", name}, {"value", rounded(taken.count())}, {"unit", "ms"}}));
  return Verdict::passed;
}

Status verify_replay(const std::string& path) {
  const Result<Replay> replay = read_file(path, Replay::max_bytes).and_then(Replay::parse);
  if (!replay) return failure(replay.error());
  const Game* const game = find_game(replay->game);
  if (!game) return failure("the replay is of an unknown game, " + in_quotes(replay->game));

  const Result<ReplayResult> result = game->rules->rerun(*replay);
  if (!result && game->rules->can_run(*replay)) return failure(result.error());
  Json line = result_line(*replay, result.value_or(replay->recorded));
  if (!result) line.set("rerun", false);
  print(line);
  if (result == replay->recorded) return Verdict::passed;
  complain(result ? "the result is not the recorded one, " + result_line(*replay, replay->recorded).dump()
                  : result.error());
  return Verdict::failed;
}

}  // namespace qm::lab
