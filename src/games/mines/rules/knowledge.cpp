#include "games/mines/rules/knowledge.hpp"

#include <utility>

namespace qm::mines {
namespace {

constexpr int bit_at(int x, int y) { return y * Patch::row_bits + x; }

// For each of Field::steps(), the bit that stands for the cell that the step was taken from.
constexpr std::array bits_back{bit_at(2, 2), bit_at(1, 2), bit_at(0, 2), bit_at(2, 1),
                               bit_at(0, 1), bit_at(2, 0), bit_at(1, 0), bit_at(0, 0)};

// Moves the neighbours of a cell so far right of and below a patch's centre to their place in it.
std::uint64_t placed(std::uint32_t neighbours, int across, int down) {
  return std::uint64_t{neighbours} << bit_at(Patch::reach - 1 + across, Patch::reach - 1 + down);
}

}  // namespace

Cells Patch::cells(const Field& field) const {
  Cells all;
  for_each(field, [&all](Cell cell) { all.push_back(cell); });
  return all;
}

Knowledge::Knowledge(const Field& field, int mines)
    : field_(&field), places_(field.places()), unknown_mines_(mines) {
  for (const Cell cell : field.cells()) set(cell, Mark::unknown);
}

Patch Knowledge::unknown_around(Cell clue) const { return {clue, placed(places_[clue].unknown, 0, 0)}; }

void Knowledge::set(Cell cell, Mark mark) {
  const Mark before = std::exchange(places_[cell].mark, mark);
  const int more_unknown = (mark == Mark::unknown) - (before == Mark::unknown);
  const int more_mines = (mark == Mark::mine) - (before == Mark::mine);
  unknown_cells_ += more_unknown;
  unknown_mines_ -= more_mines;
  for (std::size_t i = 0; i < bits_back.size(); ++i) {
    Place& neighbour = places_[cell + field_->steps()[i]];
    neighbour.unknown += more_unknown * (1 << bits_back[i]);
    neighbour.known_mines += more_mines;
  }
}

std::optional<Deduction> Knowledge::from_one(Cell clue) const {
  const Patch around = unknown_around(clue);
  if (need(clue) == 0) return Deduction{.number = clue, .safe = around};
  if (need(clue) == around.size()) return Deduction{.number = clue, .mines = around};
  return std::nullopt;
}

// The cells that two clues share hold no more mines than the lesser needs. If the greater can make up the
// difference only with all of its own cells, then they are mines, and the shared cells satisfy the lesser.
std::optional<Deduction> Knowledge::from_two(Cell clue) const {
  const std::uint64_t ours = unknown_around(clue).bits;
  for (int down = -2; down <= 2; ++down) {
    for (int across = -2; across <= 2; ++across) {
      const Cell other = clue + field_->step(across, down);
      if (!is_clue(other)) continue;
      const std::uint64_t theirs = placed(places_[other].unknown, across, down);
      if ((ours & theirs) == 0 || ours == theirs) continue;
      const Patch only_ours{clue, ours & ~theirs};
      const Patch only_theirs{clue, theirs & ~ours};
      const int lead = need(clue) - need(other);
      if (lead == only_ours.size()) return Deduction{clue, other, only_theirs, only_ours};
      if (-lead == only_theirs.size()) return Deduction{other, clue, only_ours, only_theirs};
    }
  }
  return std::nullopt;
}

}  // namespace qm::mines
