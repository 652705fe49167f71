#pragma once

#include "games/farm/rules/fields.hpp"
#include "games/farm/rules/plants.hpp"

namespace qm::farm {

// The next milestone in a plant's lifetime count.
struct HarvestGoal {
  PlantKind plant = PlantKind::weed;
  int claimed = 0;
  double pulled = 0;
  double target = 0;
  double reward = 0;

  // A plant's goals stay secret until the first is pulled.
  bool visible() const { return pulled > 0; }
  bool ready() const { return pulled >= target; }
};

HarvestGoal harvest_goal(PlantKind plant, int claimed, double pulled, Place place);

}  // namespace qm::farm
