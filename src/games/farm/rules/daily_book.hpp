#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/json.hpp"
#include "games/farm/rules/daily_replay.hpp"

namespace qm::farm {

// How one date went.
struct DailyRecord {
  Date date;
  double best = 0;
  int attempts = 0;
  // Days in a row up to this one, as of its last attempt. Playing an earlier date leaves it alone.
  int streak = 0;
  // The best attempt, while there is room for it.
  std::optional<Recording> recording;

  bool operator==(const DailyRecord&) const = default;
};

struct AttemptReport {
  Recording recording;
  // Its number among that date's.
  int number = 0;
  // That date's record before it.
  std::optional<double> best_before;
  // It beat every other attempt, on any date.
  bool best_ever = false;

  bool best_of_day() const { return !best_before || recording.result.score > *best_before; }
};

// Every daily challenge played, and the attempt in progress.
class DailyBook {
 public:
  // Ten years, after which the oldest go, but never the best.
  static constexpr int most_records = 3660;
  // The latest so many dates keep their best attempt, and so does the best of all.
  static constexpr int recordings_kept = 7;

  // Absent keys get defaults and unknown ones are ignored; a wrong value is refused by name.
  static Result<DailyBook> from_json(const Json& json);
  Json to_json() const;

  // An attempt in progress is finished first.
  void begin(Date today);
  std::span<const DayEvent> step(Command command);
  // Ends the attempt, and counts it for the date that it began on. Nothing if not a tick of it was played.
  std::optional<AttemptReport> finish();
  // Null between attempts.
  const Attempt* attempt() const { return attempt_ ? &*attempt_ : nullptr; }

  // Oldest first.
  std::span<const DailyRecord> records() const { return records_; }
  // Null if there is none. Of equal scores, the earliest is the best.
  const DailyRecord* record(Date date) const;
  const DailyRecord* best_ever() const;
  // It stands until a whole day has been missed.
  int streak(Date today) const;
  int longest_streak() const;

  // Whether the day's best attempt runs beside the next.
  bool shows_ghost = true;

 private:
  DailyRecord& open_record(Date date);
  void make_room(Date spared);

  std::vector<DailyRecord> records_;
  std::optional<Attempt> attempt_;
};

}  // namespace qm::farm
