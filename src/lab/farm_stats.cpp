#include "games/farm/rules/units.hpp"
#include "games/farm/rules/upgrades.hpp"
#include "lab/commands.hpp"
#include "lab/shared_options.hpp"

namespace qm::lab {
namespace {

using namespace farm;

Result<Levels> parse_levels(std::span<const std::string> settings) {
  Levels levels;
  Levels mentions;
  for (const std::string_view setting : settings) {
    const std::size_t equals = setting.find('=');
    if (equals == std::string_view::npos) return failure("expected UPGRADE=LEVEL, not " + in_quotes(setting));
    const std::string_view id = setting.substr(0, equals);
    const Upgrade* const upgrade = find_upgrade(id);
    if (!upgrade) return failure("there is no upgrade " + in_quotes(id) + "; `catalog farm` lists them");
    if (++mentions[*upgrade] > 1) return failure(std::string(id) + " is given twice");
    const Result<int> level = parse_whole(setting.substr(equals + 1), 0, largest_count);
    if (!level) return failure("the level of " + std::string(id) + " " + level.error());
    levels[*upgrade] = *level;
  }
  return levels;
}

Status run(const Arguments& arguments) {
  const Result<Levels> levels = parse_levels(arguments.list("LEVELS"));
  if (!levels) return failure(levels.error());
  const Place place{.field = arguments.whole("--field") - 1, .harvest = arguments.whole("--harvest") - 1};
  const Stats stats = compute_stats(*levels, place);
  Json line = Json::object({{"stomp_damage", stats.stomp_damage()},
                            {"stomp_radius", stats.stomp_radius()},
                            {"field_goal", field_goal(place)},
                            {"health_multiplier", health_multiplier(place, arguments.real("--progress"))},
                            {"replant_seeds", replant_seeds(place)}});
  for (const Upgrade& upgrade : all_upgrades())
    for (const Effect& effect : upgrade.effects) line.set(effect.stat->id, stats.*effect.stat->member);
  print(line);
  return Verdict::passed;
}

}  // namespace

Command farm_stats_command() {
  return {.name = "farm stats",
          .summary = "Print what the farm's formulas give for any levels",
          .options = {whole_option("--field", "The field, from 1", "1", largest_count),
                      whole_option("--harvest", "The harvest, from 1", "1", largest_count),
                      {.name = "--progress",
                       .help = "The share of the field's goal that is met, from 0 to 1",
                       .kind = Option::Kind::real,
                       .fallback = "0",
                       .high = 1},
                      {.name = "LEVELS",
                       .help = "UPGRADE=LEVEL, for any of the shed's and the seed bank's ids",
                       .kind = Option::Kind::list}},
          .run = run};
}

}  // namespace qm::lab
