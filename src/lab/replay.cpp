#include "core/utf8.hpp"
#include "lab/commands.hpp"
#include "lab/portable/checks.hpp"
#include "lab/portable/files.hpp"
#include "lab/portable/games.hpp"
#include "lab/shared_options.hpp"

namespace qm::lab {
namespace {

Status record(const Arguments& arguments) {
  const std::string seed = arguments.text("--seed");
  if (utf8::encode(utf8::decode(seed)) != seed) return failure("--seed must be UTF-8 text");
  const Replay replay = find_game(arguments.text("GAME"))->record(seed, arguments.whole("--rounds"));
  if (const Result<> written = write_file(arguments.text("--out"), replay.dump()); !written)
    return failure(written.error());
  print(result_line(replay, replay.recorded));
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
  return {.name = "replay record",
          .summary = "Let a bot play, and write the replay",
          .options = {game_option(),
                      seed_option(),
                      {.name = "--out", .help = "The file to write", .required = true},
                      {.name = "--rounds",
                       .help = "Stop after this many rounds (the farm's days, the shooter's minutes), if the "
                               "game lasts longer",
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
