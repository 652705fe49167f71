#include "core/date.hpp"

#include <algorithm>
#include <array>

namespace qm {
namespace {

constexpr std::int64_t seconds_per_day = 86400;
constexpr std::int64_t brasilia_lag = std::int64_t{3} * 3600;
constexpr int last_year = 9999;

bool is_leap(int year) { return year % 4 == 0 && (year % 100 != 0 || year % 400 == 0); }

int days_in_month(int year, int month) {
  constexpr std::array lengths{31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
  return lengths[month - 1] + (month == 2 && is_leap(year) ? 1 : 0);
}

// The day number of the year's first of January.
int new_year(int year) {
  constexpr int days_before_1970 = 719162;
  const int past = year - 1;
  return past * 365 + past / 4 - past / 100 + past / 400 - days_before_1970;
}

std::string padded(int number, std::size_t width) {
  const std::string digits = std::to_string(number);
  return std::string(width - std::min(width, digits.size()), '0') + digits;
}

// −1 unless it is all digits.
int number_in(std::string_view digits) {
  int number = 0;
  for (const char digit : digits) {
    if (digit < '0' || digit > '9') return -1;
    number = number * 10 + (digit - '0');
  }
  return number;
}

std::int64_t seconds_into_brasilia_day(std::int64_t unix_seconds) {
  return (unix_seconds % seconds_per_day + 2 * seconds_per_day - brasilia_lag) % seconds_per_day;
}

}  // namespace

Result<Date> Date::parse(std::string_view text) {
  if (text.size() != 10 || text[4] != '-' || text[7] != '-') return failure("a date is written YYYY-MM-DD");
  const Date date{number_in(text.substr(0, 4)), number_in(text.substr(5, 2)), number_in(text.substr(8, 2))};
  const bool has_month = date.year >= 1 && date.month >= 1 && date.month <= 12;
  if (!has_month || date.day < 1 || date.day > days_in_month(date.year, date.month))
    return failure("the calendar has no such date");
  return date;
}

Date Date::from_days(std::int64_t days) {
  const auto number =
      static_cast<int>(std::clamp<std::int64_t>(days, new_year(1), new_year(last_year + 1) - 1));
  // No year is longer than 366 days, so this guess is never late.
  Date date{.year = 1 + (number - new_year(1)) / 366};
  while (new_year(date.year + 1) <= number) ++date.year;
  date.day += number - new_year(date.year);
  while (date.day > days_in_month(date.year, date.month)) date.day -= days_in_month(date.year, date.month++);
  return date;
}

int Date::days() const {
  int number = new_year(year) + day - 1;
  for (int earlier = 1; earlier < month; ++earlier) number += days_in_month(year, earlier);
  return number;
}

// The calendar's first day was a Monday.
int Date::weekday() const { return (days() - new_year(1)) % 7 + 1; }

std::string Date::text() const { return padded(year, 4) + '-' + padded(month, 2) + '-' + padded(day, 2); }

Date brasilia_date(std::int64_t unix_seconds) {
  const std::int64_t utc_remainder = unix_seconds % seconds_per_day;
  const std::int64_t midnight = utc_remainder - brasilia_lag - seconds_into_brasilia_day(unix_seconds);
  return Date::from_days(unix_seconds / seconds_per_day + midnight / seconds_per_day);
}

int seconds_until_brasilia_midnight(std::int64_t unix_seconds) {
  return static_cast<int>(seconds_per_day - seconds_into_brasilia_day(unix_seconds));
}

}  // namespace qm
