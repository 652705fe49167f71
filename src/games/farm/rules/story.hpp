#pragma once

#include <cstdint>
#include <expected>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "core/json.hpp"
#include "core/result.hpp"
#include "games/farm/rules/day.hpp"
#include "games/farm/rules/goals.hpp"
#include "games/farm/rules/story_state.hpp"

namespace qm::farm {

enum class Refusal {
  needs_parent,
  needs_fields,
  at_top_level,
  too_dear,
  goal_not_met,
  replant_locked,
  day_in_progress,
  no_day,
  nothing_pending,
};
// In English, for logs and the command line.
std::string_view describe(Refusal refusal);

struct StoryEvent {
  // With what `amount` holds.
  enum class Kind {
    day_began,      // its number
    day_ended,      // coins kept
    bought,         // the new level
    tier_reached,   // the new level; follows `bought`
    goal_claimed,   // the reward
    field_cleared,  // plants carried over to the next field
    king_summoned,
    story_finished,
    replanted,  // seeds gained
    letter_arrived,
  };

  Kind kind;
  double amount = 0;
  // Of the upgrade, plant or letter concerned.
  std::string_view id;
};

// A refused command changes nothing.
using Outcome = std::expected<std::vector<StoryEvent>, Refusal>;

struct StatChange {
  const Stat* stat;
  double before = 0;
  double after = 0;
};

struct ReplantPreview {
  double coins_lost = 0;
  int levels_lost = 0;
  int fields_lost = 0;
  double seeds_kept = 0;
  int bank_levels_kept = 0;

  double seeds_gained = 0;
  double starting_coins = 0;
  // The next harvest's first field against this harvest's.
  double health_factor = 1;
  double coin_factor = 1;
};

// The whole story mode. It changes only through its commands, and copies are independent.
class Story {
 public:
  explicit Story(std::uint64_t seed);

  // Absent keys get defaults and unknown ones are ignored; a wrong value is refused by name.
  static Result<Story> from_json(const Json& json);
  Json to_json() const;
  std::uint64_t hash() const;

  const StoryState& state() const { return state_; }
  Stats stats() const { return compute_stats(state_.levels, state_.place); }
  Field field() const { return field_at(state_.seed, state_.place.field); }
  // The number, from 1, of the day in progress or the next one.
  int day_number() const { return state_.days + 1; }

  // A day runs from begin_day to end_day, and only letters can be read meanwhile. Ending it before it is
  // over keeps what was earned. The day in progress is saved with the story.
  Outcome begin_day();
  std::span<const DayEvent> step(Command command);
  Outcome end_day();
  // Null between days.
  const Day* day() const { return day_ ? &*day_ : nullptr; }
  std::span<const Command> day_commands() const { return commands_; }
  // The day that end_day last closed, for the summary screen. It is not saved.
  const Day* last_day() const { return last_day_ ? &*last_day_ : nullptr; }

  Outcome buy(const Upgrade& upgrade);
  int level(const Upgrade& upgrade) const { return state_.levels[upgrade]; }
  Tier tier(const Upgrade& upgrade) const { return upgrade.tier(level(upgrade)); }
  double cost(const Upgrade& upgrade) const;
  // Nothing when it can be bought now.
  std::optional<Refusal> why_not_buy(const Upgrade& upgrade) const;
  // The stats that the upgrade touches, now and with one more level; at its top they are equal.
  std::vector<StatChange> preview(const Upgrade& upgrade) const;

  Outcome claim_goal(PlantKind plant);
  HarvestGoal goal(PlantKind plant) const;
  int goals_ready() const;

  Outcome replant();
  bool can_replant() const { return state_.place.field >= first_replant_field; }
  // Nothing while replanting is locked.
  std::optional<ReplantPreview> preview_replant() const;
  Outcome visit_seed_bank();
  // The ending's other choice.
  Outcome continue_after_ending();

  // Null when none waits.
  const Letter* pending_letter() const;
  // Marks the pending letter as read.
  Outcome read_letter();

 private:
  // Adds the letters that the command made due.
  std::vector<StoryEvent> conclude(std::vector<StoryEvent> events);

  StoryState state_;
  std::optional<Day> day_;
  std::vector<Command> commands_;
  std::optional<Day> last_day_;
};

// The coming day, which follows from the world's seed, the day's number and the equipment.
DaySetup plan_day(const StoryState& story);

}  // namespace qm::farm
