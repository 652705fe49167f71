#include "games/mines/rules/layouts.hpp"

#include <algorithm>
#include <limits>
#include <map>
#include <string>

namespace qm::mines {
namespace {

// What finding a node costs, beside adding one weight.
constexpr int node_effort = 60;

// What each of the clues in progress still needs, a byte each.
using Needs = std::string;

// The clues that have some of their cells decided and some not.
class OpenClues {
 public:
  OpenClues(const Knowledge& known, std::span<const Cell> clues) : known_(known) {
    for (const Cell clue : clues) undecided_[clue] = known.unknown_around(clue).size();
  }

  // Moves on to the next cell.
  void reach(Cell cell) {
    std::erase_if(open_, [this](Cell clue) { return undecided_[clue] == 0; });
    joining_.clear();
    cell_ = cell;
    for (const Cell clue : known_.field().neighbours(cell)) {
      if (!undecided_.contains(clue)) continue;
      --undecided_[clue];
      if (std::ranges::contains(open_, clue)) continue;
      open_.push_back(clue);
      joining_ += static_cast<char>(known_.need(clue));
    }
  }

  // Nothing if some clue could no longer be met.
  std::optional<Needs> after(const Needs& before, int mines) const {
    const Needs needs = before + joining_;
    Needs left;
    for (std::size_t i = 0; i < open_.size(); ++i) {
      const int need =
          static_cast<unsigned char>(needs[i]) - (known_.field().distance(open_[i], cell_) == 1 ? mines : 0);
      const int room = undecided_.at(open_[i]);
      if (need < 0 || need > room) return std::nullopt;
      if (room > 0) left += static_cast<char>(need);
    }
    return left;
  }

 private:
  const Knowledge& known_;
  std::map<Cell, int> undecided_;
  Cells open_;
  Needs joining_;
  Cell cell_ = no_cell;
};

Cells cells_round(const Knowledge& known, std::span<const Cell> clues) {
  Cells cells;
  std::vector<bool> listed(known.field().places());
  for (const Cell clue : clues) {
    known.unknown_around(clue).for_each(known.field(), [&](Cell cell) {
      if (!listed[cell]) cells.push_back(cell);
      listed[cell] = true;
    });
  }
  return cells;
}

void rescale_together(std::vector<Weights>& all) {
  double greatest = 0;
  for (const Weights& weights : all) greatest = std::max(greatest, std::ranges::max(weights));
  for (Weights& weights : all)
    for (double& weight : weights) weight = greatest > 0 ? weight / greatest : 0;
}

}  // namespace

void rescale(std::span<double> weights) {
  const double greatest = std::ranges::max(weights);
  for (double& weight : weights) weight = greatest > 0 ? weight / greatest : 0;
}

double chance_from(double mined, double clear) {
  constexpr double nearly_certain = 1 - std::numeric_limits<double>::epsilon();
  if (clear > 0) return std::min(nearly_certain, mined / (mined + clear));
  return mined > 0 ? 1 : 0;
}

std::optional<Layouts> Layouts::count(const Knowledge& known, std::span<const Cell> clues, double mine_weight,
                                      std::int64_t& effort) {
  Layouts graph;
  graph.mine_weight_ = mine_weight;
  graph.cells_ = cells_round(known, clues);
  graph.layers_.emplace_back().weights.emplace_back(1, 1.0);
  OpenClues open(known, clues);
  std::vector<Needs> nodes(1);
  for (const Cell cell : graph.cells_) {
    open.reach(cell);
    Layer& layer = graph.layers_.back();
    Layer following;
    std::map<Needs, int> numbered;
    std::vector<Needs> next_nodes;
    layer.next.assign(nodes.size(), {dead_end, dead_end});
    for (std::size_t node = 0; node < nodes.size(); ++node) {
      const Weights& from = layer.weights[node];
      effort -= node_effort + std::ssize(from);
      if (effort < 0) return std::nullopt;
      for (const int mines : {0, 1}) {
        const std::optional<Needs> needs = open.after(nodes[node], mines);
        if (!needs) continue;
        const auto [entry, is_new] = numbered.try_emplace(*needs, next_nodes.size());
        if (is_new) next_nodes.push_back(*needs);
        following.weights.resize(next_nodes.size());
        Weights& to = following.weights[layer.next[node][mines] = entry->second];
        to.resize(std::max(to.size(), from.size() + mines));
        for (std::size_t k = 0; k < from.size(); ++k)
          to[k + mines] += from[k] * (mines == 1 ? mine_weight : 1);
      }
    }
    if (next_nodes.empty()) return std::nullopt;
    rescale_together(following.weights);
    graph.layers_.push_back(std::move(following));
    nodes = std::move(next_nodes);
  }
  return graph;
}

// Walks back through the graph with the worth of going on from each node, for each count of mines so far.
std::vector<double> Layouts::chances(const Weights& worth) const {
  std::vector<double> chances(cells_.size());
  std::vector<Weights> ahead{worth};
  for (int index = std::ssize(cells_) - 1; index >= 0; --index) {
    const Layer& layer = layers_[index];
    std::vector<Weights> here;
    std::array<double, 2> totals{};
    for (std::size_t node = 0; node < layer.next.size(); ++node) {
      const Weights& behind = layer.weights[node];
      Weights& onward = here.emplace_back(behind.size());
      for (const int mines : {0, 1}) {
        const int next = layer.next[node][mines];
        for (std::size_t k = 0; next != dead_end && k < behind.size(); ++k) {
          const double weight = ahead[next][k + mines] * (mines == 1 ? mine_weight_ : 1);
          onward[k] += weight;
          totals[mines] += behind[k] * weight;
        }
      }
    }
    chances[index] = chance_from(totals[1], totals[0]);
    rescale_together(here);
    ahead = std::move(here);
  }
  return chances;
}

bool Layouts::proves_safe(Cell cell) const {
  const auto found = std::ranges::find(cells_, cell);
  return found != cells_.end() && chances(Weights(by_mines().size(), 1))[found - cells_.begin()] == 0;
}

Cells linked_clues(const Knowledge& known, Cell from, std::vector<bool>& seen) {
  Cells clues;
  const auto reach = [&](Cell cell) {
    if (!known.is_clue(cell) || seen[cell]) return;
    seen[cell] = true;
    clues.push_back(cell);
  };
  reach(from);
  for (std::size_t done = 0; done != clues.size();) {
    known.unknown_around(clues[done++]).for_each(known.field(), [&](Cell cell) {
      std::ranges::for_each(known.field().neighbours(cell), reach);
    });
  }
  return clues;
}

}  // namespace qm::mines
