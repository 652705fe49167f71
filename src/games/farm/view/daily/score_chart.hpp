#pragma once

#include "games/farm/rules/daily_book.hpp"
#include "ui/ui.hpp"

namespace qm::farm {

inline constexpr int charted_days = 14;

// A bar for the best score of each day up to today.
void score_chart(ui::Ui& ui, Rect area, const DailyBook& book, Date today);

}  // namespace qm::farm
