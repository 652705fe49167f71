#pragma once

#include <vector>

#include "core/achievement.hpp"
#include "games/shooter/rules/career.hpp"

namespace qm::shooter {

std::vector<Achievement> achievements_of(const Career& career);

}  // namespace qm::shooter
