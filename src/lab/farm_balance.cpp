#include <cmath>

#include "games/farm/bots/playthrough.hpp"
#include "lab/commands.hpp"
#include "lab/shared_options.hpp"

namespace qm::lab {
namespace {

using namespace farm;

double to_hundredths(double value) { return std::round(value * 100) / 100; }

void print_day(const Story& story) {
  const DayState& day = story.last_day()->state();
  Json levels = Json::object();
  for (const Upgrade& upgrade : all_upgrades())
    if (story.level(upgrade) > 0) levels.set(upgrade.id, story.level(upgrade));
  print(Json::object({{"day", story.state().days},
                      {"harvest", story.state().place.harvest + 1},
                      {"field", story.state().place.field + 1},
                      {"seconds", to_hundredths(static_cast<double>(day.tick) / ticks_per_second)},
                      {"pulled", day.summary.pulled.total()},
                      {"coins", std::floor(day.summary.coins)},
                      {"coins_lost", std::floor(day.summary.coins_lost())},
                      {"infested", day.summary.boss != DaySummary::BossResult::none},
                      {"seeds", day.summary.seeds},
                      {"levels", levels}}));
}

Status run(const Arguments& arguments) {
  const Skill& player = *std::ranges::find(skill::all, arguments.text("--skill"), &Skill::id);
  Story story(seed_from_text(arguments.text("--seed")));
  const auto after_day = arguments.has("--trace") ? print_day : nullptr;
  const Pace pace = play_story(story, player, {.after_day = after_day});
  Json line = Json::object({{"finished", pace.finished},
                            {"days", pace.days},
                            {"minutes", to_hundredths(pace.minutes)},
                            {"longest_days_without_purchase", pace.longest_days_without_purchase},
                            {"first_day_pays", pace.first_day_paid},
                            {"days_to_field_3", pace.days_to_replanting}});
  if (story.replant()) {
    const Pace again =
        play_story(story, player, {.until_field = first_replant_field, .after_day = after_day});
    line.set("second_harvest_days_to_field_3", again.days);
  }
  print(line);
  return Verdict::passed;
}

}  // namespace

Command farm_balance_command() {
  Option skill{.name = "--skill", .help = "The bot", .required = true};
  for (const Skill& each : farm::skill::all) skill.choices.emplace_back(each.id);
  return {
      .name = "farm balance",
      .summary = "Let a bot play the farm's story, and print its pace",
      .options = {skill,
                  seed_option(),
                  {.name = "--trace", .help = "Also print a line for each day", .kind = Option::Kind::flag}},
      .run = run};
}

}  // namespace qm::lab
