#pragma once

#include <compare>
#include <cstdint>
#include <string>
#include <string_view>

#include "core/result.hpp"

namespace qm {

// A day of the Gregorian calendar, in the years 1 to 9999.
struct Date {
  int year = 1970;
  int month = 1;
  int day = 1;

  // Exactly YYYY-MM-DD.
  static Result<Date> parse(std::string_view text);
  // Counted from 1970-01-01; days outside the calendar give its first or last.
  static Date from_days(std::int64_t days);

  int days() const;
  // Monday is 1 and Sunday 7.
  int weekday() const;
  Date plus_days(int count) const { return from_days(std::int64_t{days()} + count); }
  std::string text() const;

  auto operator<=>(const Date&) const = default;
};

// Every daily feature turns at midnight in Brasília (UTC−3), wherever the player is.
Date brasilia_date(std::int64_t unix_seconds);
int seconds_until_brasilia_midnight(std::int64_t unix_seconds);

}  // namespace qm
