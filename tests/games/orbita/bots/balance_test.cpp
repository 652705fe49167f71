#include <gtest/gtest.h>

#include <cmath>

#include "games/orbita/bots/playthrough.hpp"
#include "games/orbita/bots/survey.hpp"
#include "games/orbita/rules/guardians.hpp"
#include "support/full_sweep.hpp"

// The aims in docs/orbita-balance.md.
namespace qm::orbita {
namespace {

int runs(int quick) { return longest_sweep() ? 1000 : sanitized ? quick / 10 : quick; }

// The whole table is held to its aims exactly. A quick sample of it is allowed two standard errors.
double leeway(double rate, int sample) {
  return longest_sweep() ? 0 : 2 * std::sqrt(rate * (1 - rate) / sample);
}

void expect_wins(const Survey& found, double least, double most) {
  EXPECT_GE(found.win_rate(), least - leeway(least, found.runs));
  EXPECT_LT(found.win_rate(), most + leeway(most, found.runs));
}

Setup usual(int difficulty = 1) { return {.seed = "1", .difficulty = difficulty}; }

TEST(Balance, RandomHardlyEverWins) { EXPECT_LT(survey(Policy::random, usual(), 1000).win_rate(), 0.01); }

TEST(Balance, GreedySometimesWins) { expect_wins(survey(Policy::greedy, usual(), runs(300)), 0.05, 0.25); }

TEST(Balance, ThePlannerOftenWinsAndWithManyBuilds) {
  const Survey found = survey(Policy::planner, usual(), runs(40));
  expect_wins(found, 0.4, 0.7);
  ASSERT_GT(found.wins, 0);
  const auto leant_on = [&found](int wins) { return found.share_of_wins(wins) >= 0.2; };
  EXPECT_GE(std::ranges::count_if(found.wins_with_family, leant_on), sanitized ? 3 : 6);
  EXPECT_LE(found.share_of_wins(std::ranges::max(found.wins_with_amulet)), 0.4 + leeway(0.4, found.wins));
  if (!longest_sweep()) return;
  for (int row = 0; row < std::ssize(amulets()); ++row)
    EXPECT_GT(found.sales(Ware::amulet)[row].won, 0) << amulets()[row].id;
}

TEST(Balance, ThePlannerSeldomWinsOnTheLastDifficulty) {
  expect_wins(survey(Policy::planner, usual(std::ssize(difficulties())), runs(30)), 0, 0.15);
}

TEST(Balance, TheLastHandIsUnderHalfOfAStop) { EXPECT_LT(last_hand_share(usual(), runs(200)), 0.5); }

// The scores and coins of `greedy`'s run, from a start that helps it past a guardian or two.
std::vector<double> course(State state, int held) {
  state.levels.fill(3);
  state.amulets.push({index_of(amulets(), "abacus")});
  // To its left, so that an amulet that copies has a model.
  if (held != none) state.amulets.insert(0, {held});
  Run run(state);
  Bot bot(Policy::greedy, 1);
  std::vector<double> figures;
  while (run.state().phase != Phase::lost && !run.state().has_won()) {
    if (run.state().phase == Phase::shop) {
      // It buys a level and no amulet, so that a slot taken is not what makes the difference.
      for (const Action& action : {Action{Action::Kind::reroll}, Action::buy(3), Action{Action::Kind::leave}})
        std::ignore = run.apply(action);
    } else if (!run.apply(bot.next(run))) {
      break;
    }
    figures.insert(figures.end(), {run.state().now.score, static_cast<double>(run.state().coins)});
  }
  return figures;
}

TEST(DeadWeight, EveryAmuletChangesSomeOutcome) {
  for (int row = 0; row < std::ssize(amulets()); ++row) {
    bool changes = false;
    for (int seed = 0; seed < 10 && !changes; ++seed) {
      const State start = orbita::Run(orbita::Setup{.seed = std::to_string(seed)}).state();
      changes = course(start, row) != course(start, none);
    }
    EXPECT_TRUE(changes) << amulets()[row].id;
  }
}

// Each takes the place of whoever held the last stop of a room that it may hold, in runs that got there.
TEST(DeadWeight, EveryGuardianCanBeBeaten) {
  std::vector<bool> beaten(guardians().size());
  const auto challenge = [&beaten](const orbita::Run& run, const Action& action) {
    State state = run.state();
    if (action.kind != Action::Kind::leave || state.guardian_here() == none) return;
    for (state.guardian = 0; state.guardian < std::ssize(guardians()); ++state.guardian) {
      const Guardian& guardian = guardians()[state.guardian];
      if (beaten[state.guardian] || guardian.first_room > state.room()) continue;
      if (guardian.final != (state.stop == final_stop)) continue;
      orbita::Run trial(state);
      ASSERT_TRUE(trial.apply(action));
      play_run(trial, Policy::greedy, 1,
               {.until = [](const orbita::Run& now) { return now.state().phase != Phase::stop; }});
      beaten[state.guardian] = trial.state().phase != Phase::lost;
    }
  };
  for (int seed = 0; seed < 100 && std::ranges::contains(beaten, false); ++seed) {
    orbita::Run run(orbita::Setup{.seed = std::to_string(seed)});
    play_run(run, Policy::greedy, seed, {.watch = challenge});
  }
  for (int row = 0; row < std::ssize(guardians()); ++row) EXPECT_TRUE(beaten[row]) << guardians()[row].id;
}

}  // namespace
}  // namespace qm::orbita
