#include "games/shooter/rules/shapes.hpp"

#include <array>

#include "games/shooter/rules/figure.hpp"

namespace qm::shooter {
namespace {

// The trunk's round top reaches a little into the head, so that no bullet slips through the neck.
constexpr float shoulders_below_eye = 0.61f;

// A ball is one with no height.
struct Capsule {
  Vec3 base;
  float height = 0;
  float radius = 0;

  Vec3 core_nearest(Vec3 point) const { return base + up(std::clamp(point.y - base.y, 0.f, height)); }
};

Capsule head_shape(const Target& target) { return {head_of(target), 0, build::head_radius * target.size}; }

Capsule trunk_shape(const Target& target) {
  const float shoulders = build::eye_height(target.crouch) - shoulders_below_eye;
  const float radius = build::radius * target.size;
  return {target.position + up(radius), std::max(0.f, shoulders - build::radius) * target.size, radius};
}

std::optional<float> into(const Capsule& shape, Vec3 from, Vec3 direction) {
  if (distance(shape.core_nearest(from), from) <= shape.radius) return 0.f;
  // Seen from above it is a circle. The ray meets the side there, or else the ball at that end.
  const auto side = into_ball(level(shape.base - from), level(direction), shape.radius);
  const Vec3 core = shape.core_nearest(from + direction * side.value_or(0));
  if (side && core.y > shape.base.y && core.y < shape.base.y + shape.height) return side;
  return into_ball(core - from, direction, shape.radius);
}

Hit nearest_on(const Capsule& shape, Vec3 from, Seat seat, bool head) {
  const Vec3 core = shape.core_nearest(from);
  const Vec3 normal = normalised(from - core);
  const float gap = std::max(0.f, distance(core, from) - shape.radius);
  return {gap, from - normal * gap, normal, seat, head};
}

}  // namespace

// Measured from the ray's closest approach, which keeps its precision hundreds of metres away.
std::optional<float> into_ball(Vec3 offset, Vec3 direction, float radius) {
  const float speed_squared = dot(direction, direction);
  if (speed_squared == 0) return std::nullopt;
  const float closest = dot(offset, direction) / speed_squared;
  const Vec3 miss = offset - direction * closest;
  const float spare = radius * radius - dot(miss, miss);
  if (closest < 0 || spare < 0) return std::nullopt;
  return std::max(0.f, closest - std::sqrt(spare / speed_squared));
}

Vec3 head_of(const Target& target) {
  return target.position + up(build::eye_height(target.crouch) * target.size);
}

Vec3 belly_of(const Target& target) {
  const Capsule trunk = trunk_shape(target);
  return trunk.base + up(trunk.height / 2);
}

std::optional<Hit> hit_on(const Target& target, Vec3 from, Vec3 direction, float reach, float radius) {
  const float height = build::height * target.size;
  const Vec3 offset = target.position + up(height / 2) - from;
  const Vec3 miss = offset - direction * std::clamp(dot(offset, direction), 0.f, reach);
  if (const float bound = height * 0.6f + radius; dot(miss, miss) > bound * bound) return std::nullopt;

  std::optional<Hit> hit;
  for (const bool head : {true, false}) {
    Capsule shape = head ? head_shape(target) : trunk_shape(target);
    shape.radius += radius;
    const auto entry = into(shape, from, direction);
    if (!entry || *entry > reach || (hit && *entry >= hit->distance)) continue;
    const Vec3 point = from + direction * *entry;
    hit = {*entry, point, normalised(point - shape.core_nearest(point)), target.seat, head};
  }
  return hit;
}

Hit nearest_on_head(const Target& target, Vec3 from) {
  return nearest_on(head_shape(target), from, target.seat, true);
}

Hit nearest_on_trunk(const Target& target, Vec3 from) {
  return nearest_on(trunk_shape(target), from, target.seat, false);
}

std::optional<Hit> nearest_exposed(const Target& target, Vec3 from, float reach, const World& world) {
  const Hit trunk = nearest_on_trunk(target, from);
  const Hit head = nearest_on_head(target, from);
  if (std::min(trunk.distance, head.distance) > reach) return std::nullopt;

  const float inset = 0.9f * target.size;
  const Vec3 flank = normalised(cross(trunk.normal, up())) * (build::radius * inset);
  const std::array points{trunk.point,
                          head.point,
                          belly_of(target) + flank,
                          belly_of(target) - flank,
                          head_of(target) + up(build::head_radius * inset),
                          target.position + up(0.1f)};
  std::optional<Hit> nearest;
  for (const Vec3 point : points) {
    const float gap = distance(from, point);
    if (gap > reach || !world.clear_between(from, point)) continue;
    nearest = {gap, point, normalised(from - point), target.seat};
    reach = gap;
  }
  return nearest;
}

}  // namespace qm::shooter
