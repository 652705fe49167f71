#pragma once

#include <optional>
#include <span>

#include "games/shooter/rules/bullets.hpp"

// The two shapes that a pig is hit in: a ball for the head and an upright capsule for the trunk.
namespace qm::shooter {

struct Hit {
  float distance = 0;
  Vec3 point;
  Vec3 normal;
  Seat seat = nobody;
  bool head = false;
};

Vec3 head_of(const Target& target);
// The middle of the trunk.
Vec3 belly_of(const Target& target);

// How far along a ray it enters a ball whose centre is `offset` from its start.
std::optional<float> into_ball(Vec3 offset, Vec3 direction, float radius);

// Where a ray of some thickness first meets a pig, at no distance if it starts inside.
std::optional<Hit> hit_on(const Target& target, Vec3 from, Vec3 direction, float reach, float radius = 0);

Hit nearest_on_head(const Target& target, Vec3 from);
Hit nearest_on_trunk(const Target& target, Vec3 from);
// The nearest point of a pig that a blast can see, out of its nearest of all and several round its outline.
std::optional<Hit> nearest_exposed(const Target& target, Vec3 from, float reach, const World& world);

}  // namespace qm::shooter
