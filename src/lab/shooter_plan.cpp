#include <fstream>

#include "games/shooter/bots/bout.hpp"
#include "games/shooter/bots/walking_times.hpp"
#include "games/shooter/maps/maps.hpp"
#include "lab/commands.hpp"
#include "lab/map_plan.hpp"
#include "lab/shooter_options.hpp"
#include "platform/desktop/offscreen.hpp"

namespace qm::lab {
namespace {

using namespace shooter;

Json walking_times(const Ways& ways, std::span<const Spawn> from) {
  Json times = Json::object();
  for (char letter = 'a'; const Vec3 site : ways.world().map().sites) {
    const std::optional<float> seconds = seconds_to_walk(ways, from, site);
    times.set(std::string(1, letter++), seconds ? Json(std::round(*seconds * 10.0) / 10) : Json());
  }
  return times;
}

const Mode& mode_for(const MapEntry& map, const Arguments& arguments) {
  const Mode& wanted = *find_mode(arguments.text("--mode"));
  return suits(map, wanted)
             ? wanted
             : *std::ranges::find_if(modes(), [&](const Mode& mode) { return suits(map, mode); });
}

Status run(const Arguments& arguments) {
  const MapEntry& entry = *find_map(arguments.text("--map"));
  const World world(entry.lay_out());
  const Ways ways(world);
  const int seconds = arguments.whole("--seconds");
  Match match({.world = &world,
               .ways = &ways,
               .mode = &mode_for(entry, arguments),
               .seconds = seconds,
               .seed = seed_from_text(arguments.text("--seed")),
               .endless = true,
               .difficulty = shooter_difficulty(arguments)});
  const BoutReport report =
      play_bout(match, std::vector(max_players, shooter_difficulty(arguments)), seconds * ticks_per_second);

  const auto window = platform::Offscreen::open({});
  if (!window) return failure(window.error());
  paint_map_plan((*window)->surface(), ways, report.deaths);
  const std::string& file = arguments.text("--out");
  if (!(std::ofstream(file, std::ios::binary) << (*window)->surface_as_png() << std::flush))
    return failure("cannot write " + in_quotes(file));

  const Map& map = world.map();
  Json line = Json::object({{"file", file},
                            {"mode", match.setup().mode->id},
                            {"width", map.bounds.size().x},
                            {"depth", map.bounds.size().z},
                            {"deaths", report.deaths.size()},
                            {"stuck_events", report.stuck_events}});
  if (!map.sites.empty())
    line.set("walking_seconds", Json::object({{"attack", walking_times(ways, map.attack_spawns)},
                                              {"defence", walking_times(ways, map.defence_spawns)}}));
  print(line);
  return Verdict::passed;
}

}  // namespace

Command shooter_plan_command() {
  Option map = shooter_map_option();
  map.help = "The map";
  Option mode = shooter_mode_option("deathmatch");
  mode.help = "What the bots play; one that the map does not suit gives way to the first that it does";
  return {.name = "shooter plan",
          .summary = "Draw a map's plan with a heat map of deaths, and print the walking times to its sites",
          .options = {map,
                      {.name = "--out", .help = "The PNG file to write", .required = true},
                      mode,
                      shooter_difficulty_option(),
                      {.name = "--seconds",
                       .help = "How long ten bots play",
                       .kind = Option::Kind::whole,
                       .fallback = "600",
                       .low = 1,
                       .high = max_match_seconds},
                      optional_seed_option()},
          .run = run};
}

}  // namespace qm::lab
