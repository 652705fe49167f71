#include "games/shooter/view/models/costume/tailoring.hpp"

#include <algorithm>

#include "games/shooter/rules/figure.hpp"

namespace qm::shooter::models {
namespace {

constexpr float head_breadth = 1.05f;

Vec3 round_y(float radians, float radius, float height) {
  return {-std::sin(radians) * radius, height, -std::cos(radians) * radius};
}

float girth_of(Form form) {
  return form == Form::trunk ? shirt_profile[0].x : form == Form::head ? build::head_radius : 0.12f;
}

// A square cord up the right of an opening, and its mirror image.
void add_piping(gfx::MeshKit& kit, std::span<const Vec3> edge, const gfx::Finish& finish) {
  constexpr float thickness = 0.034f;
  std::vector<Vec3> points;
  for (std::size_t i = 0; i < edge.size(); ++i) {
    const Vec3 along = edge[std::min(i + 1, edge.size() - 1)] - edge[i == 0 ? 0 : i - 1];
    const Vec3 out = normalised(level(edge[i])) * thickness;
    const Vec3 right = normalised(cross(along, out)) * thickness;
    for (const Vec3 spoke : {-out, -right, out, right, -out}) points.push_back(edge[i] + spoke);
  }
  for (const float side : both_sides) {
    const auto half = kit.placed(mirrored(side));
    kit.sheet(points, 5, finish, false);
  }
}

}  // namespace

// A facet cuts a corner off the form, so it is lifted by as much as it would sink.
Cloth::Cloth(gfx::MeshKit& kit, Form form, float lowest)
    : kit_(&kit),
      form_(form),
      lowest_(lowest),
      step_(gfx::full_turn / static_cast<float>(kit.sides(girth_of(form)))),
      lift_(girth_of(form) * (form == Form::head ? 2 : 1) * (1 - std::cos(step_ / 2)) + 0.002f) {}

Cloth Cloth::over(float by) const {
  Cloth next = *this;
  next.lift_ += by;
  return next;
}

float Cloth::radius(float height) const {
  if (form_ == Form::sleeve) return sleeve_radius(height) + lift_;
  if (form_ == Form::head) {
    const float ball = build::head_radius + lift_;
    return std::sqrt(std::max(0.001f, ball * ball - height * height));
  }
  const Vec2* above = shirt_profile + 1;
  while (above + 1 < std::end(shirt_profile) && above->y < height) ++above;
  return mix(above[-1].x, above->x, (height - above[-1].y) / (above->y - above[-1].y)) + lift_;
}

Vec3 Cloth::point(Vec2 place) const {
  const float height = std::max(place.y, lowest_);
  return round_y(place.x, radius(height), height) * Vec3{form_ == Form::head ? head_breadth : 1, 1, 1};
}

gfx::Transform Cloth::frame(Vec2 place) const {
  const Vec3 here = point(place);
  return gfx::facing(here, cross(point(place + Vec2{0.05f, 0}) - point(place - Vec2{0.05f, 0}),
                                 point(place + Vec2{0, 0.02f}) - point(place - Vec2{0, 0.02f})));
}

Vec2 Cloth::beside(Vec2 place, Vec2 metres) const {
  return place + Vec2{metres.x / radius(place.y + metres.y), metres.y};
}

void Cloth::patch(Vec2 a, Vec2 b, Vec2 c, Vec2 d, const gfx::Finish& finish) const {
  if ((c - a).x * (d - b).y < (c - a).y * (d - b).x) std::swap(b, d);
  const auto facets = [this](Vec2 edge, Vec2 opposite) {
    const float rise = form_ == Form::sleeve ? 0 : std::max(std::abs(edge.y), std::abs(opposite.y)) / 0.4f;
    const float turn = std::max({std::abs(edge.x), std::abs(opposite.x), rise});
    return std::max(1.f, std::ceil(turn / step_ - 0.05f));
  };
  const float across = facets(b - a, c - d);
  const float rows = facets(d - a, c - b);
  std::vector<Vec3> points;
  for (int row = 0; row <= rows; ++row) {
    for (int column = 0; column <= across; ++column)
      points.push_back(point(mix(mix(a, b, column / across), mix(d, c, column / across), row / rows)));
  }
  kit_->sheet(points, static_cast<int>(across) + 1, finish, false);
}

void Cloth::band(Vec2 low, Vec2 high, const gfx::Finish& finish) const {
  patch(low, {high.x, low.y}, high, {low.x, high.y}, finish);
}

void Cloth::hoop(float low, float high, const gfx::Finish& finish) const {
  band({0, low}, {gfx::full_turn, high}, finish);
}

void Cloth::stroke(std::initializer_list<Vec2> places, float width, const gfx::Finish& finish) const {
  const auto edge = [&](const Vec2* place, float side) {
    const Vec2 along =
        (place + 1 < places.end() ? place[1] : *place) - (place > places.begin() ? place[-1] : *place);
    return beside(*place, normalised(Vec2{-along.y, along.x * radius(place->y)}) * (side * width / 2));
  };
  for (const Vec2* from = places.begin(); from + 1 < places.end(); ++from)
    patch(edge(from, -1), edge(from + 1, -1), edge(from + 1, 1), edge(from, 1), finish);
}

void Cloth::rosette(Vec2 centre, Vec2 radii, int corners, float waist, const gfx::Finish& finish) const {
  const int rings = std::ceil(std::max(radii.x, radii.y) / (step_ * girth_of(form_)));
  std::vector<Vec3> points;
  for (int ring = rings; ring >= 0; --ring) {
    for (int corner = 0; corner <= corners; ++corner) {
      const float reach = (corner % 2 == 0 ? 1 : waist) * ring / rings;
      points.push_back(
          point(beside(centre, gfx::direction(gfx::pi / 2 + round_by(corner, corners)) * radii * reach)));
    }
  }
  kit_->sheet(points, corners + 1, finish, false);
}

void Cloth::spot(Vec2 centre, Vec2 radii, const gfx::Finish& finish) const {
  rosette(centre, radii, kit_->sides(radii.x), 1, finish);
}

void Cloth::star(Vec2 centre, float radius, const gfx::Finish& finish) const {
  if (centre.y < lowest_) return;
  const auto flat = kit_->placed(frame(centre));
  const auto corner = [radius](float turn, float reach) {
    return Vec3{std::sin(round_by(turn, 5)), std::cos(round_by(turn, 5)), 0} * (radius * reach);
  };
  // A pentagram is only three triangles, each from two tips to the notch opposite.
  for (const float tip : {-1.f, 0.f, 1.f})
    kit_->face({corner(tip - 1, 1), corner(tip + 1, 1), corner(tip + 2.5f, 0.382f)}, finish);
}

void Cloth::bolt(Vec2 centre, float height, const gfx::Finish& finish) const {
  for (const float half : both_sides) {
    const auto at = [&](float x, float y) { return beside(centre, Vec2{x, y} * (height * half)); };
    patch(at(-0.3f, -0.09f), at(0.06f, -0.09f), at(0.18f, 0.5f), at(0.14f, 0.5f), finish);
  }
}

void add_drape(gfx::MeshKit& kit, std::initializer_list<Row> rows, const gfx::Finish& finish,
               const Hems& hems) {
  const float share = 1 - std::ranges::min(rows, {}, &Row::gap).gap / gfx::pi;
  const int facets =
      2 * std::lround(std::max(2.f, kit.sides(std::ranges::max(rows, {}, &Row::radius).radius) * share / 2));
  std::vector<Vec3> points;
  std::vector<Vec3> edge;
  for (const Row& row : rows) {
    for (int column = 0; column <= facets; ++column) {
      const float rise = &row == rows.begin() && column % 2 == 1 ? hems.scallop : 0;
      points.push_back(round_y(mix(row.gap, gfx::full_turn - row.gap, 1.f * column / facets), row.radius,
                               row.height + rise));
    }
    if (row.gap > 0 || (&row > rows.begin() && (&row)[-1].gap > 0)) edge.push_back(points.back());
  }
  kit.sheet(points, facets + 1, finish, true);
  if (!close_up(kit)) return;
  if (hems.lining) {
    for (Vec3& point : points) point = point * Vec3{-0.99f, 1, 0.99f};
    kit.sheet(points, facets + 1, *hems.lining, false);
  }
  if (hems.piping) add_piping(kit, edge, *hems.piping);
}

}  // namespace qm::shooter::models
