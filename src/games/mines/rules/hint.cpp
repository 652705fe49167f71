#include "games/mines/rules/hint.hpp"

#include <algorithm>
#include <tuple>

#include "games/mines/rules/chances.hpp"
#include "games/mines/rules/layouts.hpp"
#include "games/mines/rules/solver.hpp"

namespace qm::mines {
namespace {

using Mark = Knowledge::Mark;
using Reason = Hint::Reason;

// For narrowing a proof down to the numbers that it needs.
constexpr std::int64_t trimming_effort = 4'000'000;

Knowledge with_proved_flags(const Game& game) {
  Knowledge known = game.sight();
  Solver solver(known);
  solver.solve();
  for (const Cell cell : game.field().cells()) {
    if (game.cover(cell) == Game::Cover::flag && solver.knowledge().mark(cell) == Mark::mine)
      known.set(cell, Mark::mine);
  }
  return known;
}

// Whether flagging these mines would satisfy a number that has other cells to dig.
bool leads_on(const Knowledge& known, const Patch& mines) {
  const Field& field = known.field();
  const Cells cells = mines.cells(field);
  return std::ranges::any_of(cells, [&](Cell mine) {
    return std::ranges::any_of(field.neighbours(mine), [&](Cell clue) {
      const auto found =
          std::ranges::count_if(cells, [&](Cell other) { return field.distance(clue, other) == 1; });
      return known.is_clue(clue) && known.need(clue) == found && known.unknown_around(clue).size() > found;
    });
  });
}

Hint explained(const Knowledge& known, const Deduction& found) {
  Hint hint{.numbers = {found.number},
            .safe = found.safe.cells(known.field()),
            .mines = found.mines.cells(known.field()),
            .needs = {known.need(found.number)}};
  hint.reason = hint.mines.empty() ? Reason::satisfied : Reason::crowded;
  if (found.other == no_cell) return hint;
  hint.reason = hint.mines.empty()  ? Reason::pair_clears
                : hint.safe.empty() ? Reason::pair_fills
                                    : Reason::pair_both;
  hint.numbers.push_back(found.other);
  hint.needs[1] = known.need(found.other);
  const Field& field = known.field();
  std::ranges::copy_if(field.neighbours(found.number), std::back_inserter(hint.shared), [&](Cell cell) {
    return known.is_unknown(cell) && field.distance(cell, found.other) == 1;
  });
  return hint;
}

// One number comes before two, and digging before flags that lead to digging, and those before other flags.
std::optional<Hint> plain_hint(const Knowledge& known, Cell near) {
  for (const auto deduce : {&Knowledge::from_one, &Knowledge::from_two}) {
    std::vector<Deduction> all;
    for (const Cell cell : known.field().cells()) {
      if (const auto found = known.is_clue(cell) ? (known.*deduce)(cell) : std::nullopt)
        all.push_back(*found);
    }
    if (all.empty()) continue;
    return explained(known, std::ranges::min(all, {}, [&](const Deduction& found) {
                       return std::tuple(found.safe.size() == 0,
                                         found.safe.size() == 0 && !leads_on(known, found.mines),
                                         found.mines.size() > 0, known.field().distance(near, found.number));
                     }));
  }
  return std::nullopt;
}

// Drops, farthest first, each clue without which the cell is still safe. Empty if the clues alone cannot show
// it.
Cells clues_that_prove(const Knowledge& known, Cell safe) {
  const Neighbours around = known.field().neighbours(safe);
  const Cell* const nearest =
      std::ranges::find_if(around, [&known](Cell cell) { return known.is_clue(cell); });
  if (nearest == around.end()) return {};
  std::vector<bool> seen(known.field().places());
  const Cells linked = linked_clues(known, *nearest, seen);
  std::int64_t effort = Chances::usual_effort;
  const auto prove = [&](const Cells& clues) {
    const std::optional<Layouts> layouts = Layouts::count(known, clues, 1, effort);
    return layouts && layouts->proves_safe(safe);
  };
  Cells clues;
  while (!prove(clues)) {
    // If the search gave up, they may all be needed.
    if (clues.size() == linked.size()) return effort < 0 ? linked : Cells{};
    clues.assign(linked.begin(), linked.begin() + std::min(std::ssize(linked), 2 * std::ssize(clues) + 4));
  }
  effort = trimming_effort;
  for (int index = std::ssize(clues) - 1; index >= 0 && effort > 0; --index) {
    Cells fewer = clues;
    fewer.erase(fewer.begin() + index);
    if (prove(fewer)) clues = std::move(fewer);
  }
  return clues;
}

Hint searched_hint(const Knowledge& known, Cell near) {
  const Field& field = known.field();
  const Chances chances = work_out_chances(known);
  Cells unknown;
  std::ranges::copy_if(field.cells(), std::back_inserter(unknown),
                       [&known](Cell cell) { return known.is_unknown(cell); });
  if (known.unknown_mines() == 0) return {.reason = Reason::none_left, .safe = unknown};
  const Cell best = std::ranges::min(
      unknown, {}, [&](Cell cell) { return std::pair(chances.of_mine[cell], field.distance(near, cell)); });
  if (chances.of_mine[best] > 0)
    return {.reason = chances.exact ? Reason::guess : Reason::estimate,
            .safe = {best},
            .risk = chances.of_mine[best]};
  Hint hint{.reason = Reason::cases, .numbers = clues_that_prove(known, best), .safe = {best}};
  if (hint.numbers.empty()) {
    hint.reason = Reason::counter;
    std::ranges::copy_if(field.cells(), std::back_inserter(hint.numbers),
                         [&known](Cell cell) { return known.is_clue(cell); });
  }
  return hint;
}

}  // namespace

Hint find_hint(const Game& game, Cell near) {
  const Knowledge known = with_proved_flags(game);
  std::optional<Hint> hint = plain_hint(known, near);
  return hint ? *std::move(hint) : searched_hint(known, near);
}

}  // namespace qm::mines
