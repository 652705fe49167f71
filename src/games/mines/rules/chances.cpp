// The clues fall into groups that share no cell, and each group's layouts are counted on their own. Only the
// counter ties the groups together: the mines that they leave over lie anywhere in the rest of the field.
//
// A group that is too tangled to count is treated as part of that rest. Forgetting its clues can only allow
// more layouts, so whatever is still certain is truly so.
#include "games/mines/rules/chances.hpp"

#include <algorithm>

#include "games/mines/rules/layouts.hpp"
#include "games/mines/rules/solver.hpp"

namespace qm::mines {
namespace {

using Mark = Knowledge::Mark;

constexpr int estimate_rounds = 40;
constexpr double surest_estimate = 0.99;

// For each count of mines in the groups, the ways to lay the others on `room` cells. The binomials would
// overflow, so they are found as ratios outward from the likeliest.
Weights ways_to_lay_the_rest(int room, int mines, int most_in_groups, double mine_weight) {
  Weights ways(most_in_groups + 1);
  const int low = std::max(0, mines - most_in_groups);
  const int high = std::min(room, mines);
  const int likeliest = std::clamp(static_cast<int>(room * mine_weight / (1 + mine_weight)), low, high);
  const auto with = [&](int laid) -> double& { return ways[mines - laid]; };
  with(likeliest) = 1;
  for (int laid = likeliest; laid < high; ++laid)
    with(laid + 1) = with(laid) * (room - laid) / (laid + 1) * mine_weight;
  for (int laid = likeliest; laid > low; --laid)
    with(laid - 1) = with(laid) * laid / (room - laid + 1) / mine_weight;
  return ways;
}

Weights convolved(const Weights& a, const Weights& b) {
  Weights sums(a.size() + b.size() - 1);
  for (std::size_t i = 0; i < a.size(); ++i)
    for (std::size_t j = 0; j < b.size(); ++j) sums[i + j] += a[i] * b[j];
  rescale(sums);
  return sums;
}

// Entry k is what `worth` comes to when k mines are joined by a count drawn from `others`.
Weights averaged_over(const Weights& worth, const Weights& others) {
  Weights sums(worth.size() - others.size() + 1);
  for (std::size_t k = 0; k < sums.size(); ++k)
    for (std::size_t j = 0; j < others.size(); ++j) sums[k] += others[j] * worth[k + j];
  rescale(sums);
  return sums;
}

// Gives the chance for each of the `room` cells that are in no group.
double combine(std::span<const Layouts> groups, int room, int mines, double mine_weight,
               std::vector<double>& of_mine) {
  std::vector<Weights> earlier{{1}};
  for (const Layouts& group : groups) earlier.push_back(convolved(earlier.back(), group.by_mines()));
  Weights worth = ways_to_lay_the_rest(room, mines, std::ssize(earlier.back()) - 1, mine_weight);

  double mined = 0;
  double clear = 0;
  for (int k = 0; k < std::ssize(worth); ++k) {
    mined += earlier.back()[k] * worth[k] * (mines - k);
    clear += earlier.back()[k] * worth[k] * (room - mines + k);
  }
  for (int index = std::ssize(groups) - 1; index >= 0; --index) {
    const Layouts& group = groups[index];
    const std::vector<double> chances = group.chances(averaged_over(worth, earlier[index]));
    for (std::size_t i = 0; i < chances.size(); ++i) of_mine[group.cells()[i]] = chances[i];
    worth = averaged_over(worth, group.by_mines());
  }
  return chance_from(mined, clear);
}

// Nudges the odds round each clue in turn, until they add up to about what it needs.
void estimate(const Knowledge& known, const Cells& clues, std::vector<double>& of_mine) {
  for (int round = 0; round < estimate_rounds; ++round) {
    for (const Cell clue : clues) {
      const Patch around = known.unknown_around(clue);
      double expected = 0;
      around.for_each(known.field(), [&](Cell cell) {
        expected += of_mine[cell] = std::clamp(of_mine[cell], 1 - surest_estimate, surest_estimate);
      });
      const double nudge =
          known.need(clue) / expected * (around.size() - expected) / (around.size() - known.need(clue));
      around.for_each(known.field(), [&](Cell cell) {
        const double odds = nudge * of_mine[cell] / (1 - of_mine[cell]);
        of_mine[cell] = std::clamp(odds / (1 + odds), 1 - surest_estimate, surest_estimate);
      });
    }
  }
}

// Small ones first, so that one tangle cannot use up the effort that the others need.
std::vector<Cells> groups_of_clues(const Knowledge& known) {
  std::vector<Cells> groups;
  std::vector<bool> seen(known.field().places());
  std::vector<bool> seen_again = seen;
  for (const Cell cell : known.field().cells()) {
    // Starting again from the far end makes one front move along the group, where there might be two.
    if (const Cells clues = linked_clues(known, cell, seen); !clues.empty())
      groups.push_back(linked_clues(known, clues.back(), seen_again));
  }
  std::ranges::stable_sort(groups, {}, &Cells::size);
  return groups;
}

}  // namespace

Chances work_out_chances(const Knowledge& seen, std::int64_t effort) {
  Solver solver(seen);
  solver.solve();
  const Knowledge& known = solver.knowledge();
  // Every layout has the same total, so this changes no chance. It keeps the likely counts' weights near 1.
  const double mine_weight =
      (known.unknown_mines() + 1.0) / (known.unknown_cells() - known.unknown_mines() + 1);

  std::vector<Layouts> groups;
  Cells uncounted;
  int room = known.unknown_cells();
  for (const Cells& clues : groups_of_clues(known)) {
    if (std::optional<Layouts> layouts = Layouts::count(known, clues, mine_weight, effort)) {
      room -= std::ssize(groups.emplace_back(*std::move(layouts)).cells());
    } else {
      uncounted.insert(uncounted.end(), clues.begin(), clues.end());
    }
  }

  constexpr double unset = -1;
  Chances chances{.of_mine = std::vector(known.field().places(), unset), .exact = uncounted.empty()};
  const double elsewhere = combine(groups, room, known.unknown_mines(), mine_weight, chances.of_mine);
  for (Cell cell = 0; cell < known.field().places(); ++cell) {
    if (chances.of_mine[cell] == unset)
      chances.of_mine[cell] = known.is_unknown(cell) ? elsewhere : known.mark(cell) == Mark::mine;
  }
  estimate(known, uncounted, chances.of_mine);
  std::ranges::copy_if(known.field().cells(), std::back_inserter(chances.safe), [&](Cell cell) {
    return seen.mark(cell) != Mark::open && chances.of_mine[cell] == 0;
  });
  return chances;
}

}  // namespace qm::mines
