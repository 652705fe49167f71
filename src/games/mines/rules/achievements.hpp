#pragma once

#include <vector>

#include "core/achievement.hpp"
#include "games/mines/rules/career.hpp"

namespace qm::mines {

std::vector<Achievement> achievements_of(const Career& career);

}  // namespace qm::mines
