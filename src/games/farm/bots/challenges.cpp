#include "games/farm/bots/challenges.hpp"

namespace qm::farm {

StageRun play_stage(int number, const Skill& skill, int nth_try) {
  StageRun run(number);
  Bot bot(skill, derive_seed(run.stage().setup.seed, "try", nth_try), run.stage().mission);
  while (!run.over()) run.step(bot.next(run.day()));
  return run;
}

Attempt play_attempt(Date date, const Skill& skill, int nth_try) {
  Attempt attempt(date);
  Bot bot(skill, derive_seed(attempt.challenge().setup.seed, "try", nth_try));
  while (!attempt.over()) attempt.step(bot.next(attempt.day()));
  return attempt;
}

void enter_attempt(DailyBook& book, Date date, const Skill& skill, int nth_try) {
  const Attempt played = play_attempt(date, skill, nth_try);
  book.begin(date);
  for (const Command command : played.commands()) book.step(command);
  book.finish();
}

}  // namespace qm::farm
