#include "fair/rules/tickets.hpp"

#include <algorithm>

#include "core/streak.hpp"

namespace qm::fair {

void Attendance::add(std::vector<Date> days) {
  ++games_;
  std::ranges::stable_sort(days);
  days_.insert(days_.end(), days.begin(), std::ranges::unique(days).begin());
  std::ranges::stable_sort(days_);
}

bool Attendance::has(Date day) const { return std::ranges::binary_search(days_, day); }

int Attendance::streak(Date today) const {
  return days_in_a_row(today, std::ssize(days_), [this](Date day) { return has(day); });
}

int Attendance::longest_streak() const {
  int longest = 0;
  int run = 0;
  for (std::size_t i = 0; i < days_.size(); ++i) {
    const int gap = i > 0 ? days_[i].days() - days_[i - 1].days() : 1;
    run = gap > 1 ? 1 : run + gap;
    longest = std::max(longest, run);
  }
  return longest;
}

int Attendance::most_in_a_day() const {
  int most = 0;
  for (const Date day : days_) most = std::max<int>(most, std::ranges::equal_range(days_, day).size());
  return most;
}

std::vector<Achievement> achievements_of(const Attendance& attendance, int games_tried, int games) {
  const double streak = attendance.longest_streak();
  return {
      {"tour", 2, 1.0 * games, 1.0 * games_tried},
      {"full_day", 3, 1.0 * attendance.games(), 1.0 * attendance.most_in_a_day()},
      {"week", 3, 7, streak},
      {"month", 5, 30, streak},
  };
}

int tickets_from(std::span<const Achievement> achievements) {
  int tickets = 0;
  for (const Achievement& each : achievements) tickets += each.earned() ? each.tickets : 0;
  return tickets;
}

}  // namespace qm::fair
