#include "core/date.hpp"

#include <gtest/gtest.h>

#include <chrono>
#include <limits>

namespace qm {
namespace {

TEST(Date, AgreesWithTheStandardCalendar) {
  namespace chrono = std::chrono;
  for (int days = -719162; days <= 2932896; days += std::abs(days) < 25000 ? 1 : 997) {
    const chrono::sys_days moment{chrono::days(days)};
    const chrono::year_month_day civil(moment);
    const Date date = Date::from_days(days);
    ASSERT_EQ(civil, chrono::year(date.year) / date.month / date.day) << days;
    ASSERT_EQ(date.weekday(), static_cast<int>(chrono::weekday(moment).iso_encoding())) << days;
    ASSERT_EQ(date.days(), days);
    ASSERT_EQ(Date::parse(date.text()), date);
  }
}

TEST(Date, RefusesWhatIsNotADate) {
  for (const char* text : {"", "2026-1-5", "2026/01/05", "2026-02-29", "1900-02-29", "2026-13-01",
                           "2026-04-31", "0000-01-01", "2026-01-00", "+026-01-01", "2026-01-01 "})
    EXPECT_FALSE(Date::parse(text)) << text;
  EXPECT_EQ(Date::parse("2000-02-29")->plus_days(1).text(), "2000-03-01");
}

TEST(Date, TheDayTurnsAtMidnightInBrasilia) {
  constexpr std::int64_t three_in_the_morning_utc = 1767236400;
  EXPECT_EQ(brasilia_date(three_in_the_morning_utc - 1).text(), "2025-12-31");
  EXPECT_EQ(brasilia_date(three_in_the_morning_utc).text(), "2026-01-01");
  EXPECT_EQ(seconds_until_brasilia_midnight(three_in_the_morning_utc - 1), 1);
  EXPECT_EQ(seconds_until_brasilia_midnight(three_in_the_morning_utc), 86400);
  EXPECT_EQ(brasilia_date(0).text(), "1969-12-31");
  EXPECT_EQ(brasilia_date(-80000).text(), "1969-12-30");
}

TEST(Date, AnAbsurdClockStaysInTheCalendar) {
  EXPECT_EQ(brasilia_date(std::numeric_limits<std::int64_t>::max()).text(), "9999-12-31");
  EXPECT_EQ(brasilia_date(std::numeric_limits<std::int64_t>::min()).text(), "0001-01-01");
}

}  // namespace
}  // namespace qm
