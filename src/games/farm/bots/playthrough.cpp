#include "games/farm/bots/playthrough.hpp"

#include <algorithm>

namespace qm::farm {
namespace {

// A planner will pay this many times more for what brings more plants, time, reach or damage.
constexpr double favourite_premium = 2.5;
constexpr std::array favourites{&stat::spawn_rate, &stat::stamina, &stat::radius, &stat::damage,
                                &stat::stomp_power};

double reluctance(const Story& story, const Upgrade& upgrade, const Skill& skill) {
  const bool favourite = skill.plans && std::ranges::count(favourites, upgrade.effects.front().stat) > 0;
  return story.cost(upgrade) / (favourite ? favourite_premium : 1);
}

// Null when nothing is affordable.
const Upgrade* next_purchase(const Story& story, std::span<const Upgrade> shelf, const Skill& skill) {
  const Upgrade* best = nullptr;
  for (const Upgrade& upgrade : shelf) {
    if (story.why_not_buy(upgrade)) continue;
    if (!best || reluctance(story, upgrade, skill) < reluctance(story, *best, skill)) best = &upgrade;
  }
  return best;
}

int shop(Story& story, std::span<const Upgrade> shelf, const Skill& skill, StoryLog* log) {
  int bought = 0;
  for (; const Upgrade* upgrade = next_purchase(story, shelf, skill); ++bought)
    if (story.buy(*upgrade) && log) log->buy(*upgrade);
  return bought;
}

}  // namespace

void play_day(Story& story, const Skill& skill, StoryLog* log) {
  if (!story.day() && !story.begin_day()) return;
  Bot bot(skill, story.day()->state().setup.seed);
  while (!story.day()->over()) story.step(bot.next(*story.day()));
  const std::vector<Command> played(story.day_commands().begin(), story.day_commands().end());
  if (story.end_day() && log) log->day(played);
}

int visit_shed(Story& story, const Skill& skill, StoryLog* log) {
  while (story.read_letter()) continue;
  if (story.continue_after_ending() && log) log->continue_after_ending();
  if (story.visit_seed_bank() && log) log->visit_seed_bank();
  for (const PlantType& type : plant_types) {
    while (story.claim_goal(type.kind))
      if (log) log->claim_goal(type.kind);
  }
  shop(story, seed_bank(), skill, log);
  return shop(story, shed_tree(), skill, log);
}

Story story_after(int days, const Skill& skill, std::uint64_t seed) {
  Story story(seed);
  for (int day = 0; day < days; ++day) {
    visit_shed(story, skill);
    play_day(story, skill);
  }
  return story;
}

Pace play_story(Story& story, const Skill& skill, PlayOptions options) {
  Pace pace;
  int dry_days = 0;
  visit_shed(story, skill, options.log);
  while (!pace.finished && pace.days < options.max_days) {
    if (!story.can_replant()) ++pace.days_to_replanting;
    play_day(story, skill, options.log);
    ++pace.days;
    pace.minutes += story.last_day()->state().tick / (60.0 * ticks_per_second);
    pace.finished = story.state().place.field >= options.until_field;
    dry_days = visit_shed(story, skill, options.log) > 0 ? 0 : dry_days + 1;
    pace.longest_days_without_purchase = std::max(pace.longest_days_without_purchase, dry_days);
    if (pace.days == 1) pace.first_day_paid = dry_days == 0;
    if (options.after_day) options.after_day(story);
  }
  return pace;
}

}  // namespace qm::farm
