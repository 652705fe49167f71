// The story's days and letters. The shed is in shed.cpp, and saving in story_json.cpp.
#include "games/farm/rules/story.hpp"

#include <algorithm>
#include <cmath>

namespace qm::farm {
namespace {

using Kind = StoryEvent::Kind;

// Plants pulled past the goal count for the next field, up to this share of its goal.
constexpr double largest_head_start = 0.25;

void record(Lifetime& lifetime, const DaySummary& day) {
  for (const PlantType& type : plant_types) add_capped(lifetime.pulled[type.kind], day.pulled[type.kind]);
  add_capped(lifetime.coins_earned, day.coins);
  add_capped(lifetime.coins_lost, day.coins_lost());
  add_capped(lifetime.seeds_earned, day.seeds);
  lifetime.ticks += day.ticks;
  lifetime.stomps += day.stomps;
  lifetime.criticals += day.criticals;
  if (day.boss != DaySummary::BossResult::none) ++lifetime.infestations;
  if (day.boss == DaySummary::BossResult::defeated) ++lifetime.bosses_defeated;
  lifetime.best_day_coins = std::max(lifetime.best_day_coins, day.coins);
  lifetime.best_stomp = std::max<double>(lifetime.best_stomp, day.best_stomp);
}

void clear_field(StoryState& story, double surplus, std::vector<StoryEvent>& events) {
  count_up(story.place.field);
  story.progress = std::min(surplus, std::floor(field_goal(story.place) * largest_head_start));
  Lifetime& lifetime = story.lifetime;
  ++lifetime.fields_cleared;
  if (story.place.field == first_replant_field && lifetime.furthest_field < first_replant_field)
    story.seed_bank_unseen = true;
  lifetime.furthest_field = std::max<double>(lifetime.furthest_field, story.place.field);
  events.push_back({.kind = Kind::field_cleared, .amount = story.progress});
}

void face_king(StoryState& story, const DayState& day, std::vector<StoryEvent>& events) {
  if (day.summary.boss != DaySummary::BossResult::defeated) return;
  clear_field(story, day.summary.pulled.total(), events);
  if (story.lifetime.kings_defeated++ > 0) return;
  story.ending_pending = true;
  events.push_back({.kind = Kind::story_finished});
}

void advance_field(StoryState& story, const DayState& day, std::vector<StoryEvent>& events) {
  if (story.king_awaits()) return face_king(story, day, events);
  story.progress = std::min(day.progress(), day.setup.goal);
  if (story.king_awaits()) {
    events.push_back({.kind = Kind::king_summoned});
  } else if (story.progress >= day.setup.goal) {
    clear_field(story, day.progress() - day.setup.goal, events);
  }
}

}  // namespace

std::string_view describe(Refusal refusal) {
  switch (refusal) {
    case Refusal::needs_parent: return "the upgrade before it has no level yet";
    case Refusal::needs_fields: return "more fields must be cleared first";
    case Refusal::at_top_level: return "the upgrade is at its top level";
    case Refusal::too_dear: return "the player cannot afford it";
    case Refusal::goal_not_met: return "the goal is not met";
    case Refusal::replant_locked: return "replanting is still locked";
    case Refusal::day_in_progress: return "a day is in progress";
    case Refusal::no_day: return "no day is in progress";
    case Refusal::nothing_pending: return "nothing is waiting";
  }
  return "it is not allowed";
}

Story::Story(std::uint64_t seed) {
  state_.seed = seed;
  conclude({});
}

std::vector<StoryEvent> Story::conclude(std::vector<StoryEvent> events) {
  for (std::size_t i = 0; i < letters().size(); ++i) {
    if (state_.mail[i] != Mail::unsent || !letters()[i].is_due(state_)) continue;
    state_.mail[i] = Mail::pending;
    events.push_back({.kind = Kind::letter_arrived, .id = letters()[i].id});
  }
  return events;
}

Outcome Story::begin_day() {
  if (day_) return std::unexpected(Refusal::day_in_progress);
  day_.emplace(plan_day(state_));
  return conclude({{.kind = Kind::day_began, .amount = static_cast<double>(day_number())}});
}

std::span<const DayEvent> Story::step(Command command) {
  if (!day_ || day_->over()) return {};
  // Through Command::at, so that even a hand-made command is one that a save can hold.
  commands_.push_back(Command::at(command.cursor(), command.stomp));
  return day_->step(commands_.back());
}

Outcome Story::end_day() {
  if (!day_) return std::unexpected(Refusal::no_day);
  day_->stop();
  last_day_ = std::exchange(day_, std::nullopt);
  commands_.clear();

  const DayState& day = last_day_->state();
  count_up(state_.days);
  count_up(state_.harvest_days);
  add_capped(state_.coins, day.summary.coins);
  add_capped(state_.seeds, day.summary.seeds);
  record(state_.lifetime, day.summary);
  std::vector<StoryEvent> events{{.kind = Kind::day_ended, .amount = day.summary.coins}};
  advance_field(state_, day, events);
  return conclude(std::move(events));
}

Outcome Story::continue_after_ending() {
  if (!state_.ending_pending) return std::unexpected(Refusal::nothing_pending);
  state_.ending_pending = false;
  return {};
}

const Letter* Story::pending_letter() const {
  const auto waiting = std::ranges::find(state_.mail, Mail::pending);
  return waiting == state_.mail.end() ? nullptr : &letters()[waiting - state_.mail.begin()];
}

Outcome Story::read_letter() {
  const auto waiting = std::ranges::find(state_.mail, Mail::pending);
  if (waiting == state_.mail.end()) return std::unexpected(Refusal::nothing_pending);
  *waiting = Mail::read;
  return {};
}

}  // namespace qm::farm
