#pragma once

#include <string>
#include <vector>

#include "games/mines/rules/field.hpp"

namespace qm::mines {

// A field and where its mines are.
class Board {
 public:
  explicit Board(Field field = {});

  const Field& field() const { return field_; }
  int mines() const { return mines_; }
  bool is_mine(Cell cell) const { return mined_[cell] != 0; }
  // How many mines touch it.
  int number(Cell cell) const { return numbers_[cell]; }

  void set_mine(Cell cell, bool mined);
  void remove_mines();

  // `*` is a mine, `.` a safe cell and `-` no cell.
  std::vector<std::string> rows() const;

  bool operator==(const Board&) const = default;

 private:
  Field field_;
  int mines_ = 0;
  std::vector<std::uint8_t> mined_;
  std::vector<std::uint8_t> numbers_;
};

// The cells that digging a safe `cell` lays bare, nearest first. It passes over those that are `seen`, and
// adds the rest to them.
Cells spread(const Board& board, Cell cell, std::vector<bool>& seen);

// How much work a board is.
struct Measure {
  // 3BV: the fewest digs that clear it without chording.
  int bbbv = 0;
  // Clearings: connected cells that no mine touches.
  int openings = 0;
};

// Of the whole board, or of the part that is `done`.
Measure measure(const Board& board, const std::function<bool(Cell)>& done = {});

}  // namespace qm::mines
