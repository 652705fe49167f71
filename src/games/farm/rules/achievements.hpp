#pragma once

#include <vector>

#include "core/achievement.hpp"
#include "games/farm/rules/career.hpp"

namespace qm::farm {

std::vector<Achievement> achievements_of(const Career& career);

}  // namespace qm::farm
