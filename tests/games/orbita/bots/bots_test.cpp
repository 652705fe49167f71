#include <gtest/gtest.h>

#include <map>

#include "games/orbita/bots/appraisal.hpp"
#include "games/orbita/bots/daydream.hpp"
#include "games/orbita/bots/instinct.hpp"
#include "games/orbita/bots/playthrough.hpp"
#include "games/orbita/bots/samples.hpp"

namespace qm::orbita {
namespace {

using Kind = Action::Kind;

int amulet(std::string_view id) { return index_of(amulets(), id); }

State first_shop(const std::vector<int>& held) {
  State state = Run(Setup{.seed = "SHOP", .amulets = held}).state();
  state.phase = Phase::payout;
  return after(Run(state), {Kind::collect}).state();
}

// Each twin is shown the same run with other dice, and not through `play_run`, which hides them anyway.
TEST(Bots, ChooseLegallyAndAlikeWhateverTheHiddenDice) {
  for (const auto& [policy, runs] :
       std::map<Policy, int>{{Policy::random, 40}, {Policy::greedy, 6}, {Policy::planner, 2}}) {
    for (int number = 1; number <= runs; ++number) {
      orbita::Run run(varied_setup(number));
      Bot bot(policy, number);
      Bot twin(policy, number);
      for (std::uint64_t dice = 1; run.state().phase != Phase::lost && run.state().stop <= 6; ++dice) {
        const Action action = bot.next(run);
        ASSERT_EQ(twin.next(run.with_dice(dice)), action);
        ASSERT_TRUE(run.apply(action));
      }
    }
  }
}

TEST(Bots, RandomPicksAKindFirst) {
  const orbita::Run run(orbita::Setup{.seed = "A", .amulets = {amulet("kite"), amulet("sieve")}});
  Bot bot(Policy::random, 1);
  std::map<Kind, int> chosen;
  for (int i = 0; i < 900; ++i) ++chosen[bot.next(run).kind];
  for (const Kind kind : {Kind::play, Kind::swap, Kind::move}) EXPECT_NEAR(chosen[kind], 300, 50);
}

TEST(Bots, GreedyPlaysItsBestHandSwapsOnlyIdleBallsAndLeavesNothingItCanAfford) {
  const auto check = [](const orbita::Run& run, const Action& chosen) {
    if (chosen.kind == Kind::swap) {
      EXPECT_TRUE(covers(idle_balls(run.state(), run.laws()), chosen.balls));
    }
    for (const Action& other : run.actions()) {
      EXPECT_FALSE(chosen.kind == Kind::leave && other.kind == Kind::buy);
      if (chosen.kind != Kind::play || other.kind != Kind::play) continue;
      EXPECT_GE(run.preview(chosen)->score, run.preview(other)->score);
    }
  };
  orbita::Run run(varied_setup(1));
  play_run(run, Policy::greedy, 1, {.watch = check});
  EXPECT_GT(run.state().stop, 2);
}

TEST(Bots, ThePlannerMovesAFactorBehindASum) {
  orbita::Run run(orbita::Setup{.seed = "A", .amulets = {amulet("eclipse"), amulet("bunting")}});
  play_run(run, Policy::planner, 1,
           {.until = [](const orbita::Run& now) { return now.state().now.hands_played > 0; }});
  EXPECT_EQ(run.state().amulets[1].amulet, amulet("eclipse"));
}

TEST(Bots, ThePlannerDropsAPlanWhenSomeoneElseActs) {
  State state = first_shop({});
  state.coins = 50;
  Bot bot(Policy::planner, 1);
  ASSERT_EQ(bot.next(orbita::Run(state)).kind, Kind::buy);
  state.coins = 0;
  EXPECT_EQ(bot.next(orbita::Run(state)).kind, Kind::leave);
}

TEST(Appraisal, MeasuresIncomeDiscountsAndGrowth) {
  const auto with = [](std::string_view id) { return appraise(orbita::Run(first_shop({amulet(id)})), 1); };
  State shop = first_shop({amulet("golden_hen")});
  const Appraisal hen = appraise(orbita::Run(shop), 1);
  shop.amulets = {};
  const Appraisal bare = appraise(orbita::Run(shop), 1);
  EXPECT_DOUBLE_EQ(hen.strength, bare.strength);
  EXPECT_NEAR(hen.income - bare.income, amulets()[amulet("golden_hen")].figures.a, 1e-9);
  EXPECT_GT(with("price_tag").income, bare.income + 1);
  // Neither adds anything until a stop has been passed.
  EXPECT_GT(with("trophy").strength, bare.strength + 0.1);
  EXPECT_GT(with("receipt").strength, bare.strength + 0.1);
}

TEST(Daydream, DrawsTheSameBallsWhicheverAreSwapped) {
  const orbita::Run run(orbita::Setup{.seed = "A"});
  Daydream one(run, 7);
  Daydream other(run, 7);
  one.apply(Action::swap(0b1111));
  other.apply(Action::swap(0b1100'0000));
  other.apply(Action::swap(0b11));
  EXPECT_EQ(one.state().now.globe, other.state().now.globe);
  EXPECT_EQ(one.state().now.globe.size(), run.state().now.globe.size() - 4);
  EXPECT_EQ(one.state().now.tray.size(), run.state().now.tray.size());
}

TEST(Playthrough, ItsLogRepeatsTheRun) {
  orbita::Run run(varied_setup(2));
  std::vector<Action> log;
  play_run(run, Policy::greedy, 1, {.log = &log});
  EXPECT_TRUE(run.state().phase == Phase::won || run.state().phase == Phase::lost);
  orbita::Run again(varied_setup(2));
  for (const Action& action : log) ASSERT_TRUE(again.apply(action));
  EXPECT_EQ(again.hash(), run.hash());
}

}  // namespace
}  // namespace qm::orbita
