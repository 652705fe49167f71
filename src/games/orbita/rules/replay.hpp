#pragma once

#include <span>

#include "core/replay.hpp"
#include "games/orbita/rules/run.hpp"

namespace qm::orbita {

inline constexpr int max_replay_actions = 5000;

// `run` is what the actions made of the setup. Its score is the run's total.
Replay make_replay(const Setup& setup, std::span<const Action> actions, const Run& run);

extern const ReplayRules replay_rules;

}  // namespace qm::orbita
