#pragma once

#include <cstdint>

#include "core/geometry.hpp"

namespace qm {

// Two-dimensional simplex noise: smooth, within −1 to 1, with hills about one unit apart.
float simplex_noise(std::uint32_t seed, Vec2 point);

}  // namespace qm
