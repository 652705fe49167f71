#include "games/shooter/rules/world.hpp"

#include <limits>
#include <utility>

namespace qm::shooter {
namespace {

constexpr float never = std::numeric_limits<float>::infinity();
constexpr float body_cell = 1;
constexpr float ray_cell = 2.5f;
// So that a face on the line between two cells is in both.
constexpr float ray_margin = 0.01f;

struct Ray {
  Ray(Vec3 start, Vec3 heading) : from(start), direction(heading) {
    constexpr float tiny = 1e-20f;
    for (int axis = 0; axis < 3; ++axis)
      inverse[axis] = 1 / (std::abs(heading[axis]) < tiny ? tiny : heading[axis]);
  }

  Vec3 from;
  Vec3 direction;
  Vec3 inverse;
};

// The stretch of a ray that is inside something.
struct Span {
  float enter = 0;
  float leave = 0;
};

Span slab(const Box& box, const Ray& ray, int axis) {
  const float low = (box.low[axis] - ray.from[axis]) * ray.inverse[axis];
  const float high = (box.high[axis] - ray.from[axis]) * ray.inverse[axis];
  return {std::min(low, high), std::max(low, high)};
}

Span common(Span a, Span b) { return {std::max(a.enter, b.enter), std::min(a.leave, b.leave)}; }

// Not of length 1.
Vec3 ramp_normal(const Solid& ramp) {
  const Vec3 size = ramp.box.size();
  const float rise = ramp.slope == Slope::east || ramp.slope == Slope::south ? size.y : -size.y;
  return ramp.slope == Slope::east || ramp.slope == Slope::west ? Vec3{-rise, size.x, 0}
                                                                : Vec3{0, size.z, -rise};
}

Span under_slope(const Solid& ramp, const Ray& ray) {
  const Vec3 normal = ramp_normal(ramp);
  const float above = dot(normal, ray.from - ramp.box.centre());
  const float climb = dot(normal, ray.direction);
  if (climb == 0) return above < 0 ? Span{-never, never} : Span{never, -never};
  return climb < 0 ? Span{-above / climb, never} : Span{-never, -above / climb};
}

// Where the ray enters a solid, which is negative if it starts inside.
float entry_into(const Solid& solid, const Ray& ray) {
  Span span = common(common(slab(solid.box, ray, 0), slab(solid.box, ray, 1)), slab(solid.box, ray, 2));
  if (span.enter >= span.leave || solid.stops == Stops::bodies) return never;
  if (solid.slope != Slope::none) span = common(span, under_slope(solid, ray));
  return span.enter < span.leave && span.leave > 0 ? span.enter : never;
}

Contact contact_with(const Solid& solid, const Ray& ray) {
  Contact contact{.solid = &solid};
  Span span{-never, never};
  const auto narrow = [&](Span by, Vec3 entry_normal, Vec3 exit_normal) {
    if (by.enter > span.enter) contact.normal = entry_normal;
    if (by.leave < span.leave) contact.exit_normal = exit_normal;
    span = common(span, by);
  };
  for (int axis = 0; axis < 3; ++axis) {
    Vec3 onward;
    onward[axis] = ray.inverse[axis] > 0 ? 1 : -1;
    narrow(slab(solid.box, ray, axis), Vec3{} - onward, onward);
  }
  if (solid.slope != Slope::none) {
    const Vec3 normal = normalised(ramp_normal(solid));
    narrow(under_slope(solid, ray), normal, normal);
  }
  contact.distance = std::max(0.f, span.enter);
  contact.point = ray.from + ray.direction * contact.distance;
  contact.depth = span.leave - contact.distance;
  return contact;
}

// A ray's progress through the cells along one axis.
class Stepper {
 public:
  Stepper(const Grid& grid, const Ray& ray, int axis)
      : cell_(grid.cell(axis, ray.from[axis])),
        step_(ray.inverse[axis] > 0 ? 1 : -1),
        last_(step_ > 0 ? grid.cells(axis) - 1 : 0),
        stride_(grid.cell_size() * std::abs(ray.inverse[axis])),
        edge_((grid.start_of(axis, cell_ + (step_ > 0 ? 1 : 0)) - ray.from[axis]) * ray.inverse[axis]) {}

  int cell() const { return cell_; }
  float leaves_at() const { return cell_ == last_ ? never : edge_; }
  void advance() {
    cell_ += step_;
    edge_ += stride_;
  }

 private:
  int cell_;
  int step_;
  int last_;
  float stride_;
  float edge_;
};

enum class Wanted { nearest, any };

const Solid* solid_along(const Grid& grid, const Map& map, const Ray& ray, float reach, Wanted wanted) {
  const Solid* found = nullptr;
  Stepper across(grid, ray, 0);
  Stepper down(grid, ray, 2);
  while (true) {
    for (const int index : grid.solids(across.cell(), down.cell())) {
      const float entry = entry_into(map.solids[index], ray);
      if (entry >= reach) continue;
      found = &map.solids[index];
      reach = entry;
      if (wanted == Wanted::any) return found;
    }
    Stepper& next = across.leaves_at() < down.leaves_at() ? across : down;
    if (!(next.leaves_at() < reach)) return found;
    next.advance();
  }
}

}  // namespace

World::World(Map map)
    : map_(std::move(map)), for_bodies_(map_, body_cell, near_reach), for_rays_(map_, ray_cell, ray_margin) {}

std::optional<Contact> World::trace(Vec3 from, Vec3 direction, float reach) const {
  const Ray ray(from, direction);
  const Solid* solid = solid_along(for_rays_, map_, ray, reach, Wanted::nearest);
  if (!solid) return std::nullopt;
  return contact_with(*solid, ray);
}

bool World::clear_between(Vec3 from, Vec3 to) const {
  const float gap = distance(from, to);
  return gap == 0 || !solid_along(for_rays_, map_, Ray(from, (to - from) / gap), gap, Wanted::any);
}

bool World::fits(Box box) const {
  const Grid& grid = for_rays_;
  for (int row = grid.cell(2, box.low.z); row <= grid.cell(2, box.high.z); ++row)
    for (int column = grid.cell(0, box.low.x); column <= grid.cell(0, box.high.x); ++column)
      for (const int index : grid.solids(column, row))
        if (overlaps(map_.solids[index], box)) return false;
  return true;
}

}  // namespace qm::shooter
