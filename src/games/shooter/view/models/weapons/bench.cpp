#include "games/shooter/view/models/weapons/bench.hpp"

#include <vector>

#include "gfx/tween.hpp"

namespace qm::shooter::models {
namespace {

constexpr float widest_bevel = 0.9f;
constexpr float bead_radius = 0.42f;

}  // namespace

void Bench::plate(std::initializer_list<Vec2> outline, float width, const Finish& finish, float right) const {
  std::vector<Vec2> metres;
  for (const Vec2 corner : outline) metres.push_back(corner * centimetre);
  const auto scope = kit_->placed(gfx::at({right * centimetre, 0, 0}));
  const float bevel = close_up() && width > 1.5f ? std::min(width / 5, widest_bevel) : 0;
  kit_->slab(metres, width * centimetre, finish, bevel * centimetre);
}

void Bench::block(Vec2 from, Vec2 to, float width, const Finish& finish, float right) const {
  const Vec2 middle = (from + to) / 2;
  const Vec3 size{width, to.y - from.y, to.x - from.x};
  const float thinnest = std::min({size.x, size.y, size.z});
  const float bevel = close_up() && thinnest > 1.5f ? std::min(thinnest / 5, widest_bevel) : 0;
  kit_->box(Spot{middle.x, middle.y, right}.point(), size * centimetre, finish, bevel * centimetre);
}

void Bench::pipe(Spot from, float to, float radius, const Finish& finish) const {
  rod(from, {to, from.up, from.right}, radius, finish);
}

void Bench::turned(Spot axis, std::initializer_list<Vec2> profile, const Finish& finish) const {
  std::vector<Vec2> metres;
  for (const Vec2 corner : profile) metres.push_back(Vec2{corner.y, corner.x} * centimetre);
  const auto scope = kit_->placed(gfx::at(axis.point()).pitched(-gfx::pi / 2));
  kit_->lathe(metres, finish);
}

void Bench::hoop(Spot centre, float radius, float thickness, const Finish& finish) const {
  const auto round = kept_round(*kit_, 2);
  if (close_up()) kit_->torus(centre.point(), {0, 0, 1}, radius * centimetre, thickness * centimetre, finish);
}

void Bench::wheel(Spot centre, float radius, float width, const Finish& finish) const {
  rod({centre.forward, centre.up, centre.right - width / 2},
      {centre.forward, centre.up, centre.right + width / 2}, radius, finish);
}

void Bench::rod(Spot from, Spot to, float radius, const Finish& finish) const {
  kit_->cylinder(from.point(), to.point(), radius * centimetre, finish);
}

void Bench::spike(Spot from, Spot to, float from_radius, float to_radius, const Finish& finish) const {
  kit_->cone(from.point(), to.point(), from_radius * centimetre, to_radius * centimetre, finish);
}

void Bench::bent(std::initializer_list<Spot> spots, float from_radius, float to_radius,
                 const Finish& finish) const {
  std::vector<Vec3> points;
  for (const Spot spot : spots) points.push_back(spot.point());
  kit_->tube(points, from_radius * centimetre, to_radius * centimetre, finish);
}

void Bench::ball(Spot centre, float radius, const Finish& finish) const {
  kit_->ball(centre.point(), radius * centimetre, finish);
}

void Bench::oval(Spot centre, Spot radii, const Finish& finish) const {
  kit_->ellipsoid(centre.point(), Vec3{radii.right, radii.up, radii.forward} * centimetre, finish);
}

void Bench::grip(const Finish& finish) const {
  plate({{-1.5f, 6}, {4, 6}, {2.6f, 0}, {1.4f, -8}, {-5, -7.4f}, {-3.2f, 0}}, 4.4f, finish);
  if (!close_up()) return;
  bent({{2.5f, 0.6f}, {8, 0.6f}, {9.8f, 3}, {9.8f, 6}}, 0.55f, 0.55f, finish::iron);
  plate({{5, 6}, {6.6f, 6}, {6.4f, 4}, {7.2f, 2.2f}, {5.4f, 3.2f}}, 1, finish::brass);
}

void Bench::foregrip(float forward, float top, const Finish& finish) const {
  const auto scope = kit_->placed(gfx::at(Spot{forward, top}.point()).pitched(gfx::pi / 2));
  turned({}, {{-13, 0}, {-13, 2.8f}, {-11.5f, 2.8f}, {-11, 2.1f}, {0, 2.3f}}, finish);
}

void Bench::bore(Spot mouth, float radius) const {
  if (close_up()) turned(mouth, {{0.08f, radius}, {0.08f, 0}}, finish::hollow);
}

void Bench::rivets(std::initializer_list<Vec2> places, float width, const Finish& finish) const {
  if (!close_up()) return;
  for (const Vec2 place : places) wheel({place.x, place.y}, 0.62f, width + 0.6f, finish);
}

void Bench::vents(Vec2 first, int count, float step, float width, const Finish& finish) const {
  if (!close_up()) return;
  for (int i = 0; i < count; ++i) {
    const Vec2 middle = first + Vec2{step * static_cast<float>(i), 0};
    block(middle - Vec2{step / 4, 0.7f}, middle + Vec2{step / 4, 0.7f}, width + 0.2f, finish);
  }
}

void Bench::lashing(Spot first, int turns, float radius, const Finish& finish) const {
  constexpr float cord = 1.3f;
  if (!close_up()) return;
  for (int i = 0; i < turns; ++i) {
    turned({first.forward + cord * static_cast<float>(i), first.up, first.right},
           {{0, radius - 0.2f}, {cord / 2, radius + 0.5f}, {cord, radius - 0.2f}}, finish);
  }
}

void Bench::badge(Vec2 centre, float width, float height, const Finish& pennant, const Finish& star) const {
  if (!close_up()) return;
  for (const float side : both_sides) {
    const Spot face{centre.x, centre.y, side * (width / 2 + 0.08f)};
    add_emblem(*kit_, gfx::at(face.point()).turned(side * gfx::pi / 2), height * centimetre, pennant, star);
  }
}

void Bench::rear_badge(Spot centre, float height, const Finish& pennant, const Finish& star) const {
  if (close_up())
    add_emblem(*kit_, gfx::at(centre.point()).turned(gfx::pi), height * centimetre, pennant, star);
}

void Bench::knob(Spot at, const Finish& finish) const {
  if (!close_up()) return;
  const auto scope = on(Part::action);
  rod({at.forward, at.up, 0}, at, 0.6f, finish::tin);
  ball(at, 1.45f, finish);
}

void Bench::ring_sight(Spot at, float base, float radius, const Finish& finish) const {
  if (!close_up()) return;
  hoop(at, radius, 0.24f, finish);
  plate({{at.forward - 1.6f, base},
         {at.forward + 1.6f, base},
         {at.forward + 0.4f, at.up - radius},
         {at.forward - 0.4f, at.up - radius}},
        1, finish, at.right);
}

void Bench::notch_sight(Spot at, float base, const Finish& finish) const {
  if (!close_up()) return;
  const float floor = std::max(base + 0.6f, at.up - 2.2f);
  block({at.forward - 0.8f, base}, {at.forward + 0.8f, floor}, 1.4f, finish, at.right);
  block({at.forward - 0.5f, floor - 0.5f}, {at.forward + 0.5f, floor}, 4.6f, finish, at.right);
  for (const float side : both_sides) {
    const Spot horn{at.forward, at.up, at.right + side * 2.05f};
    block({at.forward - 0.4f, floor - 0.2f}, {at.forward + 0.4f, at.up}, 0.5f, finish, horn.right);
    rod({horn.forward - 0.5f, horn.up, horn.right}, horn, 0.3f, finish::lit(palette::corn));
  }
}

void Bench::bead_sight(Spot at, float base, Colour bead) const {
  if (!close_up()) return;
  plate({{at.forward - 1.2f, base},
         {at.forward + 2.4f, base},
         {at.forward + 0.7f, at.up - 0.3f},
         {at.forward, at.up - 0.3f}},
        0.7f, finish::iron, at.right);
  ball(at, bead_radius, finish::lit(bead));
}

void Bench::lens(Spot at, float radius) const {
  if (close_up()) oval(at, {0.7f, radius, radius}, finish::glass);
}

}  // namespace qm::shooter::models
