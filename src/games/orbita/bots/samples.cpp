#include "games/orbita/bots/samples.hpp"

#include <numeric>

#include "games/orbita/rules/guardians.hpp"
#include "games/orbita/rules/run.hpp"

namespace qm::orbita {

Setup varied_setup(int number) {
  Random random = Random::named(number, "varied setup");
  Setup setup{.seed = "VARIED-" + std::to_string(number),
              .globe = number % static_cast<int>(globes().size()),
              .difficulty = 1 + number % static_cast<int>(difficulties().size()),
              .shelves = random.between(0, shelf_count)};
  if (number % 5 == 0) return setup;
  const Run bare(setup);
  setup.amulets = draw_amulets(bare.laws().slots - bare.state().amulets.size(), random);
  if (random.chance(0.5)) setup.guardian = random.below(std::ssize(guardians()));
  return setup;
}

std::vector<int> draw_amulets(int count, Random& random) {
  std::vector<int> all(amulets().size());
  std::iota(all.begin(), all.end(), 0);
  random.shuffle(all);
  all.resize(count);
  return all;
}

}  // namespace qm::orbita
