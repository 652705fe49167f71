#pragma once

#include <string>

#include "core/random.hpp"
#include "games/orbita/rules/career.hpp"
#include "games/orbita/rules/staging.hpp"
#include "support/full_sweep.hpp"

// Seeded runs that go everywhere, for tests of what must hold in any state.
namespace qm::orbita {

inline int sweep(int usual, int full) { return full_sweep() ? full : usual; }

// Inside a test, `Run` and `Setup` name members of GoogleTest's own class.
inline Run start(const Setup& setup) { return Run(setup); }
inline Run resume(const State& state) { return Run(state); }

// Each globe and difficulty in turn.
Setup varied_setup(int index);
// With the coins and the levels for aimless play to get deep.
Run boosted(const Run& run, int level = 200);
// A legal action, of any kind. The run must not be lost.
Action wander(const Run& run, Random& random);
// Calls `visit` with the run and its next action, until it is lost or a check has failed.
void wander_through(Run run, std::uint64_t seed, const auto& visit) {
  Random random(seed, 0);
  while (run.state().phase != Phase::lost && !testing::Test::HasFailure()) {
    const Action action = wander(run, random);
    visit(run, action);
    ASSERT_TRUE(run.apply(action));
  }
}

// The same career, with its run in hand changed.
Career with_run(const Career& career, const Run& run);

// By way of the text that a save holds.
template <typename Saved>
Result<Saved> reloaded(const Saved& saved) {
  return Json::parse(saved.to_json().dump()).and_then(Saved::from_json);
}

}  // namespace qm::orbita
