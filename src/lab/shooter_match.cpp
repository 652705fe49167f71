#include <ctime>
#include <numeric>

#include "core/hash.hpp"
#include "games/shooter/bots/bout.hpp"
#include "games/shooter/bots/ways.hpp"
#include "games/shooter/maps/maps.hpp"
#include "lab/commands.hpp"
#include "lab/portable/tables.hpp"
#include "lab/shared_options.hpp"

namespace qm::lab {
namespace {

using namespace shooter;

// For a match that nothing else would end.
constexpr int usual_seconds = 300;

double cpu_ms() { return 1000.0 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

// Adds the kills by weapon, and by range and then weapon.
void describe_kills(const BoutReport& report, Json& line) {
  const auto by_weapon = [&](const auto& count) {
    Json kills = Json::object();
    for (const Weapon& arm : weapons())
      kills.set(arm.id, count(report.weapon_kills[static_cast<std::size_t>(arm.kind)]));
    kills.set("cup", count(report.cup_kills));
    return kills;
  };
  line.set("kills_by_weapon",
           by_weapon([](const auto& bands) { return std::accumulate(bands.begin(), bands.end(), 0); }));
  Json& by_range = line.set("kills_by_range", Json::object());
  for (std::size_t band = 0; band < range_bands.size(); ++band)
    by_range.set(range_bands[band].id, by_weapon([&](const auto& bands) { return bands[band]; }));
}

Json describe(const Match& match, const BoutReport& report, double spent_ms) {
  const MatchState& state = match.state();
  const double seconds = static_cast<double>(state.tick) / ticks_per_second;
  int kills = 0;
  for (const Player& player : state.players) kills += player.score.kills;
  Json line = Json::object({{"seconds", rounded(seconds)},
                            {"ended", state.ended},
                            {"winner", state.winner == nobody ? Json() : Json(bot_names[state.winner])},
                            {"kills", kills},
                            {"objectives", 0},
                            {"stuck_events", report.stuck_events},
                            {"cpu_ms_per_s", rounded(spent_ms / seconds)},
                            {"hash", to_hex(match.hash())},
                            {"suicides", report.suicides},
                            {"ticks_inside_geometry", report.ticks_inside_geometry}});
  describe_kills(report, line);
  return line;
}

Status run(const Arguments& arguments) {
  const World world(find_map(arguments.text("--map"))->lay_out());
  const double before_survey = cpu_ms();
  const Ways ways(world);
  const double survey_ms = cpu_ms() - before_survey;

  const bool endless = arguments.has("--endless");
  const int seconds = arguments.has("--seconds") ? arguments.whole("--seconds") : usual_seconds;
  Match match({.world = &world,
               .mode = find_mode(arguments.text("--mode")),
               .seconds = endless ? seconds : 0,
               .seed = seed_from_text(arguments.text("--seed")),
               .endless = endless});
  const auto difficulty =
      std::ranges::find(difficulty_ids, arguments.text("--difficulty")) - difficulty_ids.begin();
  const std::vector bots(arguments.whole("--bots"), static_cast<Difficulty>(difficulty));
  const double before_play = cpu_ms();
  const BoutReport report = play_bout(match, ways, bots, seconds * ticks_per_second);
  Json line = describe(match, report, cpu_ms() - before_play);
  line.set("survey_ms", rounded(survey_ms));
  print(line);
  return Verdict::passed;
}

}  // namespace

Command shooter_match_command() {
  Option mode{.name = "--mode", .help = "The mode", .required = true};
  for (const Mode& each : modes()) mode.choices.emplace_back(each.id);
  Option map{.name = "--map", .help = "The map", .required = true};
  for (const MapEntry& each : maps()) map.choices.emplace_back(each.id);
  Option seed = seed_option();
  seed.required = false;
  seed.fallback = "1";
  return {.name = "shooter match",
          .summary = "Let bots play a match, and print how it went",
          .options = {mode,
                      map,
                      {.name = "--bots",
                       .help = "How many play",
                       .kind = Option::Kind::whole,
                       .fallback = "10",
                       .low = 1,
                       .high = max_players},
                      {.name = "--difficulty",
                       .help = "Of them all",
                       .fallback = "hog",
                       .choices = {difficulty_ids.begin(), difficulty_ids.end()}},
                      {.name = "--seconds",
                       .help = "Stop after so long, if the match lasts",
                       .kind = Option::Kind::whole,
                       .low = 1,
                       .high = max_match_seconds},
                      seed,
                      {.name = "--endless",
                       .help = "Play for all of --seconds, past the mode's limits on kills and time",
                       .kind = Option::Kind::flag}},
          .run = run};
}

}  // namespace qm::lab
