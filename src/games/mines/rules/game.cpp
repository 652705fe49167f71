#include "games/mines/rules/game.hpp"

#include <algorithm>
#include <utility>

#include "core/hash.hpp"
#include "games/mines/rules/generator.hpp"
#include "games/mines/rules/solver.hpp"

namespace qm::mines {

using Effect = Outcome::Effect;

Game::Game(Setup setup)
    : setup_(std::move(setup)),
      board_(setup_.board ? *setup_.board : Board(setup_.plan.field())),
      covers_(field().places()),
      bared_(field().places()),
      no_guess_(setup_.plan.no_guess) {}

Outcome Game::apply(Move move) {
  const bool starting = phase_ == Phase::ready;
  if (over() || !field().has(move.cell) || (starting && move.kind != Move::Kind::dig)) return {};
  if (std::ssize(moves_) >= free_moves && !makes_headway(move)) return {};
  move.ms = starting ? 0 : std::clamp(move.ms, ms(), longest_ms);

  Outcome outcome{Effect::hinted, move.cell};
  if (move.kind == Move::Kind::dig) outcome = starting ? begin(move.cell) : dig(move.cell);
  if (move.kind == Move::Kind::flag) outcome = flag(move.cell);
  if (!outcome.accepted()) return outcome;
  hints_ += outcome.effect == Effect::hinted;
  moves_.push_back({move.kind, outcome.cell, move.ms});
  return outcome;
}

bool Game::makes_headway(const Move& move) const {
  if (move.kind == Move::Kind::dig) return !reach_of(move.cell).empty();
  return move.kind == Move::Kind::flag && cover(move.cell) == Cover::flag;
}

// Everyone begins the daily board alike. On a given one, only a first dig that would be fatal is moved.
Outcome Game::begin(Cell chosen) {
  const bool moved =
      setup_.start != no_cell && (setup_.origin == Setup::Origin::daily || board_.is_mine(chosen));
  const Cell first = moved ? setup_.start : chosen;
  if (!setup_.board) {
    if (setup_.plan.mines >= field().area()) return {Effect::too_dense, first};
    Random random = mine_stream(setup_.seed);
    std::optional<Board> dealt = setup_.plan.no_guess
                                     ? no_guess_board(field(), setup_.plan.mines, first, random)
                                     : classic_board(field(), setup_.plan.mines, first, random);
    if (!dealt) return {Effect::too_dense, first};
    board_ = *std::move(dealt);
  }
  no_guess_ = no_guess_ && needs_no_guess(board_, first);
  phase_ = Phase::playing;
  return dig(first);
}

Cells Game::reach_of(Cell cell) const {
  if (cover(cell) != Cover::open) return cover(cell) == Cover::turf ? Cells{cell} : Cells{};
  Cells turf;
  int flags = 0;
  for (const Cell next : field().neighbours(cell)) {
    flags += cover(next) == Cover::flag;
    if (cover(next) == Cover::turf) turf.push_back(next);
  }
  return flags == board_.number(cell) ? turf : Cells{};
}

Outcome Game::dig(Cell cell) {
  const Cells targets = reach_of(cell);
  if (targets.empty()) return {Effect::wasted, cell};
  Outcome outcome{cover(cell) == Cover::open ? Effect::chorded : Effect::dug, cell};
  std::ranges::copy_if(targets, std::back_inserter(blasted_),
                       [this](Cell target) { return board_.is_mine(target); });
  if (!blasted_.empty()) {
    phase_ = Phase::lost;
    return outcome;
  }
  for (const Cell target : targets)
    std::ranges::copy(spread(board_, target, bared_), std::back_inserter(outcome.opened));
  // A clearing sweeps away any flag that stood in it.
  for (const Cell opened : outcome.opened)
    flags_ -= std::exchange(covers_[opened], Cover::open) == Cover::flag;
  opened_ += std::ssize(outcome.opened);
  if (opened_ == field().area() - board_.mines()) phase_ = Phase::won;
  return outcome;
}

Outcome Game::flag(Cell cell) {
  if (cover(cell) == Cover::open) return {Effect::wasted, cell};
  const bool planting = cover(cell) == Cover::turf;
  covers_[cell] = planting ? Cover::flag : Cover::turf;
  flags_ += planting ? 1 : -1;
  return {planting ? Effect::flagged : Effect::unflagged, cell};
}

Knowledge Game::sight() const {
  Knowledge seen(field(), setup_.plan.mines);
  for (const Cell cell : field().cells()) {
    if (cover(cell) != Cover::open) continue;
    seen.set_number(cell, board_.number(cell));
    seen.set(cell, Knowledge::Mark::open);
  }
  return seen;
}

std::uint64_t Game::hash() const {
  Hasher hasher;
  hasher.add(field().width(), field().height(), phase_, ms(), clicks(), hints_);
  for (const Cell cell : field().cells())
    hasher.add(field().column(cell), field().row(cell), board_.is_mine(cell), cover(cell));
  return hasher.value();
}

Score score_of(const Game& game) {
  const auto is_open = [&game](Cell cell) { return game.cover(cell) == Game::Cover::open; };
  return {game.ms(), measure(game.board()).bbbv, measure(game.board(), is_open).bbbv, game.clicks()};
}

}  // namespace qm::mines
