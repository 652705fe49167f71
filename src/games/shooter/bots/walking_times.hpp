#pragma once

#include "games/shooter/rules/paths/ways.hpp"

namespace qm::shooter {

// How long a pig takes to run from one place to another, by a bot's route. Nothing if it does not get there.
std::optional<float> seconds_to_walk(const Ways& ways, Vec3 from, Vec3 to);
// The mean, over a side's spawns.
std::optional<float> seconds_to_walk(const Ways& ways, std::span<const Spawn> from, Vec3 to);

}  // namespace qm::shooter
