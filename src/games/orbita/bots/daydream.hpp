#pragma once

#include "core/random.hpp"
#include "games/orbita/rules/run.hpp"

namespace qm::orbita {

std::uint64_t draw_seed(Random& random);

// A future that a bot imagines, played through the real rules. Its dice put the balls in one order whatever
// is done and whatever else is in the globe, so two choices tried with the same dice meet the same luck.
class Daydream {
 public:
  Daydream(const Run& run, std::uint64_t dice) : run_(run.with_dice(dice)), dice_(dice) {}

  const Run& run() const { return run_; }
  const State& state() const { return run_.state(); }

  // A play, a swap, or leaving the shop.
  void apply(const Action& action);
  // A swap, or the best of a few likely hands. A last hand that leaves the score under `goal` waits while
  // there are swaps.
  Action instinct(double goal) const;

 private:
  using Balls = decltype(StopState::globe);

  std::uint64_t luck(int thing) const;
  // Returns what the rules drew from `globe` and draws as many again, in the dream's order.
  void redraw(Balls globe);

  Run run_;
  std::uint64_t dice_;
};

}  // namespace qm::orbita
