#pragma once

#include <span>

#include "core/replay.hpp"
#include "games/orbita/rules/run.hpp"

namespace qm::orbita {

inline constexpr int max_replay_actions = 5000;

// `run` is what the actions made of the setup. Its score is the run's total.
Replay make_replay(const Setup& setup, std::span<const Action> actions, const Run& run);

struct Rerun {
  Setup setup;
  std::vector<Action> log;
  // As the last of them left it.
  Run run;
};

Result<Rerun> play_replay(const Replay& replay);
// The date that a daily run's seed names.
std::optional<Date> daily_date(std::string_view seed);

extern const ReplayRules replay_rules;

}  // namespace qm::orbita
