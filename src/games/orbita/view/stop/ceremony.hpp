#pragma once

#include <span>

#include "games/orbita/rules/action.hpp"

namespace qm::orbita {

// Counts a hand out, one step at a time. The rules have long since finished with it: this only paces what
// the player is shown.
class Ceremony {
 public:
  Ceremony(const State& before, Picks played, Outcome outcome);

  void advance(float seconds) { wait_ -= seconds; }
  // The step that is due, or null. Ask until there is none.
  const Step* take_step();
  // True once, after the last step, when chips and mult become the score.
  bool take_total();
  bool over() const { return totalled_ && wait_ <= 0; }

  // The stop as it looks so far.
  const State& shown() const { return shown_; }
  const Outcome& outcome() const { return outcome_; }
  std::span<const Step> steps_so_far() const { return std::span(outcome_.steps).first(taken_); }
  bool totalled() const { return totalled_; }
  Picks played() const { return played_; }
  Picks flown() const { return flown_; }

 private:
  State shown_;
  Picks played_;
  Picks flown_ = 0;
  Outcome outcome_;
  std::size_t taken_ = 0;
  bool totalled_ = false;
  float wait_ = 0;
};

// A hand's showpieces.
bool is_bingo(const Step& step);
bool is_shape(const Step& step);
// Enough by itself for the whole target.
inline bool is_knockout(const Outcome& outcome, const State& state) {
  return outcome.score >= state.now.target;
}

}  // namespace qm::orbita
