#pragma once

#include "core/daily_entry.hpp"
#include "games/orbita/rules/run.hpp"

namespace qm::orbita {

// Holds as many of the longest action as a replay may have.
inline constexpr std::size_t max_entry_bytes = std::size_t{192} << 10;

// Of two runs the further is the better, and then the one with the higher total.
inline Mark mark_of(const State& state) { return {state.stops_passed(), state.tallies.total}; }

// Re-runs that day's run, which may have been given up at any point after its first hand.
Judgement judge_entry(const Replay& replay, Date day);

}  // namespace qm::orbita
