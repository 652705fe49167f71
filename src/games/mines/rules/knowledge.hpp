#pragma once

#include <bit>
#include <optional>

#include "games/mines/rules/field.hpp"

namespace qm::mines {

// A set of cells up to three steps from a centre: a bit each, in rows of eight.
struct Patch {
  static constexpr int reach = 3;
  static constexpr int row_bits = 8;

  Cell centre = no_cell;
  std::uint64_t bits = 0;

  int size() const { return std::popcount(bits); }
  void for_each(const Field& field, const auto& visit) const {
    for (std::uint64_t rest = bits; rest != 0; rest &= rest - 1) {
      const int bit = std::countr_zero(rest);
      visit(centre + field.step(bit % row_bits - reach, bit / row_bits - reach));
    }
  }
  Cells cells(const Field& field) const;
};

// What one number proves, or two together.
struct Deduction {
  // With two, this is the one that needs more mines than the other can share with it.
  Cell number = no_cell;
  Cell other = no_cell;
  Patch safe;
  Patch mines;
};

// What a player knows of a board: the numbers in sight, and what has been proved from them.
class Knowledge {
 public:
  // A `safe` cell's number has not been seen.
  enum class Mark : std::uint8_t { outside, unknown, open, safe, mine };

  // The field must outlive it.
  Knowledge(const Field& field, int mines);

  const Field& field() const { return *field_; }
  Mark mark(Cell cell) const { return places_[cell].mark; }
  bool is_unknown(Cell cell) const { return mark(cell) == Mark::unknown; }
  int unknown_cells() const { return unknown_cells_; }
  int unknown_mines() const { return unknown_mines_; }

  // An open number that still touches unknown cells.
  bool is_clue(Cell cell) const { return mark(cell) == Mark::open && places_[cell].unknown != 0; }
  // Of a clue: those cells, and how many mines are among them.
  Patch unknown_around(Cell clue) const;
  int need(Cell clue) const { return places_[clue].number - places_[clue].known_mines; }

  void set(Cell cell, Mark mark);
  void set_number(Cell cell, int number) { places_[cell].number = number; }

  std::optional<Deduction> from_one(Cell clue) const;
  // With the first clue nearby that proves anything beside it.
  std::optional<Deduction> from_two(Cell clue) const;
  // The count of mines alone settles every unknown cell.
  bool counter_decides() const { return unknown_mines_ == 0 || unknown_mines_ == unknown_cells_; }

 private:
  struct Place {
    // The unknown neighbours, as the top left three by three of a Patch.
    std::uint32_t unknown = 0;
    Mark mark = Mark::outside;
    std::uint8_t number = 0;
    std::uint8_t known_mines = 0;
  };

  const Field* field_;
  std::vector<Place> places_;
  int unknown_cells_ = 0;
  int unknown_mines_;
};

}  // namespace qm::mines
