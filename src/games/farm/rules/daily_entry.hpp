#pragma once

#include "core/daily_entry.hpp"

namespace qm::farm {

// Twice what the longest attempt can take.
inline constexpr std::size_t max_entry_bytes = std::size_t{32} << 10;

// Re-runs an attempt at that day's challenge, for no more than the day's ticks.
Judgement judge_entry(const Replay& replay, Date day);

}  // namespace qm::farm
