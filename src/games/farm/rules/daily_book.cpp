// Attempts, records and streaks. Saving is in daily_book_json.cpp.
#include "games/farm/rules/daily_book.hpp"

#include <algorithm>

namespace qm::farm {

void DailyBook::begin(Date today) {
  finish();
  attempt_.emplace(today);
}

std::span<const DayEvent> DailyBook::step(Command command) {
  return attempt_ ? attempt_->step(command) : std::span<const DayEvent>();
}

std::optional<AttemptReport> DailyBook::finish() {
  std::optional<Attempt> attempt = std::exchange(attempt_, std::nullopt);
  if (!attempt || attempt->commands().empty()) return std::nullopt;
  attempt->stop();
  const Date date = attempt->challenge().date;
  AttemptReport report{.recording = Recording::of(*attempt),
                       .best_ever = best_ever() != nullptr && attempt->score() > best_ever()->best};
  if (const DailyRecord* before = record(date)) report.best_before = before->best;

  DailyRecord& day = open_record(date);
  count_up(day.attempts);
  report.number = day.attempts;
  if (report.best_of_day()) {
    day.best = attempt->score();
    day.recording = report.recording;
  }
  make_room(date);
  return report;
}

DailyRecord& DailyBook::open_record(Date date) {
  const DailyRecord* const eve = record(date.plus_days(-1));
  int streak = eve != nullptr ? eve->streak : 0;
  count_up(streak);
  auto place = std::ranges::lower_bound(records_, date, {}, &DailyRecord::date);
  if (place == records_.end() || place->date != date) place = records_.insert(place, {.date = date});
  // A day that a fast clock reached early joins the streak when its true turn comes.
  place->streak = std::max(place->streak, streak);
  return *place;
}

void DailyBook::make_room(Date spared) {
  const Date crowned = best_ever()->date;
  const auto may_go = [&](const DailyRecord& each) { return each.date != spared && each.date != crowned; };
  if (std::ssize(records_) > most_records) records_.erase(std::ranges::find_if(records_, may_go));
  for (std::size_t i = 0; i + recordings_kept < records_.size(); ++i)
    if (may_go(records_[i])) records_[i].recording.reset();
}

const DailyRecord* DailyBook::record(Date date) const {
  const auto found = std::ranges::lower_bound(records_, date, {}, &DailyRecord::date);
  return found != records_.end() && found->date == date ? &*found : nullptr;
}

const DailyRecord* DailyBook::best_ever() const {
  return records_.empty() ? nullptr : &*std::ranges::max_element(records_, {}, &DailyRecord::best);
}

// The latest record counts even if it lies ahead, so that a clock set back takes nothing away.
int DailyBook::streak(Date today) const {
  int days = !records_.empty() && records_.back().date > today ? records_.back().streak : 0;
  for (const Date date : {today, today.plus_days(-1)})
    if (const DailyRecord* const played = record(date)) days = std::max(days, played->streak);
  return days;
}

int DailyBook::longest_streak() const {
  return records_.empty() ? 0 : std::ranges::max_element(records_, {}, &DailyRecord::streak)->streak;
}

}  // namespace qm::farm
