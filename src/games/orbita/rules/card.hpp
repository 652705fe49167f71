#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <string_view>

#include "games/orbita/rules/list.hpp"

// The geometry of the card. Cells count from 0 at the top left, row by row.
namespace qm::orbita {

inline constexpr int card_side = 5;
inline constexpr int cell_count = card_side * card_side;
inline constexpr int sun_cell = cell_count / 2;
inline constexpr int numbers_per_column = 15;
inline constexpr int highest_number = card_side * numbers_per_column;
inline constexpr std::string_view column_letters = "BINGO";

// A set of cells, one bit each.
using Cells = std::uint32_t;

constexpr int row_of(int cell) { return cell / card_side; }
constexpr int column_of(int cell) { return cell % card_side; }
constexpr int cell_at(int row, int column) { return row * card_side + column; }
// Across the Sun.
constexpr int opposite(int cell) { return cell_count - 1 - cell; }
constexpr int column_of_number(int number) { return (number - 1) / numbers_per_column; }

constexpr std::uint32_t bit(int index) { return std::uint32_t{1} << index; }
constexpr bool has(std::uint32_t set, int index) { return (set & bit(index)) != 0; }
constexpr bool covers(std::uint32_t set, std::uint32_t part) { return (set & part) == part; }
constexpr int size_of(std::uint32_t set) { return std::popcount(set); }

// The members of a set, lowest first: `for (int cell : Members(marks))`.
class Members {
 public:
  constexpr explicit Members(std::uint32_t set) : left_(set) {}

  constexpr Members begin() const { return *this; }
  static constexpr Members end() { return Members(0); }
  constexpr int operator*() const { return std::countr_zero(left_); }
  constexpr void operator++() { left_ &= left_ - 1; }
  constexpr bool operator==(const Members&) const = default;

 private:
  std::uint32_t left_;
};

// From a drawing of the card, in which a * is a member and spaces part the rows.
constexpr Cells drawn(std::string_view picture) {
  Cells cells = 0;
  int cell = 0;
  for (const char sign : picture) {
    if (sign == '*') cells |= bit(cell);
    if (sign != ' ') ++cell;
  }
  return cells;
}

inline constexpr Cells whole_card = bit(cell_count) - 1;
inline constexpr Cells numbered_cells = whole_card & ~bit(sun_cell);
inline constexpr Cells corner_cells = drawn("*...* ..... ..... ..... *...*");
inline constexpr Cells inner_orbit = drawn("..... .***. .*.*. .***. .....");
inline constexpr Cells outer_orbit = numbered_cells & ~inner_orbit;

constexpr Cells row_cells(int row) { return drawn("*****") << cell_at(row, 0); }
constexpr Cells column_cells(int column) { return drawn("*.... *.... *.... *.... *....") << column; }

// Beside, above and below.
constexpr Cells neighbours(int cell) {
  const Cells beside = (bit(cell) << 1 | bit(cell) >> 1) & row_cells(row_of(cell));
  return (beside | bit(cell) << card_side | bit(cell) >> card_side) & whole_card;
}

// A set of lines, one bit for each row of `lines`.
using LineSet = std::uint32_t;
inline constexpr LineSet rows = 0x1F;
inline constexpr LineSet columns = 0x1F << 5;
inline constexpr LineSet diagonals = 0x3 << 10;
// Those that leave by one edge and come back by the other.
inline constexpr LineSet broken_diagonals = 0xFF << 12;

inline constexpr auto lines = [] {
  std::array<Cells, 20> all{};
  for (int i = 0; i < card_side; ++i) {
    all[i] = row_cells(i);
    all[card_side + i] = column_cells(i);
    for (int row = 0; row < card_side; ++row) {
      const int column = (row + i) % card_side;
      all[10 + 2 * i] |= bit(cell_at(row, column));
      all[11 + 2 * i] |= bit(cell_at(row, card_side - 1 - column));
    }
  }
  return all;
}();

// The number in each cell; 0 in the Sun.
using Card = std::array<std::uint8_t, cell_count>;

// None for a stray.
constexpr int cell_of(const Card& card, int number) {
  for (int cell = column_of_number(number); cell < cell_count; cell += card_side)
    if (card[cell] == number) return cell;
  return none;
}

}  // namespace qm::orbita
