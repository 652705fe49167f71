#include "games/shooter/rules/things.hpp"

#include "games/shooter/rules/flight.hpp"
#include "games/shooter/rules/hands.hpp"

namespace qm::shooter {

int lifetime(ThingKind kind) { return nature_of(kind).lifetime; }

float cloud_radius(int age) {
  constexpr float swelling = ticks(0.8);
  constexpr float thinning = ticks(1.2);
  const float unswollen = 1 - clamp01(age / swelling);
  const float left = clamp01((lifetime(ThingKind::cloud) - age) / thinning);
  return nature_of(ThingKind::smoke_can).blast.radius * (1 - unswollen * unswollen) * left;
}

bool smoke_between(std::span<const Thing> things, Vec3 from, Vec3 to) {
  // One can make out a pig through this much smoke.
  constexpr float visibility = 1.5f;
  return std::ranges::any_of(things, [&](const Thing& thing) {
    if (thing.kind != ThingKind::cloud) return false;
    const Vec3 direction = normalised(to - from);
    const float closest = dot(thing.position - from, direction);
    const Vec3 miss = from + direction * closest - thing.position;
    const float radius = cloud_radius(thing.age);
    const float half = std::sqrt(std::max(0.f, radius * radius - dot(miss, miss)));
    return std::min(closest + half, distance(from, to)) - std::max(closest - half, 0.f) > visibility;
  });
}

bool fly(Thing& thing, const World& world) { return !advance(thing, world, {}).over; }

std::vector<Vec3> cup_path(const Fighter& fighter, const World& world) {
  Thing cup = thing_from(throw_of(fighter, Cause::cup, world));
  std::vector<Vec3> path;
  path.reserve(lifetime(ThingKind::cup) + 1);
  do path.push_back(cup.position);
  while (fly(cup, world));
  path.push_back(cup.position);
  return path;
}

}  // namespace qm::shooter
