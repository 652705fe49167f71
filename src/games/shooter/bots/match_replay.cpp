#include "games/shooter/bots/match_replay.hpp"

#include "core/bytes.hpp"
#include "core/json_reader.hpp"
#include "games/shooter/maps/maps.hpp"

namespace qm::shooter {
namespace {

constexpr std::string_view game_id = "shooter";
constexpr int longest_seconds = 30 * 60;
constexpr std::size_t max_id_bytes = 32;

ReplayResult result_of(const Match& match) {
  int most_kills = 0;
  for (const Player& player : match.state().players) most_kills = std::max(most_kills, player.score.kills);
  return {static_cast<double>(most_kills), match.hash()};
}

Result<std::string> journal_in(const Json& commands) {
  const auto text = commands.items().size() == 1 ? commands.items().front().text() : std::nullopt;
  if (auto journal = text ? bytes::from_base64(*text) : std::nullopt) return std::move(*journal);
  return failure("commands must be a list of one text in base64");
}

Result<ReplayResult> run(const Replay& replay) {
  MatchSetup setup{.seed = seed_from_text(replay.seed)};
  std::string mode;
  std::string map;
  const JsonReader reader(replay.setup);
  reader.read("mode", mode, max_id_bytes);
  reader.read("map", map, max_id_bytes);
  reader.read("seconds", setup.seconds, 0, longest_seconds);
  reader.read("endless", setup.endless);
  // Replays from before there were killstreaks do not mention them.
  bool streaks = false;
  reader.read("streaks", streaks);
  setup.permits.allow(PowerUp::streaks, streaks);
  std::string difficulty(difficulty_ids[static_cast<std::size_t>(setup.difficulty)]);
  reader.read("difficulty", difficulty, max_id_bytes);
  const auto level = std::ranges::find(difficulty_ids, difficulty);
  if (level == difficulty_ids.end()) reader.reject("difficulty", "is not a difficulty");
  if (!find_mode(mode)) reader.reject("mode", "is not a mode");
  if (!find_map(map)) reader.reject("map", "is not a map");
  if (find_mode(mode) && find_map(map) && !suits(*find_map(map), *find_mode(mode)))
    reader.reject("map", "does not suit the mode");
  if (const Result<> read = reader.result(); !read) return failure("setup: " + read.error());
  const auto journal = journal_in(replay.commands);
  if (!journal) return failure(journal.error());

  const World world(find_map(map)->lay_out());
  setup.world = &world;
  setup.mode = find_mode(mode);
  setup.difficulty = static_cast<Difficulty>(level - difficulty_ids.begin());
  Match match(setup);
  if (const Result<> played = play_journal(*journal, match, longest_seconds * ticks_per_second); !played)
    return failure(played.error());
  return result_of(match);
}

}  // namespace

const ReplayRules replay_rules{.game = game_id, .version = rules_version, .run = run};

Replay replay_of(const Match& match, const Journal& journal, std::string_view seed) {
  const MatchSetup& setup = match.setup();
  Replay replay{
      .game = std::string(game_id),
      .rules_version = rules_version,
      .seed = std::string(seed),
      .setup = Json::object({{"mode", setup.mode->id},
                             {"map", setup.world->map().id},
                             {"seconds", setup.seconds},
                             {"endless", setup.endless},
                             {"streaks", setup.permits.allows(PowerUp::streaks)},
                             {"difficulty", difficulty_ids[static_cast<std::size_t>(setup.difficulty)]}}),
      .recorded = result_of(match)};
  replay.commands.push(bytes::to_base64(journal.bytes()));
  return replay;
}

}  // namespace qm::shooter
