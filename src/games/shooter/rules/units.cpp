#include "games/shooter/rules/units.hpp"

#include "core/maths.hpp"

namespace qm::shooter {

Vec3 direction_of(Angles angles) {
  const double reach = maths::cos(angles.pitch);
  return {static_cast<float>(maths::sin(angles.yaw) * reach), static_cast<float>(maths::sin(angles.pitch)),
          static_cast<float>(-maths::cos(angles.yaw) * reach)};
}

Angles angles_of(Vec3 direction) {
  return {static_cast<float>(maths::atan2(direction.x, -direction.z)),
          static_cast<float>(maths::atan2(direction.y, length(level(direction))))};
}

float turn_between(float from, float to) {
  constexpr float full_turn = 2 * maths::pi;
  const float turn = to - from;
  return turn - full_turn * std::round(turn / full_turn);
}

}  // namespace qm::shooter
