#pragma once

#include <vector>

#include "core/random.hpp"
#include "games/orbita/rules/run.hpp"

namespace qm::orbita {

// The planner in the shop. It knows no amulet by name: it tries each deal in imagined stops, and takes those
// that add more than their coins are worth.
class Shopper {
 public:
  // What to do with the offers now on show. It ends by rerolling or leaving.
  std::vector<Action> plan(const Run& run, Random& random);

 private:
  // What the shop's offers have lately been worth beyond their price, and so what a reroll may bring.
  double usual_gain_ = 0.2;
};

}  // namespace qm::orbita
