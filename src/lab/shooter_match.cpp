#include <numeric>

#include "core/hash.hpp"
#include "games/shooter/bots/bout.hpp"
#include "games/shooter/maps/maps.hpp"
#include "games/shooter/rules/paths/ways.hpp"
#include "lab/commands.hpp"
#include "lab/portable/tables.hpp"
#include "lab/shared_options.hpp"
#include "lab/shooter_options.hpp"
#include "server/system.hpp"

namespace qm::lab {
namespace {

using namespace shooter;

// For a match that nothing else would end.
constexpr int usual_seconds = 300;
constexpr int longest_seconds = 2 * 60 * 60;

double cpu_ms() { return 1000 * server::process_cpu_seconds(); }

int total(const ByBand& bands) { return std::accumulate(bands.begin(), bands.end(), 0); }

// Adds the kills by weapon, and by range and then weapon.
void describe_kills(const BoutReport& report, Json& line) {
  const auto by_weapon = [&](const auto& count) {
    Json kills = Json::object();
    for (const Weapon& arm : weapons())
      kills.set(arm.id, count(report.weapon_kills[static_cast<std::size_t>(arm.kind)]));
    kills.set("cup", count(report.cup_kills));
    for (int kind = 0; kind < streak_count; ++kind)
      if (streak_behind(streak_rules()[kind].cause))
        kills.set(streak_rules()[kind].id, count(report.streaks[kind].kills));
    return kills;
  };
  line.set("kills_by_weapon", by_weapon(total));
  Json& by_range = line.set("kills_by_range", Json::object());
  for (std::size_t band = 0; band < range_bands.size(); ++band)
    by_range.set(range_bands[band].id, by_weapon([&](const auto& bands) { return bands[band]; }));
}

Json describe_streaks(const BoutReport& report) {
  Json all = Json::object();
  for (int kind = 0; kind < streak_count; ++kind) {
    const StreakTally& tally = report.streaks[kind];
    all.set(streak_rules()[kind].id,
            Json::object({{"called", tally.called},
                          {"kills", total(tally.kills)},
                          {"downed", tally.downed},
                          {"seconds", rounded(tally.ticks_on_station * tick_seconds)}}));
  }
  return all;
}

Json winner_of(const Match& match) {
  const MatchState& state = match.state();
  switch (match.setup().mode->lineup) {
    case Lineup::all_together:
      return !state.ended ? Json() : Json(state.winner == nobody ? "horde" : "players");
    case Lineup::two_teams:
      return state.winner == nobody
                 ? Json()
                 : Json(team_ids[static_cast<std::size_t>(state.players[state.winner].team)]);
    case Lineup::each_alone: break;
  }
  return state.winner == nobody ? Json() : Json(bot_names[state.winner]);
}

void describe_objective(const MatchState& state, const BoutReport& report, Json& line) {
  if (const Siege* siege = std::get_if<Siege>(&state.objective)) {
    line.set("wave", siege->wave);
    line.set("zombies_lost", state.zombies_lost);
  } else if (!std::holds_alternative<std::monostate>(state.objective)) {
    line.set("scores", Json::object({{"red", state.team_scores.red}, {"blue", state.team_scores.blue}}));
  }
  if (!std::holds_alternative<Round>(state.objective)) return;
  line.set("plants", report.plants);
  line.set("rounds_won",
           Json::object({{"attack", report.rounds_to_attack}, {"defence", report.rounds_to_defence}}));
}

Json describe(const Match& match, const BoutReport& report, double spent_ms) {
  const MatchState& state = match.state();
  const double seconds = static_cast<double>(state.tick) / ticks_per_second;
  int kills = 0;
  for (const Player& player : state.players) kills += player.score.kills;
  Json line = Json::object({{"seconds", rounded(seconds)},
                            {"ended", state.ended},
                            {"winner", winner_of(match)},
                            {"kills", kills},
                            {"objectives", state.objectives},
                            {"stuck_events", report.stuck_events},
                            {"cpu_ms_per_s", rounded(spent_ms / seconds)},
                            {"hash", to_hex(match.hash())},
                            {"map", match.setup().world->map().id},
                            {"suicides", report.suicides},
                            {"dry_seconds", rounded(report.ticks_dry * tick_seconds)},
                            {"ticks_inside_geometry", report.ticks_inside_geometry}});
  describe_objective(state, report, line);
  describe_kills(report, line);
  line.set("streaks", describe_streaks(report));
  return line;
}

Option streak_option() {
  Option option{.name = "--streak", .help = "A killstreak that the first bot begins with"};
  for (const StreakRule& rule : streak_rules()) option.choices.emplace_back(rule.id);
  return option;
}

Status run(const Arguments& arguments) {
  const Mode& mode = *find_mode(arguments.text("--mode"));
  const World world(map_for(mode, arguments.text("--map")).lay_out());
  const double before_survey = cpu_ms();
  const Ways ways(world);
  const double survey_ms = cpu_ms() - before_survey;

  const bool endless = arguments.has("--endless");
  const int seconds = arguments.has("--seconds") ? arguments.whole("--seconds")
                      : endless || mode.practice ? usual_seconds
                                                 : longest_seconds;
  MatchSetup setup{.world = &world,
                   .ways = &ways,
                   .mode = &mode,
                   .seconds = endless ? seconds : 0,
                   .seed = seed_from_text(arguments.text("--seed")),
                   .endless = endless,
                   .difficulty = shooter_difficulty(arguments),
                   .first_wave = arguments.whole("--wave")};
  setup.permits.allow(PowerUp::streaks, !arguments.has("--no-streaks"));
  if (arguments.has("--streak")) {
    const auto rules = streak_rules();
    const auto given = std::ranges::find(rules, arguments.text("--streak"), &StreakRule::id);
    setup.head_starts.front().keep(static_cast<Streak>(given - rules.begin()));
  }
  Match match(setup);
  const std::vector bots(arguments.whole("--bots"), shooter_difficulty(arguments));
  const double before_play = cpu_ms();
  const BoutReport report = play_bout(match, bots, seconds * ticks_per_second);
  Json line = describe(match, report, cpu_ms() - before_play);
  line.set("survey_ms", rounded(survey_ms));
  print(line);
  return Verdict::passed;
}

}  // namespace

Command shooter_match_command() {
  return {
      .name = "shooter match",
      .summary = "Let bots play a match, and print how it went",
      .options = {shooter_mode_option(),
                  shooter_map_option(),
                  {.name = "--bots",
                   .help = "How many play",
                   .kind = Option::Kind::whole,
                   .fallback = "10",
                   .low = 1,
                   .high = max_players},
                  shooter_difficulty_option(),
                  {.name = "--seconds",
                   .help = "Stop after so long, if the match lasts",
                   .kind = Option::Kind::whole,
                   .low = 1,
                   .high = max_match_seconds},
                  optional_seed_option(),
                  shooter_wave_option(),
                  {.name = "--endless",
                   .help = "Play for all of --seconds, past the mode's limits on kills and time",
                   .kind = Option::Kind::flag},
                  {.name = "--no-streaks", .help = "Play without killstreaks", .kind = Option::Kind::flag},
                  streak_option()},
      .run = run};
}

}  // namespace qm::lab
