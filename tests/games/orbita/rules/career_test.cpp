#include "games/orbita/rules/replay.hpp"
#include "games/orbita/rules/wandering.hpp"

namespace qm::orbita {
namespace {

using Kind = Action::Kind;

constexpr Date today{2026, 12, 31};

const State& state_of(const Career& career) { return career.journey()->run.state(); }

// Plays one hand, which passes the stop or else loses it.
void settle(Career& career, bool pass) {
  State state = state_of(career);
  state.now.hands = 1;
  state.now.score = pass ? state.now.target : 0;
  career = with_run(career, Run(state));
  ASSERT_EQ(career.apply(Action::play(1)).value().passes, pass);
}

void move_on(Career& career) {
  for (const Kind kind : {Kind::go_on, Kind::collect, Kind::leave})
    if (!career.journey()->run.refusal({kind})) career.apply({kind}).value();
}

void pass_stops(Career& career, int stops) {
  for (int stop = 0; stop < stops; ++stop) {
    move_on(career);
    settle(career, true);
  }
}

void lose(Career& career) {
  move_on(career);
  settle(career, false);
}

void win(Career& career, const Setup& setup = {.seed = "A"}) {
  career.begin(setup, Origin::free, today);
  pass_stops(career, 12);
}

void attempt_daily(Career& career, Date day, int stops = 0) {
  career.begin(daily_setup(day), Origin::daily, day);
  pass_stops(career, stops);
  lose(career);
}

TEST(Careers, CountWhatTheHandsDidOnceAndRefusalsNever) {
  Career career;
  Statistics expected;
  for (int index = 0; index < 5; ++index) {
    career.begin(varied_setup(index), Origin::free, today);
    career = with_run(career, boosted(career.journey()->run));
    double total = 0;
    wander_through(career.journey()->run, index, [&](const auto& /*run*/, const Action& action) {
      const Career before = career;
      ASSERT_FALSE(career.apply(Action::play(0)));
      ASSERT_TRUE(career == before);
      const Outcome outcome = career.apply(action).value();
      if (action.kind == Kind::play) ++expected.hands;
      expected.bingos += outcome.bingos;
      expected.best_hand = std::max(expected.best_hand, outcome.score);
      total += outcome.score;
    });
    expected.best_total = std::max(expected.best_total, total);
    EXPECT_EQ(career.history().front().total, total);
  }
  career.close();
  const Statistics& counted = career.statistics();
  EXPECT_EQ(counted.runs, 5);
  EXPECT_EQ(counted.wins, std::ranges::count_if(career.history(), &PastRun::won));
  EXPECT_EQ(counted.hands, expected.hands);
  EXPECT_EQ(counted.bingos, expected.bingos);
  EXPECT_EQ(counted.best_hand, expected.best_hand);
  EXPECT_EQ(counted.best_total, expected.best_total);
}

TEST(Careers, ALossIsWrittenDownWithItsGuardian) {
  Career career;
  career.begin({.seed = "A", .amulets = {3}}, Origin::seeded, today);
  const int guardian = state_of(career).guardian;
  EXPECT_TRUE(career.guardians_known()[guardian] == (Acquaintance{true, 0, 0}));
  pass_stops(career, 2);
  lose(career);
  const PastRun expected{{.seed = "A", .amulets = {3}},
                         Origin::seeded,
                         today,
                         2,
                         state_of(career).tallies.total,
                         state_of(career).tallies.best_hand,
                         {3},
                         guardian};
  career.close();
  EXPECT_TRUE(career.history() == std::vector{expected});
  EXPECT_TRUE(career.guardians_known()[guardian] == (Acquaintance{true, 1, 0}));
  EXPECT_EQ(career.statistics().runs, 1);
}

TEST(Careers, GivingUpIsALossOnceAHandHasBeenPlayed) {
  Career career;
  win(career);
  career.begin({.seed = "B"}, Origin::free, today);
  ASSERT_TRUE(career.apply(Action::swap(1)));
  career.begin({.seed = "C"}, Origin::free, today);
  EXPECT_EQ(career.statistics().runs, 1);
  EXPECT_EQ(career.statistics().win_streak, 1);
  ASSERT_TRUE(career.apply(Action::play(1)));
  career.close();
  career.close();
  EXPECT_EQ(career.journey(), nullptr);
  EXPECT_EQ(career.statistics().runs, 2);
  EXPECT_EQ(career.statistics().win_streak, 0);
  ASSERT_EQ(career.history().size(), 2U);
  EXPECT_EQ(career.history().front().setup.seed, "C");
}

TEST(Careers, GoingOnAfterAWinIsStillOneWinHoweverItEnds) {
  for (const bool gives_up : {false, true}) {
    for (const int more : {0, 2}) {
      Career career;
      attempt_daily(career, today);
      career.begin(daily_setup(today), Origin::daily, today);
      pass_stops(career, 12);
      EXPECT_EQ(career.statistics().wins, 1);
      pass_stops(career, more);
      if (!gives_up) lose(career);
      career.close();
      EXPECT_EQ(career.statistics().runs, 2);
      EXPECT_EQ(career.statistics().wins, 1);
      EXPECT_EQ(career.statistics().win_streak, 1);
      ASSERT_EQ(career.history().size(), 2U);
      EXPECT_EQ(career.history().front().stops_passed, 12 + more);
      EXPECT_EQ(career.daily(today)->attempts, 2);
      EXPECT_EQ(career.daily(today)->stops_passed, 12 + more);
    }
  }
}

TEST(Careers, TheBestStreakOutlastsALoss) {
  Career career;
  win(career);
  win(career);
  attempt_daily(career, today);
  win(career);
  EXPECT_EQ(career.statistics().win_streak, 1);
  EXPECT_EQ(career.statistics().best_win_streak, 2);
}

TEST(Careers, AmuletsAreMetInTheShopAndCreditedWithPurchasesAndWins) {
  Career career;
  career.begin({.seed = "A"}, Origin::free, today);
  career = with_run(career, boosted(career.journey()->run, 1));
  pass_stops(career, 1);
  ASSERT_TRUE(career.apply({Kind::collect}));
  const int bought = state_of(career).shop.offers[0].what;
  const int seen = state_of(career).shop.offers[1].what;
  ASSERT_TRUE(career.apply(Action::buy(0)));
  pass_stops(career, 11);
  EXPECT_TRUE(career.amulets_known()[bought] == (Acquaintance{true, 1, 1}));
  EXPECT_TRUE(career.amulets_known()[seen] == (Acquaintance{true, 0, 0}));
  EXPECT_TRUE(career.guardians_known()[state_of(career).guardian] == (Acquaintance{true, 1, 1}));
}

TEST(Careers, RoomsUnlockShelvesAndAWinTheNextDifficulty) {
  Career career;
  EXPECT_TRUE(career.free_setup("A", 3, 6) == (orbita::Setup{"A", 0, 1, 0}));
  career.begin({.seed = "A"}, Origin::free, today);
  for (int stop = 1; stop <= 12; ++stop) {
    pass_stops(career, 1);
    EXPECT_EQ(career.unlocks().shelves, std::min(3, stop / 3));
    EXPECT_EQ(career.unlocks().difficulty, stop == 12 ? 2 : 1);
  }
  EXPECT_TRUE(career.journey()->unlocked_before == Unlocks{});
  win(career, {.seed = "B", .globe = 1, .difficulty = 6});
  EXPECT_TRUE(career.free_setup("A", 1, 9) == (orbita::Setup{"A", 1, 6, 3}));
  EXPECT_EQ(career.hardest_wins()[0], 1);
  EXPECT_EQ(career.hardest_wins()[1], 6);
}

TEST(Careers, EachGlobeUnlocksExactlyAtItsFeat) {
  // In the order of Feat.
  const std::array keys{"", "runs", "most_stops", "bingos", "constellations", "", "wins"};
  for (int index = 1; index < std::ssize(globes()); ++index) {
    const Globe& globe = globes()[index];
    for (const int reached : {globe.needed - 1, globe.needed}) {
      Json met = Json::object();
      if (globe.feat == Feat::amulets_met)
        for (const Amulet& amulet : amulets().first(reached)) met.set(amulet.id, Json::object());
      const Json statistics = Json::object({{keys[static_cast<int>(globe.feat)], reached}});
      const Career career =
          Career::from_json(Json::object({{"statistics", statistics}, {"amulets", met}})).value();
      EXPECT_EQ(has(career.unlocks().globes, index), reached == globe.needed) << globe.id;
    }
  }
}

TEST(Careers, TypedAndDailyRunsAreTheSameWhateverIsUnlocked) {
  Career veteran;
  win(veteran);
  for (const auto& setup :
       {parse_run_code("festa").value(), parse_run_code("festa#742").value(), daily_setup(today)}) {
    Career novice;
    for (Career* career : {&novice, &veteran}) {
      career->begin(setup, Origin::seeded, today);
      pass_stops(*career, 4);
      ASSERT_TRUE(career->apply({Kind::collect}));
    }
    EXPECT_EQ(novice.journey()->run, veteran.journey()->run);
  }
  EXPECT_NE(daily_setup(today).seed, daily_setup(today.plus_days(7)).seed);
}

TEST(Careers, ADayKeepsItsBestAttemptAndAStreakRunsToYesterday) {
  Career career;
  for (const int stops : {1, 3, 2}) attempt_daily(career, today, stops);
  EXPECT_EQ(career.daily(today)->attempts, 3);
  EXPECT_EQ(career.daily(today)->stops_passed, 3);
  // Out of order, as after a change of the clock, and across the new year.
  for (const int day : {1, -3, -1}) attempt_daily(career, today.plus_days(day));
  EXPECT_EQ(career.daily_streak(today.plus_days(1)), 3);
  EXPECT_EQ(career.daily_streak(today.plus_days(2)), 3);
  EXPECT_EQ(career.daily_streak(today.plus_days(3)), 0);
  EXPECT_TRUE(reloaded(career) == career);
}

TEST(Careers, KeepOnlyTheNewestRunsAndDays) {
  Career career;
  for (int day = 0; day <= Career::max_dailies; ++day) {
    career.begin(daily_setup(today.plus_days(day)), Origin::daily, today.plus_days(day));
    ASSERT_TRUE(career.apply(Action::play(1)));
  }
  career.close();
  EXPECT_EQ(std::ssize(career.history()), Career::max_history);
  EXPECT_EQ(career.history().front().date, today.plus_days(Career::max_dailies));
  EXPECT_EQ(career.daily(today), nullptr);
  EXPECT_NE(career.daily(today.plus_days(1)), nullptr);
  EXPECT_TRUE(reloaded(career) == career);
}

TEST(Careers, ARunThatOutgrowsAReplayDropsItsLogAndIsStillSaved) {
  Career career;
  career.begin({.seed = "A", .amulets = {0, 1}}, Origin::free, today);
  for (int move = 0; move < max_replay_actions; ++move) ASSERT_TRUE(career.apply(Action::move(0, 1)));
  EXPECT_TRUE(career.journey()->log_is_whole);
  EXPECT_TRUE(reloaded(career) == career);
  ASSERT_TRUE(career.apply(Action::move(0, 1)));
  EXPECT_FALSE(career.journey()->log_is_whole);
  EXPECT_TRUE(reloaded(career) == career);
}

}  // namespace
}  // namespace qm::orbita
