#pragma once

#include <vector>

#include "core/random.hpp"
#include "games/orbita/bots/shopping.hpp"
#include "games/orbita/rules/run.hpp"

namespace qm::orbita {

enum class Policy { random, greedy, planner };
inline constexpr auto policy_ids = std::to_array<std::string_view>({"random", "greedy", "planner"});

// A player that sees what a person sees. The same seed and the same sights give the same choices.
class Bot {
 public:
  Bot(Policy policy, std::uint64_t seed) : policy_(policy), random_(Random::named(seed, "orbita bot")) {}

  // A legal action, unless the run is lost. The run's own dice are replaced before anything looks at it.
  Action next(const Run& seen);

 private:
  Action follow_plan(const Run& run);

  Policy policy_;
  Random random_;
  Shopper shopper_;
  // What the planner means to do next, last first, as long as it finds the state that it expects.
  std::vector<Action> plan_;
  State expected_;
};

}  // namespace qm::orbita
