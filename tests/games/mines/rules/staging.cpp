#include "games/mines/rules/staging.hpp"

#include <algorithm>
#include <fstream>
#include <iterator>

#include "games/mines/rules/board_file.hpp"
#include "support/full_sweep.hpp"

namespace qm::mines {

int amount(int usual, int full) {
  if (!full_sweep()) return usual;
  return sanitized ? std::min(full, 3 * usual) : full;
}

Board board_of(std::string rows) {
  std::ranges::replace(rows, ' ', '\n');
  return read_board(rows).value();
}

Game begun(const std::string& rows, int x, int y) {
  const Board board = board_of(rows);
  Game game(Setup::given(board, board.field().at(x, y)));
  dig(game, x, y);
  return game;
}

Game dealt(const Plan& plan, int seed) { return Game({.plan = plan, .seed = std::to_string(seed)}); }

Plan classic(int width, int height, int mines) { return {width, height, mines, shapes().data(), false}; }

Outcome dig(Game& game, int x, int y, int ms) {
  return game.apply({Move::Kind::dig, game.field().at(x, y), ms});
}

Outcome flag(Game& game, int x, int y, int ms) {
  return game.apply({Move::Kind::flag, game.field().at(x, y), ms});
}

std::string picture(const Game& game) {
  const Field& field = game.field();
  std::string text;
  for (int y = 0; y < field.height(); ++y) text += std::string(field.width(), '-') + ' ';
  text.pop_back();
  for (const Cell cell : field.cells()) {
    char& shown = text[field.row(cell) * (field.width() + 1) + field.column(cell)];
    shown = game.cover(cell) == Game::Cover::flag ? 'F' : '#';
    if (game.cover(cell) == Game::Cover::open) shown = static_cast<char>('0' + game.board().number(cell));
  }
  return text;
}

Cell any_of(std::span<const Cell> cells, Random& random) { return cells[random.below(std::ssize(cells))]; }

Cells covered(const Game& game, bool mined) {
  Cells cells;
  for (const Cell cell : game.field().cells())
    if (game.cover(cell) != Game::Cover::open && game.board().is_mine(cell) == mined) cells.push_back(cell);
  return cells;
}

Move wander(const Game& game, Random& random) {
  Move move{.cell = any_of(game.field().cells(), random), .ms = game.ms() + random.below(3000)};
  if (game.phase() == Game::Phase::ready) return move;
  if (game.board().is_mine(move.cell) || random.chance(0.1)) move.kind = Move::Kind::flag;
  if (game.cover(move.cell) == Game::Cover::flag) move.kind = Move::Kind::flag;
  if (random.chance(0.02)) move.kind = Move::Kind::hint;
  return move;
}

std::string contents_of(const std::string& path) {
  std::ifstream file(path, std::ios::binary);
  return {std::istreambuf_iterator(file), {}};
}

}  // namespace qm::mines
