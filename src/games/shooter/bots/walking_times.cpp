#include "games/shooter/bots/walking_times.hpp"

#include "games/shooter/bots/pathfinder.hpp"

namespace qm::shooter {

std::optional<float> seconds_to_walk(const Ways& ways, Vec3 from, Vec3 to) {
  Pathfinder pathfinder(ways);
  Walker walker(pathfinder, {});
  Body body{.position = stand_at(from, ways.world())};
  const Vec3 goal = stand_at(to, ways.world());
  int taken = 0;
  for (walker.head_for(ways.spot_at(goal)); walker.goal() != nowhere; ++taken) {
    const Gait gait = walker.walk(body);
    move(body, {gait.heading * build::run_speed, gait.jump, gait.crouch}, ways.world());
  }
  if (distance(body.position, goal) > 1.1f) return std::nullopt;
  return taken * tick_seconds;
}

std::optional<float> seconds_to_walk(const Ways& ways, std::span<const Spawn> from, Vec3 to) {
  float mean = 0;
  for (const Spawn& spawn : from) {
    const std::optional<float> seconds = seconds_to_walk(ways, spawn.at, to);
    if (!seconds) return std::nullopt;
    mean += *seconds / from.size();
  }
  return mean;
}

}  // namespace qm::shooter
