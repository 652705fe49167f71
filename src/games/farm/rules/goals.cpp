#include "games/farm/rules/goals.hpp"

#include <cmath>

#include "games/farm/rules/units.hpp"

namespace qm::farm {
namespace {

constexpr auto first_milestones =
    std::to_array<double>({20, 40, 80, 100, 150, 200, 300, 400, 500, 750, 1000});
constexpr double later_step = 500;
constexpr double reward_share = 0.3;

double milestone(int claimed) {
  const int beyond = claimed - static_cast<int>(first_milestones.size()) + 1;
  return beyond > 0 ? first_milestones.back() + later_step * beyond : first_milestones[claimed];
}

}  // namespace

HarvestGoal harvest_goal(PlantKind plant, int claimed, double pulled, Place place) {
  const PlantType& type = type_of(plant);
  const double target = std::round(milestone(claimed) * type.goal_share);
  const double reward = capped(std::round(target * type.coins * reward_share * field_coin_bonus(place)));
  return {.plant = plant, .claimed = claimed, .pulled = pulled, .target = target, .reward = reward};
}

}  // namespace qm::farm
