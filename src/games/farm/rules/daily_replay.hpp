#pragma once

#include <string_view>
#include <vector>

#include "core/replay.hpp"
#include "games/farm/rules/daily.hpp"

namespace qm::farm {

inline constexpr std::string_view daily_mode = "daily";

// The date that a daily seed names.
Result<Date> daily_date(std::string_view seed);

// A finished attempt, as all that is needed to play it again.
struct Recording {
  Date date;
  int rules_version = farm::rules_version;
  std::vector<Command> commands;
  ReplayResult result;

  static Recording of(const Attempt& finished);
  // Checks the form, and not the result.
  static Result<Recording> from_replay(const Replay& replay);
  Replay to_replay() const;

  // The attempt as it stood after so many ticks; ended, if those are all that it had.
  Attempt at(int tick) const;
  // Plays one more of its ticks on an attempt that came from `at`.
  std::span<const DayEvent> advance(Attempt& attempt) const;
  // What the commands come to under today's rules.
  ReplayResult rerun() const;
  // It was made under these rules, and its result is what they give.
  bool is_true() const { return rules_version == farm::rules_version && rerun() == result; }

  bool operator==(const Recording&) const = default;
};

}  // namespace qm::farm
