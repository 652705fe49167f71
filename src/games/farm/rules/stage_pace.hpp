#pragma once

#include "games/farm/rules/stage.hpp"

// How much a stage asks: a share, rising with its number, of what a brisk hand would have done by the time
// the third star is lost. That is estimated from the equipment and the mix, and nothing is played.
namespace qm::farm {

int mission_target(const Stage& stage);
// For a boss's stage, whose infestation is planned but for this.
double boss_health_factor(const Stage& stage);

}  // namespace qm::farm
