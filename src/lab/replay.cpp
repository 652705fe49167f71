#include "core/utf8.hpp"
#include "lab/commands.hpp"
#include "lab/portable/checks.hpp"
#include "lab/portable/files.hpp"
#include "lab/portable/games.hpp"
#include "lab/shared_options.hpp"

namespace qm::lab {
namespace {

Result<Replay> let_bot_play(const Arguments& arguments) {
  const Game& game = *find_game(arguments.text("GAME"));
  const int rounds = arguments.whole("--rounds");
  if (arguments.has("--seed") == arguments.has("--daily")) return failure("give either --seed or --daily");
  if (arguments.has("--daily")) {
    if (game.record_daily == nullptr)
      return failure(std::string(game.id()) + " has no daily game; use --seed");
    const Result<Date> date = Date::parse(arguments.text("--daily"));
    if (!date)
      return failure("--daily must be a date as YYYY-MM-DD, not " + in_quotes(arguments.text("--daily")));
    return game.record_daily(*date, rounds);
  }
  const std::string seed = arguments.text("--seed");
  if (utf8::encode(utf8::decode(seed)) != seed) return failure("--seed must be UTF-8 text");
  return game.record(seed, rounds);
}

Status record(const Arguments& arguments) {
  const Result<Replay> replay = let_bot_play(arguments);
  if (!replay) return failure(replay.error());
  if (const Result<> written = write_file(arguments.text("--out"), replay->dump()); !written)
    return failure(written.error());
  print(result_line(*replay, replay->recorded));
  return Verdict::passed;
}

Status verify(const Arguments& arguments) {
  const std::string path = arguments.text("FILE");
  return arguments.has("--wasm") ? run_as_wasm({"verify", path}) : verify_replay(path);
}

Status golden(const Arguments& arguments) {
  return arguments.has("--wasm") ? run_as_wasm({"golden"}) : print_golden_hashes();
}

}  // namespace

Command replay_record_command() {
  Option seed = seed_option();
  seed.required = false;
  return {.name = "replay record",
          .summary = "Let a bot play, and write the replay",
          .options = {game_option(),
                      seed,
                      {.name = "--daily",
                       .help = "Instead of a seed, the daily game of this date, as YYYY-MM-DD"},
                      {.name = "--out", .help = "The file to write", .required = true},
                      {.name = "--rounds",
                       .help = "Stop after this many rounds (the farm's days, ÓRBITA's stops, the shooter's "
                               "minutes), if the game lasts longer",
                       .kind = Option::Kind::whole,
                       .fallback = "200",
                       .low = 1}},
          .run = record};
}

Command replay_verify_command() {
  return {.name = "replay verify",
          .summary = "Re-run a replay; exit 1 unless it ends as recorded",
          .options = {{.name = "FILE", .help = "The replay", .required = true}, wasm_option()},
          .run = verify};
}

Command golden_command() {
  return {.name = "golden",
          .summary = "Print the hashes that must agree on every target",
          .options = {wasm_option()},
          .run = golden};
}

}  // namespace qm::lab
