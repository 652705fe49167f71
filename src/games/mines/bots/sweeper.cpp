#include "games/mines/bots/sweeper.hpp"

#include "games/mines/rules/hint.hpp"

namespace qm::mines {
namespace {

constexpr int quickest_ms = 180;
constexpr int slowest_ms = 520;
constexpr int ms_per_number = 150;
constexpr int ms_per_cell_travelled = 30;

}  // namespace

Move Sweeper::next(const Game& game) {
  const Field& field = game.field();
  if (game.phase() == Game::Phase::ready) {
    const Cell start = game.setup().start;
    return {.cell = start != no_cell ? start : field.nearest(field.width() / 2, field.height() / 2)};
  }
  const Cell last = game.moves().back().cell;
  const Hint hint = find_hint(game, last);
  Move move{.cell = hint.focus()};
  if (hint.safe.empty() || game.cover(move.cell) == Game::Cover::flag) {
    move.kind = Move::Kind::flag;
  } else if (hint.reason == Hint::Reason::satisfied && game.reach_of(hint.numbers.front()).size() > 1) {
    move.cell = hint.numbers.front();
  }
  const int numbers_read = std::ssize(hint.numbers);
  move.ms = game.ms() + pace_.between(quickest_ms, slowest_ms) + ms_per_number * numbers_read +
            ms_per_cell_travelled * field.distance(last, move.cell);
  return move;
}

void sweep(Game& game, int most_moves) {
  Sweeper sweeper(seed_from_text(game.setup().seed));
  while (!game.over() && std::ssize(game.moves()) < most_moves && game.apply(sweeper.next(game)).accepted()) {
  }
}

}  // namespace qm::mines
