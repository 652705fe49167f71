#include "games/mines/rules/game.hpp"

#include "games/mines/rules/staging.hpp"

namespace qm::mines {
namespace {

using Effect = Outcome::Effect;
using Phase = Game::Phase;

// Two clearings, with a wall of numbers between them.
constexpr auto yard = "...*... ....... ...*...";

TEST(Game, OnlyADigBeginsItAndStartsTheClock) {
  Game game = dealt({}, 1);
  EXPECT_EQ(flag(game, 0, 0).effect, Effect::refused);
  EXPECT_EQ(game.apply({Move::Kind::hint, game.field().at(0, 0)}).effect, Effect::refused);
  for (const Cell cell : {no_cell, 0, 1 << 20}) EXPECT_EQ(game.apply({.cell = cell}).effect, Effect::refused);
  EXPECT_EQ(game.phase(), Phase::ready);
  EXPECT_GE(dig(game, 4, 4, 5000).opened.size(), 9U);
  EXPECT_EQ(game.ms(), 0);
  EXPECT_EQ(game.board().mines(), 10);
  EXPECT_TRUE(game.is_no_guess());
}

TEST(Game, TheClockNeverGoesBackAndStopsAtADay) {
  Game game = begun(yard, 0, 0);
  flag(game, 3, 0, 700);
  flag(game, 3, 0, 300);
  EXPECT_EQ(game.ms(), 700);
  flag(game, 3, 0, Game::longest_ms + 1);
  EXPECT_EQ(game.ms(), Game::longest_ms);
}

TEST(Game, ATooDenseBoardIsRefusedAndChangesNothing) {
  Plan no_guess = classic(9, 9, 78);
  no_guess.no_guess = true;
  for (const Plan& plan : {no_guess, classic(9, 9, 81), classic(9, 9, 500)}) {
    Game game = dealt(plan, 1);
    EXPECT_EQ(dig(game, 4, 4).effect, Effect::too_dense);
    EXPECT_EQ(game.hash(), dealt(plan, 1).hash());
    EXPECT_TRUE(game.moves().empty());
  }
}

TEST(Game, AFullClassicBoardIsWonByItsFirstDig) {
  Game game = dealt(classic(5, 5, 24), 1);
  dig(game, 2, 2);
  EXPECT_EQ(game.phase(), Phase::won);
  EXPECT_FALSE(game.is_no_guess());
  EXPECT_EQ(score_of(game).bbbv_per_second(), 0);
}

TEST(Game, AFlagGuardsItsCellUntilItIsPulledOrAClearingSweepsItAway) {
  Game game = begun(yard, 0, 0);
  for (const int x : {3, 4, 5}) EXPECT_EQ(flag(game, x, 0).effect, Effect::flagged);
  EXPECT_EQ(game.mines_left(), -1);
  EXPECT_EQ(dig(game, 3, 0).effect, Effect::wasted);
  EXPECT_EQ(flag(game, 0, 0).effect, Effect::wasted);
  EXPECT_EQ(flag(game, 4, 0).effect, Effect::unflagged);
  EXPECT_EQ(picture(game), "001F#F# 002#### 001####");
  EXPECT_EQ(dig(game, 6, 2).opened.size(), 9U);
  EXPECT_EQ(picture(game), "001F100 002#200 001#100");
  EXPECT_EQ(game.mines_left(), 1);
}

TEST(Game, ANumberChordsOnlyWithExactlyItsFlags) {
  Game game = begun(yard, 0, 0);
  EXPECT_EQ(dig(game, 2, 0).effect, Effect::wasted);
  flag(game, 3, 0);
  flag(game, 3, 1);
  EXPECT_EQ(dig(game, 2, 0).effect, Effect::wasted);
  flag(game, 3, 1);
  EXPECT_EQ(game.reach_of(game.field().at(2, 0)), Cells{game.field().at(3, 1)});
  EXPECT_EQ(dig(game, 2, 0).effect, Effect::chorded);
  EXPECT_EQ(picture(game), "001F### 0022### 001####");
  EXPECT_EQ(dig(game, 2, 0).effect, Effect::wasted);
}

TEST(Game, AChordOnWrongFlagsLosesAndOpensNothing) {
  Game game = begun("*.* ... *.*", 1, 1);
  for (const auto& [x, y] : {std::pair{1, 0}, {0, 1}, {0, 2}, {2, 2}}) flag(game, x, y);
  EXPECT_TRUE(dig(game, 1, 1).opened.empty());
  EXPECT_EQ(game.phase(), Phase::lost);
  EXPECT_EQ(game.blasted(), (Cells{game.field().at(0, 0), game.field().at(2, 0)}));
  EXPECT_EQ(picture(game), "#F# F4# F#F");
}

TEST(Game, ItEndsOnAMineOrTheLastSafeCellAndThenTakesNoMove) {
  for (const auto& [y, end] : {std::pair{0, Phase::lost}, {1, Phase::won}}) {
    Game game = begun(yard, 0, 0);
    dig(game, 6, 0);
    EXPECT_EQ(game.phase(), Phase::playing);
    dig(game, 3, y);
    EXPECT_EQ(game.phase(), end);
    EXPECT_EQ(game.mines_left(), end == Phase::won ? 0 : 2);
    EXPECT_EQ(dig(game, 3, 2).effect, Effect::refused);
    EXPECT_EQ(flag(game, 3, 2).effect, Effect::refused);
  }
}

TEST(Game, PastTheLimitOnMovesItCanStillBeWon) {
  Game game = begun(yard, 0, 0);
  flag(game, 3, 1);
  while (std::ssize(game.moves()) < Game::free_moves) ASSERT_EQ(dig(game, 0, 0).effect, Effect::wasted);
  EXPECT_EQ(dig(game, 0, 0).effect, Effect::refused);
  EXPECT_EQ(flag(game, 3, 0).effect, Effect::refused);
  EXPECT_EQ(game.apply({Move::Kind::hint, game.field().at(0, 0)}).effect, Effect::refused);
  EXPECT_EQ(flag(game, 3, 1).effect, Effect::unflagged);
  dig(game, 3, 1);
  dig(game, 6, 0);
  EXPECT_EQ(game.phase(), Phase::won);
}

TEST(Game, AGivenBoardMovesOnlyAFatalFirstDig) {
  const mines::Setup setup = mines::Setup::given(board_of(yard));
  EXPECT_TRUE(setup.plan.no_guess);
  Game fatal(setup);
  EXPECT_EQ(dig(fatal, 3, 0).cell, setup.start);
  EXPECT_TRUE(fatal.is_no_guess());
  Game blind(setup);
  EXPECT_EQ(dig(blind, 3, 1).opened, Cells{blind.field().at(3, 1)});
  EXPECT_FALSE(blind.is_no_guess());
  EXPECT_FALSE(begun(".. .. *.", 0, 0).is_no_guess());
}

TEST(Game, ADailyBoardIsTheSameWhereverItIsDug) {
  Random random;
  for (int day = 0; day < amount(63, 3650); ++day) {
    const Date date = Date{2026, 1, 1}.plus_days(day);
    Game first(mines::Setup::daily(date));
    Game second = first;
    for (Game* game : {&first, &second}) game->apply({.cell = any_of(game->field().cells(), random)});
    ASSERT_TRUE(first.is_no_guess() && first.phase() == Phase::playing) << date.text();
    ASSERT_EQ(first.hash(), second.hash());
    ASSERT_EQ(first.setup().date(), date);
    ASSERT_EQ(first.setup().plan.size()->id, date.weekday() >= 6 ? "ranch" : "farm");
  }
}

TEST(Score, CountsTheWorkDoneAndEveryClickButNoHint) {
  Game game = begun(yard, 0, 0);
  game.apply({Move::Kind::hint, game.field().at(0, 0), 100});
  dig(game, 0, 0, 200);
  flag(game, 3, 0, 300);
  dig(game, 2, 0, 500);
  const Score score = score_of(game);
  EXPECT_EQ(std::tuple(score.ms, score.bbbv, score.bbbv_done, score.clicks), std::tuple(500, 3, 2, 4));
  EXPECT_EQ(score.bbbv_per_second(), 4);
  EXPECT_EQ(score.efficiency(), 0.5);
  EXPECT_EQ(game.hints(), 1);
  EXPECT_EQ(Score().efficiency(), 0);
}

TEST(Score, ThreeBvIsTheDigsOfAPerfectGame) {
  for (int seed = 0; seed < amount(45, 900); ++seed) {
    Game game = dealt(Plan::standard(sizes[seed % 2], shapes()[seed % 9], false), seed);
    game.apply({.cell = game.field().nearest(4, 4)});
    for (const Cell cell : covered(game, false))
      if (game.board().number(cell) == 0 && game.cover(cell) != Game::Cover::open) game.apply({.cell = cell});
    ASSERT_EQ(game.clicks(), measure(game.board()).openings);
    for (const Cell cell : covered(game, false)) game.apply({.cell = cell});
    ASSERT_EQ(game.phase(), Phase::won);
    ASSERT_EQ(game.clicks(), score_of(game).bbbv);
    ASSERT_EQ(score_of(game).efficiency(), 1);
  }
}

}  // namespace
}  // namespace qm::mines
