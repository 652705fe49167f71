#include "games/mines/rules/generator.hpp"

#include "games/mines/rules/board_file.hpp"
#include "games/mines/rules/plain_solver.hpp"
#include "games/mines/rules/solver.hpp"
#include "games/mines/rules/staging.hpp"

namespace qm::mines {
namespace {

bool plainly_clears(const Board& board, Cell first) {
  return plain_solver_clears(board.rows(), board.field().column(first), board.field().row(first));
}

void expect_no_guess_boards(const Field& field, int mines, int boards) {
  Random random(field.area(), mines);
  for (int count = 0; count < boards; ++count) {
    const Cell first = any_of(field.cells(), random);
    const std::optional<Board> board = no_guess_board(field, mines, first, random);
    ASSERT_TRUE(board) << "from " << field.column(first) << "," << field.row(first);
    ASSERT_EQ(board->mines(), mines);
    ASSERT_EQ(board->number(first), 0);
    ASSERT_TRUE(plainly_clears(*board, first)) << write_grid(*board);
  }
}

TEST(PlainSolver, ReasonsButNeverGuesses) {
  EXPECT_TRUE(plain_solver_clears({"...", "...", "*.*"}, 0, 0));
  EXPECT_TRUE(plain_solver_clears({"..*.."}, 0, 0));
  EXPECT_FALSE(plain_solver_clears({"..", "..", "*."}, 0, 0));
  EXPECT_FALSE(plain_solver_clears({"..*.*"}, 0, 0));
  EXPECT_FALSE(plain_solver_clears({"*.."}, 0, 0));
}

TEST(Generator, ThePlainSolverClearsAThousandBoardsOfEachShape) {
  for (const Shape& shape : shapes()) {
    for (const Size& size : sizes) {
      SCOPED_TRACE(std::string(shape.id) + " " + std::string(size.id));
      const Field field = shape.field(size.width, size.height);
      expect_no_guess_boards(field, size.mines_on(field), &size == sizes.data() ? 1000 : amount(10, 1000));
    }
  }
}

TEST(Generator, ThePlainSolverClearsMendedBoards) {
  for (const Shape& shape : shapes()) {
    SCOPED_TRACE(shape.id);
    for (const Size& size : {Size{"", 16, 16, 75}, Size{"", 45, 30, 280}}) {
      const Field field = shape.field(size.width, size.height);
      expect_no_guess_boards(field, size.mines_on(field), amount(1, 100));
    }
  }
  expect_no_guess_boards(Field(30, 16), 170, amount(5, 500));
  expect_no_guess_boards(Field(100, 100), 2060, amount(0, 10));
}

TEST(Generator, EveryCellOfAStandardBoardCanBeDugFirst) {
  Random random;
  for (const Shape& shape : shapes()) {
    for (const Size& size : std::span(sizes).first(amount(2, 3))) {
      const Field field = shape.field(size.width, size.height);
      for (const Cell first : field.cells())
        ASSERT_TRUE(no_guess_board(field, size.mines_on(field), first, random)) << shape.id << " " << size.id;
    }
  }
}

TEST(Generator, TheTwoSolversAgreeOnWhichBoardsNeedAGuess) {
  Random random;
  int fair = 0;
  const int boards = amount(500, 20'000);
  for (int count = 0; count < boards; ++count) {
    const int width = random.between(1, 12);
    const Field field = shapes()[count % shapes().size()].field(width, random.between(1, 12));
    const Cell first = any_of(field.cells(), random);
    const Board board = classic_board(field, random.below(field.area() / 3 + 1), first, random);
    ASSERT_EQ(needs_no_guess(board, first), plainly_clears(board, first)) << write_grid(board);
    fair += needs_no_guess(board, first);
  }
  EXPECT_GT(fair, boards / 5);
  EXPECT_LT(fair, boards * 4 / 5);
}

TEST(Generator, TheFirstDigIsSafeAndIsAClearingWhereThereIsRoom) {
  const Field field(5, 5);
  Random random;
  for (const Cell first : field.cells()) {
    for (int mines = 0; mines < field.area(); ++mines) {
      const Board board = classic_board(field, mines, first, random);
      ASSERT_EQ(board.mines(), mines);
      ASSERT_FALSE(board.is_mine(first));
      ASSERT_EQ(board.number(first) == 0, mines < field.area() - field.neighbours(first).size());
    }
  }
}

TEST(Generator, AtAnyDensityItGivesAFairBoardOrNone) {
  Random random;
  int refused = 0;
  for (const Field& field : {Field(5, 5), Field(9, 1), Field(6, 2), find_shape("trail")->field(6, 6)}) {
    for (int mines = 0; mines < field.area(); mines += amount(2, 1)) {
      const Cell first = any_of(field.cells(), random);
      const std::optional<Board> board = no_guess_board(field, mines, first, random);
      refused += !board;
      ASSERT_TRUE(!board || (board->mines() == mines && plainly_clears(*board, first)));
    }
  }
  EXPECT_GT(refused, 0);
}

}  // namespace
}  // namespace qm::mines
