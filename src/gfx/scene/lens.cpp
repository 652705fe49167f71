#include "gfx/scene/lens.hpp"

namespace qm::gfx {
namespace {

constexpr float least_depth = 1e-3f;

Row along(Vec3 axis, Vec3 origin) { return {axis, -dot(axis, origin)}; }

}  // namespace

Lens Lens::perspective(const Transform& eye, Vec2 slopes, float nearest, float furthest) {
  const Row depth = along(-eye.z, eye.origin);
  const float range = furthest - nearest;
  return {{along(eye.x, eye.origin) * (1 / slopes.x), along(eye.y, eye.origin) * (1 / slopes.y),
           depth * ((furthest + nearest) / range) + Row{{}, -2 * furthest * nearest / range}, depth}};
}

Lens Lens::parallel(const Transform& eye, Box seen) {
  const Vec3 middle = eye.point(seen.centre());
  const Vec3 size = seen.size();
  return {{along(eye.x, middle) * (2 / size.x), along(eye.y, middle) * (2 / size.y),
           along(eye.z, middle) * (-2 / size.z), Row{{}, 1}}};
}

std::optional<Vec2> Lens::project(Vec3 point) const {
  const float away = depth(point);
  if (away < least_depth) return std::nullopt;
  return Vec2{1 + rows[0](point) / away, 1 - rows[1](point) / away} / 2;
}

bool Lens::sees(Box box) const {
  const Vec3 half = box.size() / 2;
  for (int axis = 0; axis < 3; ++axis) {
    for (const float side : {-1.f, 1.f}) {
      const Row plane = rows[3] + rows[axis] * side;
      const Vec3 lean{std::abs(plane.xyz.x), std::abs(plane.xyz.y), std::abs(plane.xyz.z)};
      if (plane(box.centre()) + dot(lean, half) < 0) return false;
    }
  }
  return true;
}

Box box_seen_from(const Transform& eye, Box box) {
  const Vec3 half = box.size() / 2;
  const Vec3 offset = box.centre() - eye.origin;
  const auto extent = [&](Vec3 axis) {
    return 2 * dot(Vec3{std::abs(axis.x), std::abs(axis.y), std::abs(axis.z)}, half);
  };
  return Box::around({dot(offset, eye.x), dot(offset, eye.y), dot(offset, eye.z)},
                     {extent(eye.x), extent(eye.y), extent(eye.z)});
}

}  // namespace qm::gfx
