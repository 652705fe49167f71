#include "games/mines/rules/solver.hpp"

#include <utility>

namespace qm::mines {

using Mark = Knowledge::Mark;

void Solver::Agenda::add(Cell cell) {
  if (std::exchange(listed_[cell], 1) == 0) cells_.push_back(cell);
}

Cell Solver::Agenda::take() {
  const Cell cell = cells_.back();
  cells_.pop_back();
  listed_[cell] = 0;
  return cell;
}

Solver::Solver(Knowledge start, const Board* board)
    : knowledge_(std::move(start)),
      board_(board),
      singly_(knowledge_.field().places()),
      in_pairs_(knowledge_.field().places()) {
  for (const Cell cell : knowledge_.field().cells())
    if (knowledge_.is_clue(cell)) singly_.add(cell);
}

void Solver::settle(Cell cell, Mark mark) {
  ++steps_;
  knowledge_.set(cell, mark);
  for (const int step : knowledge_.field().steps())
    if (knowledge_.is_clue(cell + step)) singly_.add(cell + step);
}

void Solver::dig(Cell cell) {
  if (board_ == nullptr) return settle(cell, Mark::safe);
  knowledge_.set_number(cell, board_->number(cell));
  settle(cell, Mark::open);
  singly_.add(cell);
}

void Solver::apply(const Deduction& deduction) {
  deduction.mines.for_each(knowledge_.field(), [this](Cell cell) { settle(cell, Mark::mine); });
  deduction.safe.for_each(knowledge_.field(), [this](Cell cell) { dig(cell); });
}

// Pairs cost more to try, so they wait until single numbers have nothing left to say.
bool Solver::solve() {
  while (!singly_.empty() || !in_pairs_.empty()) {
    const bool alone = !singly_.empty();
    const Cell clue = alone ? singly_.take() : in_pairs_.take();
    if (!knowledge_.is_clue(clue)) continue;
    steps_ += !alone;
    const std::optional<Deduction> found = alone ? knowledge_.from_one(clue) : knowledge_.from_two(clue);
    if (found) apply(*found);
    // One that has paired may pair again.
    if (alone != found.has_value()) in_pairs_.add(clue);
  }
  return knowledge_.counter_decides();
}

void Solver::reconsider(Cell cell) {
  for (const int step : knowledge_.field().steps())
    knowledge_.set_number(cell + step, board_->number(cell + step));
  settle(cell, Mark::unknown);
}

bool needs_no_guess(const Board& board, Cell first) {
  if (board.is_mine(first)) return false;
  Solver solver(Knowledge(board.field(), board.mines()), &board);
  solver.dig(first);
  return solver.solve();
}

}  // namespace qm::mines
