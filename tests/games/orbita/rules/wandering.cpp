#include "games/orbita/rules/wandering.hpp"

namespace qm::orbita {
namespace {

Picks any_picks(const Run& run, int most, Random& random) {
  Picks picks = 0;
  for (int ball = 0; ball < most; ++ball) picks |= bit(random.below(run.state().now.tray.size()));
  return picks;
}

// The best of a few hands picked blindly.
Action fair_hand(const Run& run, Random& random) {
  Action best;
  double most = -1;
  for (int attempt = 0; attempt < 3; ++attempt) {
    const Action hand = Action::play(any_picks(run, run.laws().hand_size, random));
    const double score = run.preview(hand).value().score;
    if (score > most) best = hand;
    most = std::max(most, score);
  }
  return best;
}

}  // namespace

Setup varied_setup(int index) {
  return {.seed = "RUN " + std::to_string(index),
          .globe = index % static_cast<int>(globes().size()),
          .difficulty = 1 + index % static_cast<int>(difficulties().size())};
}

Run boosted(const Run& run, int level) {
  State state = run.state();
  state.levels.fill(level);
  state.coins = 200;
  return Run(state);
}

Action wander(const Run& run, Random& random) {
  if (run.state().phase == Phase::stop) {
    if (random.chance(0.7)) return fair_hand(run, random);
    const int slot = random.below(run.state().amulets.size());
    const Action other = random.chance(0.8) ? Action::swap(any_picks(run, 3, random)) : Action::move(slot, 0);
    return run.refusal(other) ? fair_hand(run, random) : other;
  }
  // Each kind is as likely as another, and each offer too, however many forms it has.
  const auto group = [](const Action& action) {
    return action.kind == Action::Kind::buy ? 16 + action.index : static_cast<int>(action.kind);
  };
  std::vector<Action> legal = run.actions();
  std::array<int, 32> groups{};
  for (const Action& action : legal) groups[group(action)] = 1;
  const int chosen = random.weighted(groups);
  std::erase_if(legal, [&](const Action& action) { return group(action) != chosen; });
  return legal.at(random.below(static_cast<int>(legal.size())));
}

Career with_run(const Career& career, const Run& run) {
  Json json = career.to_json();
  Json journey = json["journey"];
  journey.set("run", run.to_json());
  json.set("journey", journey);
  return Career::from_json(json).value();
}

}  // namespace qm::orbita
