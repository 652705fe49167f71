#pragma once

#include "core/date.hpp"

namespace qm {

// Days in a row that `counts`, up to today or else yesterday, and at most `most`.
int days_in_a_row(Date today, int most, const auto& counts) {
  const Date last = counts(today) ? today : today.plus_days(-1);
  int days = 0;
  while (days < most && counts(last.plus_days(-days))) ++days;
  return days;
}

}  // namespace qm
