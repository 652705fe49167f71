#pragma once

#include <optional>
#include <span>

#include "games/mines/rules/knowledge.hpp"

namespace qm::mines {

// A weight for each count of mines, from 0. Only their ratios mean anything.
using Weights = std::vector<double>;

// Divides by the greatest, so that long products stay within a double.
void rescale(std::span<double> weights);

// The chance of a mine, from the weights of the layouts with one and without. It is 1 only if there are none
// without, however few they are.
double chance_from(double mined, double clear);

// Every way to lay mines round some clues, as the paths through a graph with a layer for each unknown cell.
// Partial layouts that leave the clues needing the same are one node, so the graph grows with how tangled
// the clues are, and not with the number of layouts.
class Layouts {
 public:
  // Each mine multiplies a layout's weight by `mine_weight`. Nothing if `effort`, which it draws on, runs
  // out.
  static std::optional<Layouts> count(const Knowledge& known, std::span<const Cell> clues, double mine_weight,
                                      std::int64_t& effort);

  // The unknown cells that the clues touch.
  const Cells& cells() const { return cells_; }
  const Weights& by_mines() const { return layers_.back().weights.front(); }
  // Each cell's chance of a mine, when a layout of k mines counts `worth[k]` times.
  std::vector<double> chances(const Weights& worth) const;
  bool proves_safe(Cell cell) const;

 private:
  static constexpr int dead_end = -1;

  struct Layer {
    // For each node: the paths that reach it, and the next layer's node if its cell is safe or a mine.
    std::vector<Weights> weights;
    std::vector<std::array<int, 2>> next;
  };

  Cells cells_;
  std::vector<Layer> layers_;
  double mine_weight_ = 1;
};

// The clues that are linked to this one through shared unknown cells, nearest first. It passes over those
// that are `seen`, and adds the rest to them.
Cells linked_clues(const Knowledge& known, Cell from, std::vector<bool>& seen);

}  // namespace qm::mines
