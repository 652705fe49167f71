#include "core/replay.hpp"

#include <limits>

#include "core/hash.hpp"
#include "core/json_reader.hpp"

namespace qm {
namespace {

constexpr std::string_view format_name = "quermesse.replay";
constexpr std::size_t max_game_bytes = 32;
constexpr int any_version = std::numeric_limits<int>::max();
constexpr double any_score = 1e300;

}  // namespace

Result<Replay> Replay::parse(std::string_view bytes) {
  if (bytes.empty()) return failure("the replay is empty");
  if (bytes.size() > max_bytes) return failure("a replay may be at most 4 MiB");
  const Result<Json> json = Json::parse(bytes);
  if (!json) return failure("not a replay: " + json.error());
  if ((*json)["format"].text() != format_name) return failure("not a Quermesse replay");

  const JsonReader in(*json);
  int version = format_version;
  in.read("version", version, 1, any_version);
  if (version > format_version) return failure("the replay was written by a newer Quermesse");

  Replay replay;
  for (const char* key : {"version", "game", "rules_version", "seed", "score", "hash", "commands"})
    in.require(key);
  in.read("game", replay.game, max_game_bytes);
  in.read("rules_version", replay.rules_version, 0, any_version);
  in.read("seed", replay.seed, max_seed_bytes);
  in.read("score", replay.recorded.score, -any_score, any_score);
  in.read_hex("hash", replay.recorded.hash);
  if (in.has("setup")) replay.setup = (*json)["setup"];
  replay.commands = (*json)["commands"];
  if (!replay.setup.is_object()) in.reject("setup", "must be an object");
  if (!replay.commands.is_array()) in.reject("commands", "must be a list");
  if (const Result<> read = in.result(); !read) return failure("the replay is damaged: " + read.error());
  return replay;
}

std::string Replay::dump() const {
  return Json::object({{"format", format_name},
                       {"version", format_version},
                       {"game", game},
                       {"rules_version", rules_version},
                       {"seed", seed},
                       {"score", recorded.score},
                       {"hash", to_hex(recorded.hash)},
                       {"setup", setup},
                       {"commands", commands}})
             .dump() +
         '\n';
}

Result<ReplayResult> ReplayRules::rerun(const Replay& replay) const {
  if (replay.game != game) return failure("the replay is of another game");
  if (!can_run(replay)) {
    return failure("the replay cannot be re-run: it was recorded under rules version " +
                   std::to_string(replay.rules_version) + ", and these are version " +
                   std::to_string(version));
  }
  return run(replay);
}

}  // namespace qm
