#include "games/mines/rules/hint.hpp"

#include <algorithm>
#include <set>

#include "games/mines/bots/sweeper.hpp"
#include "games/mines/rules/chances.hpp"
#include "games/mines/rules/layouts.hpp"
#include "games/mines/rules/staging.hpp"

namespace qm::mines {
namespace {

using Cover = Game::Cover;
using Reason = Hint::Reason;

// The hint's reason and its cells: `n` for a number, `s` for safe and `m` for a mine.
std::pair<Reason, std::string> shown(const Game& game, int near_x = 0, int near_y = 0) {
  const Field& field = game.field();
  const Hint hint = find_hint(game, field.at(near_x, near_y));
  std::string text = picture(game);
  for (const auto& [cells, letter] : {std::pair{hint.numbers, 'n'}, {hint.safe, 's'}, {hint.mines, 'm'}})
    for (const Cell cell : cells) text[field.row(cell) * (field.width() + 1) + field.column(cell)] = letter;
  return {hint.reason, text};
}

std::pair<Reason, std::string> hint_of(Reason reason, const char* text) { return {reason, text}; }

void expect_true_and_new(const Game& game, const Hint& hint) {
  ASSERT_FALSE(hint.safe.empty() && hint.mines.empty());
  const bool guessing = hint.reason >= Reason::guess;
  for (const Cell cell : hint.numbers) EXPECT_EQ(game.cover(cell), Cover::open);
  for (const Cell cell : hint.mines)
    EXPECT_TRUE(game.board().is_mine(cell) && game.cover(cell) == Cover::turf);
  for (const Cell cell : hint.safe)
    EXPECT_TRUE(game.cover(cell) != Cover::open && (guessing || !game.board().is_mine(cell)));
  EXPECT_EQ(hint.risk > 0 && hint.risk < 1, guessing);
  // What the sentence for a pair claims of the shared cells.
  EXPECT_EQ(std::ranges::count_if(hint.shared, [&game](Cell cell) { return game.board().is_mine(cell); }),
            hint.needs[1]);
  if (hint.reason != Reason::guess) return;
  const Chances chances = work_out_chances(game.sight());
  EXPECT_TRUE(chances.safe.empty());
  EXPECT_NEAR(hint.risk, chances.of_mine[hint.focus()], 1e-9);
}

// A guess is made with luck. Now and then the player also plants a flag at random, or digs out of turn.
void follow_hints(Game game, int seed, std::set<Reason>& met) {
  Random random(seed, 0);
  ASSERT_TRUE(game.apply({.cell = any_of(game.field().cells(), random)}).accepted()) << "seed " << seed;
  for (int turns = 0; !game.over() && !testing::Test::HasFailure(); ++turns) {
    ASSERT_LT(turns, 3 * game.field().area());
    if (random.chance(0.2)) game.apply({Move::Kind::flag, any_of(game.field().cells(), random)});
    Hint hint = find_hint(game, any_of(game.field().cells(), random));
    expect_true_and_new(game, hint);
    met.insert(hint.reason);
    if (hint.reason >= Reason::guess || random.chance(0.05))
      hint.safe = {any_of(covered(game, false), random)};
    for (const Cell cell : hint.mines) game.apply({Move::Kind::flag, cell});
    for (const Cell cell : hint.safe) {
      if (game.cover(cell) == Cover::flag) game.apply({Move::Kind::flag, cell});
      if (game.cover(cell) == Cover::turf) game.apply({.cell = cell});
    }
  }
  EXPECT_EQ(game.phase(), Game::Phase::won) << "seed " << seed << ": " << picture(game);
}

TEST(Hint, OneNumberFindsAMineAndThenClearsRoundItsFlag) {
  Game game = begun("..*. ....", 0, 0);
  dig(game, 2, 1);
  EXPECT_EQ(shown(game), hint_of(Reason::crowded, "0nm# 011#"));
  flag(game, 2, 0);
  EXPECT_EQ(shown(game), hint_of(Reason::satisfied, "01Fs 01ns"));
}

TEST(Hint, TwoNumbersAreComparedWhenOneIsNotEnough) {
  EXPECT_EQ(shown(begun(".... .... *..*", 0, 0)), hint_of(Reason::pair_clears, "0000 nn11 ##s#"));
  const Game game = begun("..... ..... .*.*.", 0, 0);
  EXPECT_EQ(find_hint(game, game.field().at(0, 0)).needs, (std::array{1, 1}));
}

TEST(Hint, AmongEqualsItTakesTheNearest) {
  const Game game = begun(".*.....*.", 4, 0);
  EXPECT_EQ(shown(game, 0, 0).second, "#mn0001##");
  EXPECT_EQ(shown(game, 8, 0).second, "##1000nm#");
}

TEST(Hint, AFlagThatTheNumbersDoNotProveCountsForNothing) {
  for (const int x : {0, 1}) {
    Game game = begun(".. .. *.", 0, 0);
    flag(game, x, 2);
    const Hint hint = find_hint(game, game.field().at(0, 0));
    EXPECT_EQ(hint.reason, Reason::guess);
    EXPECT_EQ(hint.risk, 0.5);
  }
}

TEST(Hint, TheCounterFinishesWhatNoNumberTouches) {
  Game game = begun("..*..", 0, 0);
  flag(game, 2, 0);
  EXPECT_EQ(shown(game), hint_of(Reason::none_left, "01Fss"));
}

TEST(Hint, ANoGuessBoardNeedsOnlyThePlainReasonsInWhateverOrderItIsPlayed) {
  std::set<Reason> met;
  for (int seed = 0; seed < amount(54, 2700); ++seed) {
    Plan plan = Plan::standard(sizes[seed / 9 % 3], shapes()[seed % 9], true);
    // Mended boards too. The smallest trail is refused at this density, from the ends of its path.
    if (seed / 27 % 2 == 1 && plan.width > sizes[0].width) plan.mines = plan.field().area() * 28 / 100;
    follow_hints(dealt(plan, seed), seed, met);
  }
  EXPECT_EQ(met, (std::set{Reason::satisfied, Reason::crowded, Reason::pair_clears, Reason::pair_fills,
                           Reason::pair_both, Reason::none_left}));
}

TEST(Hint, OnClassicBoardsItIsAlwaysTrueAndLeadsToTheEnd) {
  std::set<Reason> met;
  for (int seed = 0; seed < amount(200, 5000); ++seed)
    follow_hints(dealt(classic(9, 9, 12 + seed % 15), seed), seed, met);
  for (const Reason reason : {Reason::cases, Reason::counter, Reason::guess})
    EXPECT_TRUE(met.contains(reason));
}

TEST(Hint, AProofByCasesNeedsEveryNumberThatItShowsAndNoOther) {
  int proofs = 0;
  for (int seed = 0; seed < amount(40, 1000); ++seed) {
    Game game = dealt(classic(16, 16, 55), seed);
    for (Sweeper sweeper; game.apply(sweeper.next(game)).accepted() && !game.over();) {
      const Hint hint = find_hint(game, game.moves().back().cell);
      if (hint.reason != Reason::cases) continue;
      ++proofs;
      Knowledge known = game.sight();
      for (const Cell cell : game.field().cells())
        if (game.cover(cell) == Cover::flag) known.set(cell, Knowledge::Mark::mine);
      for (int left_out = -1; left_out < std::ssize(hint.numbers); ++left_out) {
        Cells numbers = hint.numbers;
        if (left_out >= 0) numbers.erase(numbers.begin() + left_out);
        std::int64_t effort = Chances::usual_effort;
        ASSERT_EQ(Layouts::count(known, numbers, 1, effort)->proves_safe(hint.focus()), left_out < 0);
      }
    }
  }
  EXPECT_GT(proofs, 0);
}

// Every other cell of every other row is open, and shows a 4: one web, in which nothing is certain.
TEST(Hint, ATangleThatCannotBeCountedGivesAnEstimate) {
  Board board(Field(31, 31));
  const Field& field = board.field();
  for (const Cell cell : field.cells()) board.set_mine(cell, (field.column(cell) + field.row(cell)) % 2 == 1);
  Game game(mines::Setup::given(board));
  for (int y = 1; y < field.height(); y += 2)
    for (int x = 1; x < field.width(); x += 2) dig(game, x, y);
  const Hint hint = find_hint(game, field.at(0, 0));
  EXPECT_EQ(hint.reason, Reason::estimate);
  expect_true_and_new(game, hint);
}

TEST(Sweeper, WinsEveryNoGuessBoardWithoutAWastedClickOrAHint) {
  for (int seed = 0; seed < amount(27, 1350); ++seed) {
    Game game = dealt(Plan::standard(sizes[seed / 9 % 3], shapes()[seed % 9], true), seed);
    for (Sweeper sweeper; !game.over();) {
      const Outcome outcome = game.apply(sweeper.next(game));
      ASSERT_TRUE(outcome.accepted() && outcome.effect != Outcome::Effect::wasted);
    }
    ASSERT_EQ(game.phase(), Game::Phase::won);
    ASSERT_EQ(game.hints(), 0);
  }
}

}  // namespace
}  // namespace qm::mines
