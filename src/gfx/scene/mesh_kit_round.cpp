// The kit's round shapes. All are rings of vertices joined by bands.

#include "gfx/scene/shaper.hpp"
#include "gfx/tween.hpp"

namespace qm::gfx {
namespace {

// With its Y along the axis.
Transform hub_at(Vec3 origin, Vec3 axis) {
  const Transform turned = facing(origin, axis == Vec3{} ? up() : axis);
  return {turned.x, -turned.z, turned.y, origin};
}

Vec2 normal_of(Vec2 from, Vec2 to) { return normalised(Vec2{to.y - from.y, from.x - to.x}); }

// Catmull-Rom, between points `span` and `span` + 1.
Vec3 on_curve(std::span<const Vec3> points, int span, float t) {
  const Vec3 b = points[span];
  const Vec3 c = points[span + 1];
  const Vec3 a = span > 0 ? points[span - 1] : b * 2 - c;
  const Vec3 d = span + 2 < std::ssize(points) ? points[span + 2] : c * 2 - b;
  return b + ((c - a) + ((a * 2 - b * 5 + c * 4 - d) + (d - a + (b - c) * 3) * t) * t) * (t / 2);
}

std::vector<Vec3> smoothed(std::span<const Vec3> points, int steps_per_span) {
  std::vector<Vec3> curve;
  for (int span = 0; span + 1 < std::ssize(points); ++span) {
    for (int step = 0; step < steps_per_span; ++step)
      curve.push_back(on_curve(points, span, static_cast<float>(step) / steps_per_span));
  }
  curve.push_back(points.back());
  return curve;
}

}  // namespace

void MeshKit::ball(Vec3 centre, float radius, const Finish& finish) {
  capsule(centre, centre, radius, finish);
}

void MeshKit::ellipsoid(Vec3 centre, Vec3 radii, const Finish& finish) {
  const float largest = std::max({radii.x, radii.y, radii.z});
  if (largest <= 0) return;
  const auto stretched = placed(at(centre).scaled(radii / largest));
  ball({}, largest, finish);
}

void MeshKit::capsule(Vec3 from, Vec3 to, float radius, const Finish& finish) {
  const int around = sides(radius);
  const int rings = std::max(2, (around + 1) / 4);
  const float stretch = distance(from, to);
  const Transform hub = hub_at(from, to - from);
  Shaper shaper(*this, finish);
  int last = -1;
  for (const int half : {0, 1}) {
    for (int step = half == 1 && stretch == 0 ? 1 : 0; step <= rings; ++step) {
      const float latitude = (half - 1 + static_cast<float>(step) / rings) * pi / 2;
      const bool pole = step == half * rings;
      const Vec2 normal{pole ? 0 : std::cos(latitude), std::sin(latitude)};
      const int ring = shaper.ring(hub.moved(up(half * stretch + normal.y * radius)), normal.x * radius,
                                   normal, around, latitude * radius + half * stretch, radius);
      if (last >= 0) shaper.band(last, ring, around);
      last = ring;
    }
  }
}

void MeshKit::cylinder(Vec3 from, Vec3 to, float radius, const Finish& finish) {
  cone(from, to, radius, radius, finish);
}

void MeshKit::cone(Vec3 from, Vec3 to, float from_radius, float to_radius, const Finish& finish) {
  const float girth = std::max(from_radius, to_radius);
  const int around = sides(girth);
  const float height = distance(from, to);
  const Transform foot = hub_at(from, to - from);
  const Transform head = foot.moved(up(height));
  const Vec2 normal = normal_of({from_radius, 0}, {to_radius, height});
  Shaper shaper(*this, finish);
  const int lower = shaper.ring(foot, from_radius, normal, around, 0, girth);
  const int upper =
      shaper.ring(head, to_radius, normal, around, length(Vec2{to_radius - from_radius, height}), girth);
  shaper.band(lower, upper, around);

  const auto cap = [&](const Transform& hub, float radius, Vec3 outward) {
    std::vector<Vec3> rim;
    rim.reserve(around);
    for (int side = 0; side < around; ++side) {
      const Vec2 spoke = direction(full_turn * side / around) * radius;
      rim.push_back(hub.point({spoke.x, 0, spoke.y}));
    }
    if (radius > 0) shaper.polygon(rim, outward);
  };
  cap(foot, from_radius, -foot.y);
  cap(head, to_radius, foot.y);
}

void MeshKit::torus(Vec3 centre, Vec3 axis, float radius, float thickness, const Finish& finish) {
  const int around = std::max(6, sides(radius + thickness));
  const int through = std::max(4, sides(thickness) * 2 / 3);
  const Transform hub = hub_at(centre, axis);
  Shaper shaper(*this, finish);
  int last = -1;
  for (int step = 0; step <= through; ++step) {
    const Vec2 normal = direction(full_turn * (step % through) / through);
    const int ring = shaper.ring(hub.moved(up(normal.y * thickness)), radius + normal.x * thickness, normal,
                                 around, full_turn * thickness * step / through, radius);
    if (last >= 0) shaper.band(last, ring, around);
    last = ring;
  }
}

void MeshKit::lathe(std::span<const Vec2> profile, const Finish& finish) {
  float girth = 0;
  for (const Vec2 point : profile) girth = std::max(girth, point.x);
  const int around = sides(girth);
  Shaper shaper(*this, finish);
  const auto ring = [&](Vec2 point, Vec2 normal, float along) {
    return shaper.ring(at(up(point.y)), point.x, normal, around, along, girth);
  };
  float along = 0;
  int shared = -1;
  for (std::size_t i = 0; i + 1 < profile.size(); ++i) {
    const Vec2 normal = normal_of(profile[i], profile[i + 1]);
    const Vec2 next = i + 2 < profile.size() ? normal_of(profile[i + 1], profile[i + 2]) : Vec2{};
    const bool smooth = dot(normal, next) > smooth_corner;
    const int lower = shared >= 0 ? shared : ring(profile[i], normal, along);
    along += distance(profile[i], profile[i + 1]);
    const int upper = ring(profile[i + 1], smooth ? normalised(normal + next) : normal, along);
    shaper.band(lower, upper, around);
    shared = smooth ? upper : -1;
  }
}

void MeshKit::lathe(std::initializer_list<Vec2> profile, const Finish& finish) {
  lathe(std::span(profile), finish);
}

void MeshKit::tube(std::span<const Vec3> points, float from_radius, float to_radius, const Finish& finish) {
  if (points.size() < 2) return;
  const auto curve = smoothed(points, points.size() == 2 ? 1 : std::max<int>(1, std::lround(3 * detail_)));
  const int last_step = std::ssize(curve) - 1;
  const float girth = std::max(from_radius, to_radius);
  const int around = sides(girth);
  Shaper shaper(*this, finish);
  Transform hub = hub_at(curve[0], curve[1] - curve[0]);
  // Each end rises to a low dome.
  int last = shaper.ring(hub.moved(up(-from_radius / 2)), 0, {0, -1}, around, 0, girth);
  float along = 0;
  for (int step = 0; step <= last_step; ++step) {
    // The hub is carried along the curve, so that the tube never twists.
    hub.y = normalised(curve[std::min(step + 1, last_step)] - curve[std::max(step - 1, 0)]);
    hub.x = normalised(hub.x - hub.y * dot(hub.x, hub.y));
    hub.z = cross(hub.x, hub.y);
    along += distance(hub.origin, curve[step]);
    hub.origin = curve[step];
    const float radius = mix(from_radius, to_radius, static_cast<float>(step) / last_step);
    const int ring = shaper.ring(hub, radius, {1, 0}, around, along, girth);
    shaper.band(last, ring, around);
    last = ring;
  }
  shaper.band(last, shaper.ring(hub.moved(up(to_radius / 2)), 0, {0, 1}, around, along, girth), around);
}

void MeshKit::tube(std::initializer_list<Vec3> points, float from_radius, float to_radius,
                   const Finish& finish) {
  tube(std::span(points), from_radius, to_radius, finish);
}

}  // namespace qm::gfx
