#pragma once

#include <vector>

#include "core/achievement.hpp"
#include "games/orbita/rules/career.hpp"

namespace qm::orbita {

std::vector<Achievement> achievements_of(const Career& career);

}  // namespace qm::orbita
