#include "games/shooter/view/models/motion.hpp"

namespace qm::shooter::models {

Pose along(std::span<const Key> keys, float progress) {
  for (std::size_t i = 1; i < keys.size(); ++i) {
    if (progress > keys[i].at) continue;
    const float share = ramp(progress, keys[i - 1].at, keys[i].at);
    return keys[i - 1].pose * (1 - share) + keys[i].pose * share;
  }
  return keys.back().pose;
}

gfx::Transform blend(const gfx::Transform& from, const gfx::Transform& to, float share) {
  if (share <= 0) return from;
  if (share >= 1) return to;
  const Vec3 z = normalised(mix(from.z, to.z, share));
  const Vec3 x = normalised(cross(mix(from.y, to.y, share), z));
  return {x, cross(z, x), z, mix(from.origin, to.origin, share)};
}

gfx::Transform inverse(const gfx::Transform& frame) {
  const auto& [x, y, z, origin] = frame;
  return gfx::Transform{{x.x, y.x, z.x}, {x.y, y.y, z.y}, {x.z, y.z, z.z}, {}}.moved(-origin);
}

gfx::Transform spanning(Vec3 built_from, Vec3 built_to, Vec3 from, Vec3 to) {
  const float stretch = distance(from, to) / distance(built_from, built_to);
  return gfx::facing(from, to - from).scaled({1, 1, stretch}) *
         inverse(gfx::facing(built_from, built_to - built_from));
}

void Spring::advance(float target, float stiffness, float seconds) {
  // Half of critical damping.
  const float damping = stiffness / 2;
  const float swing = stiffness * 0.866f;
  const float fade = std::exp(-damping * seconds);
  const Vec2 turn = gfx::direction(swing * seconds);
  const float offset = value_ - target;
  const float lead = (speed_ + damping * offset) / swing;
  const float next = fade * (offset * turn.x + lead * turn.y);
  speed_ = fade * swing * (lead * turn.x - offset * turn.y) - damping * next;
  value_ = target + next;
}

}  // namespace qm::shooter::models
