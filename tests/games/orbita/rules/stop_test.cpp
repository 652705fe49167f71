#include <set>

#include "games/orbita/rules/scoring.hpp"
#include "games/orbita/rules/wandering.hpp"

namespace qm::orbita {
namespace {

using Kind = Action::Kind;

TEST(Deal, TheCardIsABingoCardAndTheGlobeHoldsItsNumbersAndSixteenStrays) {
  std::set<Card> cards;
  for (int seed = 0; seed < 100; ++seed) {
    const State state = start({.seed = std::to_string(seed)}).state();
    cards.insert(state.card);
    std::set<int> numbers;
    for (const Ball ball : state.balls) numbers.insert(ball.number);
    EXPECT_EQ(state.balls.size(), 24 + 16);
    EXPECT_EQ(state.card[12], 0);
    for (const int place : Members(numbered_cells)) {
      EXPECT_GT(state.card[place], 15 * (place % 5));
      EXPECT_LE(state.card[place], 15 * (place % 5) + 15);
      EXPECT_EQ(numbers.erase(state.card[place]), 1U);
    }
    EXPECT_EQ(numbers.size(), 16U);
    EXPECT_EQ(state.now.tray.size(), 8);
    EXPECT_EQ(state.now.globe.size(), 40 - 8);
    EXPECT_TRUE(std::ranges::is_sorted(state.now.globe));
  }
  EXPECT_EQ(cards.size(), 100U);
}

TEST(Deal, EveryBallIsAsLikelyToBeInTheFirstTray) {
  std::array<int, 40> dealt{};
  for (int seed = 0; seed < 2000; ++seed) {
    const State state = start({.seed = std::to_string(seed)}).state();
    for (const Ball ball : state.now.tray)
      ++dealt[std::ranges::find(state.balls, ball) - state.balls.begin()];
  }
  // Five standard deviations.
  for (const int count : dealt) EXPECT_NEAR(count, 2000 * 8.0 / 40, 90);
}

TEST(Stop, GivesFourHandsAndThreeSwapsAndRefillsTheTrayAfterEach) {
  Stage stage;
  const StopState& now = stage.state.now;
  for (int swap = 1; swap <= 3; ++swap) {
    const Cells before = stage.state.marked();
    EXPECT_EQ(stage.act(Action::swap(0b1111)).score, 0);
    EXPECT_EQ(stage.state.marked(), before);
    EXPECT_EQ(now.tray.size(), 8);
    EXPECT_EQ(now.globe.size(), 32 - 4 * swap);
  }
  EXPECT_EQ(stage.refusal(Action::swap(1)), Refusal::no_swaps);
  double total = 0;
  for (int hand = 1; hand <= 4; ++hand) {
    EXPECT_EQ(now.tray.size(), 8);
    total += stage.act(Action::play(bit(hand) - 1)).score;
    EXPECT_EQ(now.score, total);
  }
  EXPECT_EQ(stage.state.phase, Phase::lost);
  EXPECT_TRUE(resume(stage.state).actions().empty());
}

TEST(Stop, RefusesPicksThatCannotBePlayedOrSwapped) {
  Stage stage;
  for (const Kind kind : {Kind::play, Kind::swap}) {
    EXPECT_EQ(stage.refusal({kind, 0}), Refusal::no_balls);
    EXPECT_EQ(stage.refusal({kind, 0b11111}), Refusal::too_many_balls);
    EXPECT_EQ(stage.refusal({kind, bit(8)}), Refusal::no_such_thing);
  }
  for (const Kind kind :
       {Kind::collect, Kind::buy, Kind::sell, Kind::remove, Kind::reroll, Kind::leave, Kind::go_on})
    EXPECT_EQ(stage.refusal({kind, 0, 0}), Refusal::wrong_phase);
  while (stage.state.now.globe.size() > 1) stage.state.now.globe.take(0);
  EXPECT_EQ(stage.refusal(Action::swap(0b11)), Refusal::globe_runs_dry);
  EXPECT_EQ(stage.refusal(Action::swap(0b1)), std::nullopt);
}

TEST(Stop, IsLostWhenTheLastBallIsPlayed) {
  Stage stage;
  const Picks picks = stage.deal({1});
  stage.state.now.globe = {};
  stage.act(Action::play(picks));
  EXPECT_EQ(stage.state.phase, Phase::lost);
}

TEST(Stop, MarksStayBetweenHandsAndClearBetweenStops) {
  Stage stage;
  const Card card = stage.state.card;
  stage.play({1, 6});
  stage.play({32});
  EXPECT_EQ(stage.state.marked(), cells({1, 32}));
  EXPECT_EQ(stage.next_stop().state.marked(), 0U);
  EXPECT_EQ(stage.state.card, card);
  EXPECT_EQ(stage.state.now.score, 0);
  EXPECT_EQ(stage.state.now.globe.size(), 32);
}

TEST(Stop, PassesOnReachingTheTargetEvenWithTheLastHand) {
  for (const int target : {12, 13}) {
    Stage stage;
    stage.state.now.target = target;
    for (const int stray : {6, 7, 8}) EXPECT_FALSE(stage.play({stray}).passes);
    EXPECT_EQ(stage.play({9}).passes, target == 12);
    EXPECT_EQ(stage.state.phase, target == 12 ? Phase::payout : Phase::lost);
  }
}

TEST(Patterns, BallsScoreTenForAMarkAndThreeOtherwise) {
  EXPECT_EQ(Stage().play({1}), Scores(10, 1));
  EXPECT_EQ(Stage().play({6}), Scores(3, 1));
  EXPECT_EQ(Stage().marks({1}).play({1}), Scores(3, 1));
  EXPECT_EQ(Stage().play({1, 1}), Scores(10 + 3, 1));
}

TEST(Patterns, EachOfTheTwelveLinesScoresItsNewMarksAndItsBingo) {
  const std::vector<Numbers> all{{1, 16, 31, 46, 61},  {2, 17, 32, 47, 62}, {3, 18, 48, 63},
                                 {4, 19, 34, 49, 64},  {5, 20, 35, 50, 65}, {1, 2, 3, 4, 5},
                                 {16, 17, 18, 19, 20}, {31, 32, 34, 35},    {46, 47, 48, 49, 50},
                                 {61, 62, 63, 64, 65}, {1, 17, 49, 65},     {5, 19, 47, 61}};
  const std::array<Points, 5> by_count{{{0, 0}, {0, 0}, {10, 1}, {30, 3}, {60, 6}}};
  for (const Numbers& line : all) {
    for (int count = 1; count <= 4; ++count) {
      const Balls hand(line.begin(), line.begin() + count);
      const Numbers rest(line.begin() + count, line.end());
      const double chips = 10 * count + by_count[count].chips;
      const double mult = 1 + by_count[count].mult;
      EXPECT_EQ(Stage().marks(rest).play(hand), Scores(chips + 30, mult + 3));
      if (rest.empty()) continue;
      EXPECT_EQ(Stage().marks({rest.begin() + 1, rest.end()}).play(hand), Scores(chips, mult));
    }
  }
}

TEST(Patterns, ShapesScoreOnceWhenCompleted) {
  Stage corners;
  EXPECT_EQ(corners.marks({1, 5, 61}).play({65}), Scores(10 + 30, 1 + 3));
  EXPECT_EQ(corners.play({17}), Scores(10, 1));
  EXPECT_EQ(Stage().marks({17, 18, 19, 32, 34, 47, 48}).play({49}), Scores(10 + 80, 1 + 8));
  // The last two complete a row as well, and the full card a column too.
  EXPECT_EQ(Stage().marks(numbers_in(outer_orbit & ~cells({16}))).play({16}),
            Scores(10 + 30 + 200, 1 + 3 + 16));
  EXPECT_EQ(Stage().marks(numbers_in(numbered_cells & ~cells({16}))).play({16}),
            Scores(10 + 2 * 30 + 200 + 400, 1 + 2 * 3 + 16 + 25));
}

TEST(Patterns, EachLevelAddsItsStepToThatPatternAlone) {
  // Between them these hands make every pattern.
  const std::vector<Numbers> hands{{1, 2, 3, 4}, {17, 32, 47, 62}, {5, 20, 35, 65}};
  for (int index = 0; index < pattern_count; ++index) {
    const auto pattern = static_cast<Pattern>(index);
    int made = 0;
    for (Numbers hand : hands) {
      for (; !hand.empty(); hand.pop_back()) {
        Stage stage;
        stage.marks(numbers_in(numbered_cells & ~cells(hand)));
        const Outcome first = Stage(stage).play(plain(hand));
        int count = 0;
        for (const Step& step : first.steps)
          if (step.source.kind == Source::Kind::pattern && step.source.what == index) ++count;
        made += count;
        const int steps = (4 - 1) * count * (pattern == Pattern::constellation ? 5 : 1);
        const Points step = type_of(pattern).per_level;
        EXPECT_EQ(stage.level(pattern, 4).play(plain(hand)),
                  Scores(first.chips + steps * step.chips, first.mult + steps * step.mult));
      }
    }
    EXPECT_GT(made, 0) << type_of(pattern).id;
  }
}

TEST(Constellations, EachHasThreeToFiveStarsAndScoresForThemOnce) {
  const Points star = type_of(Pattern::constellation).base;
  for (int index = 0; index < std::ssize(constellations); ++index) {
    Stage stage;
    stage.state.constellation = index;
    const Numbers stars = numbers_in(stage.state.stars());
    const int count = size_of(stage.state.stars());
    EXPECT_TRUE(count >= 3 && count <= 5);
    EXPECT_EQ(stage.marks({stars.begin() + 2, stars.end()}).play({stars[0]}), Scores(10, 1));
    EXPECT_EQ(stage.play({stars[1]}), Scores(10 + count * star.chips, 1 + count * star.mult));
    EXPECT_EQ(stage.play({6}), Scores(3, 1));
  }
}

TEST(Constellations, TheShopShowsTheNextAndNoneComesTwiceInTwelveStops) {
  Stage stage;
  std::set<int> seen;
  for (int stop = 2; stop <= 13; ++stop) {
    stage.collect();
    const int shown = stage.state.constellation;
    stage.act({Kind::leave});
    EXPECT_EQ(stage.state.constellation, shown);
    EXPECT_TRUE(seen.insert(shown).second);
  }
}

TEST(Scoring, GoesBallsThenPatternsThenAmuletsFromTheLeft) {
  const double added = 2 * figures_of("bunting").a;
  const double factor = figures_of("firecracker").a;
  EXPECT_EQ(Stage({"firecracker", "bunting"}).play({1, 6, 16}), Scores(33, times(2, factor) + added));
  const Outcome outcome = Stage({"bunting", "firecracker"}).play({1, 6, 16});
  EXPECT_EQ(outcome, Scores(33, times(2 + added, factor)));

  using enum Source::Kind;
  std::vector<std::pair<Source::Kind, int>> order;
  order.reserve(outcome.steps.size());
  for (const Step& step : outcome.steps) order.emplace_back(step.source.kind, step.source.place);
  EXPECT_EQ(order,
            (decltype(order){{ball, 0}, {ball, 1}, {ball, 2}, {pattern, 0}, {amulet, 0}, {amulet, 1}}));
}

TEST(Scoring, RepeatsStopAtTheBudgetWhichEachHandHasAfresh) {
  Stage stage({"parrot", "parrot", "parrot", "parrot", "conch"});
  for (const int number : {1, 2, 3, 4, 16, 17, 18, 19}) stage.engrave(number, "ring");
  const double asked = 5 * figures_of("conch").a + 4 * engravings()[row(engravings(), "ring")].figures.a;
  const double repeats = std::min<double>(asked, repeat_budget);
  for (const int first : {1, 16})
    EXPECT_EQ(stage.play(plain(from(first, 4))), Scores(10 * (4 + repeats) + 60, 1 + 6));

  // Balls and patterns share the budget: five rows ask for four repeats each, and four rings for more.
  Stage rows_again({"parrot", "parrot", "parrot", "spirit_level", "gramophone"});
  for (const int number : {1, 2, 3, 4}) rows_again.engrave(number, "ring");
  const Outcome outcome =
      rows_again.marks(numbers_in(numbered_cells & ~cells(from(1, 4)))).play(plain(from(1, 4)));
  // One step more is the Gramophone's, which adds patterns and repeats none.
  EXPECT_EQ(std::ranges::count(outcome.steps, Deed::repeats, &Step::deed), repeat_budget + 1);
}

TEST(Targets, RiseAtEveryStopAndEverFasterInEndlessPlay) {
  State state = Stage().state;
  state.guardian = row(guardians(), "moth");
  EXPECT_EQ(start({.seed = "A"}).state().now.target, target_of(state, 1));
  for (int stop = 2; stop <= 100; ++stop) EXPECT_GT(target_of(state, stop), target_of(state, stop - 1));
  EXPECT_GT(target_of(state, 41) / target_of(state, 40), target_of(state, 14) / target_of(state, 13));
  EXPECT_EQ(target_of(state, 1000), max_score);
}

TEST(Targets, TheOneShownInTheShopIsTheOneThatTheStopOpensWith) {
  Stage stage;
  stage.state.difficulty = 6;
  for (int stop = 2; stop <= 30; ++stop) {
    stage.collect();
    const double shown = target_of(stage.state, stop);
    stage.act({Kind::leave});
    EXPECT_EQ(stage.state.now.target, shown);
  }
}

TEST(Pay, IsTheStopsOwnAndOneForEachUnusedHandAndCappedInterest) {
  const Laws laws;
  const int step = laws.coins_per_interest;
  Stage stage;
  stage.play({1});
  EXPECT_EQ(stage.collect(), laws.stop_pay + 3);
  EXPECT_EQ(Stage().coins(step - 1).collect(), laws.stop_pay + 4);
  EXPECT_EQ(Stage().coins(2 * step).collect(), laws.stop_pay + 4 + 2);
  EXPECT_EQ(Stage().coins(1000).collect(), laws.stop_pay + 4 + laws.interest_cap);
  EXPECT_EQ(Stage({}, "moth").collect(), laws.stop_pay + 4 + laws.guardian_pay);
  EXPECT_EQ(Stage().coins(max_coins - 1).collect(), 1);
}

TEST(Winning, ComesAtTheTwelfthStopAndTheRunMayGoOn) {
  Stage stage;
  for (int stop = 1; stop <= 14; ++stop) {
    EXPECT_EQ(stage.state.has_won(), stop > 12);
    stage.state.now.score = stage.state.now.target;
    stage.act(Action::play(1));
    EXPECT_EQ(stage.state.stops_passed(), stop);
    ASSERT_EQ(stage.state.phase, stop == 12 ? Phase::won : Phase::payout);
    if (stop == 12) stage.act({Kind::go_on});
    stage.act({Kind::collect});
    stage.act({Kind::leave});
  }
}

}  // namespace
}  // namespace qm::orbita
