#include "games/orbita/rules/hooks.hpp"

#include <cmath>

namespace qm::orbita {

void Turn::record(Source source, Deed deed, Gain gain, Cells cells) {
  gain.coins = std::clamp(gain.coins, -state.coins, max_coins - state.coins);
  state.coins += gain.coins;
  outcome.chips = std::min(max_factor, outcome.chips + gain.chips);
  outcome.mult += gain.mult;
  // Kept to tenths, so that the figures on the screen multiply to exactly the score.
  if (gain.times != 1) outcome.mult = std::floor(outcome.mult * gain.times * 10 + 0.5) / 10;
  outcome.mult = std::min(max_factor, outcome.mult);
  outcome.steps.push_back({source, deed, gain, cells, outcome.chips, outcome.mult});
}

bool Turn::mark(int cell) {
  if (cell == none || !has(open_cells(), cell)) return false;
  state.now.marks.push(cell);
  hand.fresh |= bit(cell);
  return true;
}

void Cue::gain(Gain gain, Cells cells) const {
  if (gain != Gain{}) turn.record(source, Deed::scores, gain, cells);
}

void Cue::note(Deed deed, Cells cells) const {
  turn.record(source, deed, {}, cells);
  if (deed == Deed::grows || deed == Deed::shrinks) turn.outcome.steps.back().count = count;
}

void Cue::mark(int cell) const {
  if (turn.mark(cell)) note(Deed::marks, bit(cell));
}

void Cue::grow(int steps) const {
  if (steps <= 0) return;
  count_up(count, steps);
  note(Deed::grows);
}

void Cue::reset() const {
  if (count == 0) return;
  count = 0;
  note(Deed::shrinks);
}

}  // namespace qm::orbita
