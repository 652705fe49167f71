#include "games/mines/rules/plain_solver.hpp"

#include <algorithm>
#include <cstdlib>

namespace qm {
namespace {

// So many mines are among these cells, which lie round x and y.
struct Claim {
  int x = 0;
  int y = 0;
  int mines = 0;
  std::vector<int> cells;
};

class Player {
 public:
  explicit Player(const std::vector<std::string>& rows)
      : width_(std::ssize(rows[0])), height_(std::ssize(rows)) {
    for (const std::string& row : rows) truth_ += row;
    for (const char cell : truth_) seen_ += cell == '-' ? '-' : '?';
  }

  bool clears(int x, int y) {
    settle({y * width_ + x}, '.');
    while (think()) {
    }
    return seen_ == truth_;
  }

 private:
  // A mistake stays in `seen_`, and so fails the board.
  bool settle(const std::vector<int>& cells, char verdict) {
    for (const int cell : cells) seen_[cell] = verdict;
    return !cells.empty();
  }

  // The cells hold from `least` to `most` mines.
  bool settle_if_certain(const std::vector<int>& cells, int least, int most) {
    if (most == 0) return settle(cells, '.');
    return least == std::ssize(cells) && settle(cells, '*');
  }

  // The only place where the truth is looked at: to read the number in an open cell.
  Claim read_number(int x, int y) const {
    Claim claim{x, y};
    for (int row = y - 1; row <= y + 1; ++row) {
      for (int column = x - 1; column <= x + 1; ++column) {
        if (row < 0 || row >= height_ || column < 0 || column >= width_) continue;
        const int cell = row * width_ + column;
        claim.mines += (truth_[cell] == '*') - (seen_[cell] == '*');
        if (seen_[cell] == '?') claim.cells.push_back(cell);
      }
    }
    return claim;
  }

  // Bounds the mines that the two share, and so those in the rest of the first.
  bool compare(const Claim& first, const Claim& second) {
    if (std::abs(first.x - second.x) > 2 || std::abs(first.y - second.y) > 2) return false;
    std::vector<int> rest;
    std::ranges::set_difference(first.cells, second.cells, std::back_inserter(rest));
    const int shared = std::ssize(first.cells) - std::ssize(rest);
    const int least_shared = std::max<int>(0, second.mines - (std::ssize(second.cells) - shared));
    const int most_shared = std::min(shared, second.mines);
    return settle_if_certain(rest, first.mines - most_shared, first.mines - least_shared);
  }

  bool think() {
    std::vector<Claim> claims;
    bool progress = false;
    for (int cell = 0; cell < width_ * height_; ++cell) {
      if (seen_[cell] != '.') continue;
      Claim claim = read_number(cell % width_, cell / width_);
      progress |= settle_if_certain(claim.cells, claim.mines, claim.mines);
      if (!progress && !claim.cells.empty()) claims.push_back(std::move(claim));
    }
    if (progress) return true;
    for (const Claim& first : claims)
      for (const Claim& second : claims) progress |= compare(first, second);
    if (progress) return true;
    std::vector<int> unknown;
    for (int cell = 0; cell < width_ * height_; ++cell)
      if (seen_[cell] == '?') unknown.push_back(cell);
    const int left = std::ranges::count(truth_, '*') - std::ranges::count(seen_, '*');
    return settle_if_certain(unknown, left, left);
  }

  int width_;
  int height_;
  std::string truth_;
  std::string seen_;
};

}  // namespace

bool plain_solver_clears(const std::vector<std::string>& rows, int first_x, int first_y) {
  return Player(rows).clears(first_x, first_y);
}

}  // namespace qm
