#pragma once

#include <span>

#include "games/farm/rules/story.hpp"
#include "ui/ui.hpp"

namespace qm::farm {

struct DayReport {
  const DayState& day;
  int number = 0;
  // Where the day was spent.
  Place place;
  bool record = false;
  // What ending it brought about.
  std::span<const StoryEvent> events;
};

enum class SummaryChoice { none, shed, next_day };

SummaryChoice draw_summary(ui::Ui& ui, const DayReport& report, const Story& story);

}  // namespace qm::farm
