#include <cmath>

#include "games/farm/bots/challenges.hpp"
#include "lab/commands.hpp"
#include "lab/portable/tables.hpp"

namespace qm::lab {
namespace {

using namespace farm;

constexpr int most_stages_at_once = 100'000;

Json goal_json(const Mission& mission) {
  Json json = Json::object({{"kind", mission.id()}, {"target", mission.target}});
  if (mission.kind == Mission::Kind::one_kind || mission.kind == Mission::Kind::boss)
    json.set("plant", type_of(mission.plant).id);
  return json;
}

Json stage_json(int number, int nth_try) {
  Json stars = Json::object();
  Json seconds = Json::object();
  for (const Skill& player : skill::all) {
    const StageRun run = play_stage(number, player, nth_try);
    const double taken = std::round(run.day().state().tick * 100.0 / ticks_per_second) / 100;
    stars.set(player.id, run.stars());
    seconds.set(player.id, run.won() ? Json(taken) : Json());
  }
  const Stage stage = plan_stage(number);
  return Json::object({{"stage", number},
                       {"goal", goal_json(stage.mission)},
                       {"boss", stage.setup.infestation.has_value()},
                       {"stars", stars},
                       {"seconds", seconds},
                       {"biome", biomes[stage.field.biome].id},
                       {"twists", list_of(stage.twists, [](const Twist* twist) { return Json(twist->id); })},
                       {"grid", stage.setup.grid},
                       {"stamina", stage.setup.stats.stamina},
                       {"damage", stage.setup.stats.damage},
                       {"health_multiplier", stage.setup.toughness}});
}

Status run(const Arguments& arguments) {
  const int from = arguments.whole("--from");
  const int to = arguments.whole("--to");
  if (to < from) return failure("--to must not be less than --from");
  if (to - from >= most_stages_at_once) return failure("at most 100,000 stages can be played at once");
  for (int number = from; number <= to; ++number) print(stage_json(number, arguments.whole("--try") - 1));
  return Verdict::passed;
}

Option stage_option(std::string name, std::string help) {
  return {.name = std::move(name),
          .help = std::move(help),
          .kind = Option::Kind::whole,
          .required = true,
          .low = 1,
          .high = largest_count};
}

}  // namespace

Command farm_arcade_command() {
  return {.name = "farm arcade",
          .summary = "Let each bot play Arcade stages, and print its stars",
          .options = {stage_option("--from", "The first stage"),
                      stage_option("--to", "The last stage"),
                      {.name = "--try",
                       .help = "Which of the bots' tries; the board is the same, and their aim differs",
                       .kind = Option::Kind::whole,
                       .fallback = "1",
                       .low = 1}},
          .run = run};
}

}  // namespace qm::lab
