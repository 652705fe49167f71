#include "games/mines/rules/board.hpp"

#include <algorithm>
#include <utility>

namespace qm::mines {

Board::Board(Field field) : field_(std::move(field)), mined_(field_.places()), numbers_(field_.places()) {}

void Board::set_mine(Cell cell, bool mined) {
  if (is_mine(cell) == mined) return;
  const int change = mined ? 1 : -1;
  mined_[cell] = mined;
  mines_ += change;
  for (const int step : field_.steps()) numbers_[cell + step] += change;
}

void Board::remove_mines() {
  mines_ = 0;
  std::ranges::fill(mined_, 0);
  std::ranges::fill(numbers_, 0);
}

std::vector<std::string> Board::rows() const {
  std::vector<std::string> rows(field_.height(), std::string(field_.width(), '-'));
  for (const Cell cell : field_.cells())
    rows[field_.row(cell)][field_.column(cell)] = is_mine(cell) ? '*' : '.';
  return rows;
}

Cells spread(const Board& board, Cell cell, std::vector<bool>& seen) {
  Cells found;
  const auto reach = [&](Cell next) {
    if (!seen[next]) found.push_back(next);
    seen[next] = true;
  };
  reach(cell);
  for (std::size_t done = 0; done != found.size();) {
    const Cell from = found[done++];
    if (board.number(from) == 0) std::ranges::for_each(board.field().neighbours(from), reach);
  }
  return found;
}

Measure measure(const Board& board, const std::function<bool(Cell)>& done) {
  Measure total;
  std::vector<bool> seen(board.field().places());
  // Clearings go first, since the numbers at their edges come free.
  for (const bool clearings : {true, false}) {
    for (const Cell cell : board.field().cells()) {
      if (seen[cell] || board.is_mine(cell) || (board.number(cell) == 0) != clearings) continue;
      spread(board, cell, seen);
      if (done && !done(cell)) continue;
      ++total.bbbv;
      total.openings += clearings;
    }
  }
  return total;
}

}  // namespace qm::mines
