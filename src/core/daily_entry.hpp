#pragma once

#include <compare>

#include "core/date.hpp"
#include "core/replay.hpp"

// What it takes for a replay to enter a daily board. Each game says so in its rules/daily_entry.hpp.
namespace qm {

// A result as a board compares it: the higher tier is better, whatever the scores.
struct Mark {
  int tier = 0;
  double score = 0;

  auto operator<=>(const Mark&) const = default;
};

struct Objection {
  enum class Kind { damaged, other_game, other_rules, other_day, other_setup, altered, unplayed, unfinished };

  Kind kind = Kind::damaged;
  // One line of English.
  std::string cause;
};

struct DailyEntry {
  Mark mark;
  // Written afresh from the re-run, so that nothing else that the file held is passed on.
  Replay replay;
};

using Judgement = std::expected<DailyEntry, Objection>;

inline std::unexpected<Objection> objection(Objection::Kind kind, std::string cause) {
  return std::unexpected(Objection{kind, std::move(cause)});
}

}  // namespace qm
