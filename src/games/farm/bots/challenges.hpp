#pragma once

#include "games/farm/bots/bot.hpp"
#include "games/farm/rules/daily_book.hpp"
#include "games/farm/rules/stage_run.hpp"

// Bots in Arcade and the daily challenge. The board is the same on every try; `nth_try` varies the hand.
namespace qm::farm {

StageRun play_stage(int number, const Skill& skill, int nth_try = 0);
Attempt play_attempt(Date date, const Skill& skill, int nth_try = 0);
// Plays that attempt in the book, and finishes it.
void enter_attempt(DailyBook& book, Date date, const Skill& skill, int nth_try = 0);

}  // namespace qm::farm
