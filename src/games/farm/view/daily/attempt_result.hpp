#pragma once

#include "account/daily_board.hpp"
#include "games/farm/rules/daily_book.hpp"
#include "ui/ui.hpp"

namespace qm::farm {

enum class AfterAttempt { none, close, watch, share, again };

// The book has counted it already.
AfterAttempt draw_attempt_result(ui::Ui& ui, const AttemptReport& report, const DayState& day,
                                 const DailyBook& book, account::DailyBoard& board);

}  // namespace qm::farm
