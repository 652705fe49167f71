#pragma once

#include <optional>

#include "games/shooter/bots/senses.hpp"

namespace qm::shooter {

struct Throw {
  Button button = Button::cup;
  Angles angles;
  int hold_ticks = 1;
};

// Smoke to cover a retreat, a cup for an enemy who has gone to ground, or a stake for one who is close.
std::optional<Throw> plan_throw(Self& self, const Foe& foe, bool retreating);

}  // namespace qm::shooter
