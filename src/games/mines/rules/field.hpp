#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

namespace qm::mines {

// A place in a Field, and an index into any list of `Field::places()` entries.
using Cell = int;
using Cells = std::vector<Cell>;
inline constexpr Cell no_cell = -1;
inline constexpr int max_side = 100;

// The cells that touch one cell.
class Neighbours {
 public:
  void add(Cell cell) { cells_[count_++] = cell; }
  const Cell* begin() const { return cells_.data(); }
  const Cell* end() const { return cells_.data() + count_; }
  int size() const { return count_; }

 private:
  std::array<Cell, 8> cells_{};
  int count_ = 0;
};

// The ground that a game is played on: a grid from which a shape may leave cells out. A margin of left-out
// places runs all round it, so that looking up to two steps from any cell needs no check of bounds.
class Field {
 public:
  Field() : Field(1, 1) {}
  // Sides are from 1 to `max_side`. Without a test, every cell is ground.
  Field(int width, int height, const std::function<bool(int x, int y)>& is_ground = {});

  int width() const { return width_; }
  int height() const { return height_; }
  // The ground, in reading order.
  std::span<const Cell> cells() const { return cells_; }
  int area() const { return std::ssize(cells_); }
  bool is_rectangle() const { return area() == width_ * height_; }
  int places() const { return std::ssize(ground_); }

  bool has(Cell cell) const { return cell >= 0 && cell < places() && ground_[cell] != 0; }
  // `no_cell` off the grid, and where the shape has none.
  Cell at(int x, int y) const;
  int column(Cell cell) const { return cell % stride() - margin; }
  int row(Cell cell) const { return cell / stride() - margin; }
  // What to add to a cell to go so far right and down.
  int step(int across, int down) const { return across + down * stride(); }
  // To the eight places round a cell, in reading order.
  const std::array<int, 8>& steps() const { return steps_; }
  Neighbours neighbours(Cell cell) const;
  // In a king's moves.
  int distance(Cell from, Cell to) const;
  Cell nearest(int x, int y) const;

  bool operator==(const Field&) const = default;

 private:
  static constexpr int margin = 2;

  // One row's right margin is the next row's left.
  int stride() const { return width_ + margin; }

  int width_;
  int height_;
  std::vector<std::uint8_t> ground_;
  Cells cells_;
  std::array<int, 8> steps_;
};

}  // namespace qm::mines
