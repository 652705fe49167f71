#pragma once

#include <array>
#include <span>
#include <string>
#include <vector>

#include "core/date.hpp"
#include "games/farm/rules/day.hpp"
#include "games/farm/rules/fields.hpp"

namespace qm::farm {

// The stage whose equipment it borrows.
inline constexpr int daily_stage = 20;
inline constexpr double daily_seconds = 40;
inline constexpr double weekend_extra_seconds = 10;
inline constexpr int longest_attempt = ticks(daily_seconds + weekend_extra_seconds);

// One date's challenge, which follows from the date alone.
struct Challenge {
  Date date;
  Field field;
  DaySetup setup;
  // The scores that earn bronze, silver and gold.
  std::array<double, 3> medals{};

  // How many of those the score reaches.
  int medals_for(double score) const;
  bool at_weekend() const { return date.weekday() >= 6; }
};

std::string daily_seed(Date date);
Challenge plan_challenge(Date date);

// One try at a challenge. It belongs to that date, however late it ends.
class Attempt {
 public:
  explicit Attempt(Date date) : challenge_(plan_challenge(date)), day_(challenge_.setup) {}

  // Does nothing once it is over. The events last until the next step.
  std::span<const DayEvent> step(Command command);
  // Ends it now, with the coins that it has.
  void stop() { day_.stop(); }

  const Challenge& challenge() const { return challenge_; }
  const Day& day() const { return day_; }
  bool over() const { return day_.over(); }
  std::span<const Command> commands() const { return commands_; }
  double score() const { return day_.state().summary.whole_coins(); }

 private:
  Challenge challenge_;
  Day day_;
  std::vector<Command> commands_;
};

}  // namespace qm::farm
