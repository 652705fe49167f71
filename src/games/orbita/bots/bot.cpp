#include "games/orbita/bots/bot.hpp"

#include "games/orbita/bots/greedy.hpp"
#include "games/orbita/bots/tactics.hpp"

namespace qm::orbita {
namespace {

// A kind first, or the hundreds of ways to pick balls would drown everything else.
Action random_action(const Run& run, Random& random) {
  std::vector<Action> legal = run.actions();
  if (legal.empty()) return {};
  std::vector<Action::Kind> kinds;
  for (const Action& action : legal)
    if (!std::ranges::contains(kinds, action.kind)) kinds.push_back(action.kind);
  const Action::Kind kind = kinds[random.below(std::ssize(kinds))];
  std::erase_if(legal, [kind](const Action& action) { return action.kind != kind; });
  return legal[random.below(std::ssize(legal))];
}

}  // namespace

Action Bot::next(const Run& seen) {
  const Run run = seen.with_dice(0);
  const Phase phase = run.state().phase;
  if (phase != Phase::stop && phase != Phase::shop) return random_action(run, random_);
  switch (policy_) {
    case Policy::random: return random_action(run, random_);
    case Policy::greedy: return greedy_action(run, random_);
    case Policy::planner: break;
  }
  return follow_plan(run);
}

Action Bot::follow_plan(const Run& run) {
  if (plan_.empty() || run.state() != expected_) {
    plan_ = run.state().phase == Phase::stop ? plan_turn(run, random_) : shopper_.plan(run, random_);
    std::ranges::reverse(plan_);
  }
  const Action action = plan_.back();
  plan_.pop_back();
  expected_ = after(run, action).state();
  return action;
}

}  // namespace qm::orbita
