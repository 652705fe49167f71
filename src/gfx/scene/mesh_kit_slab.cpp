// An outline given a thickness.

#include <numeric>

#include "gfx/scene/shaper.hpp"

namespace qm::gfx {
namespace {

// A sharp corner's bevel reaches in by at most this many times its width.
constexpr float longest_mitre = 2;

float turn(Vec2 a, Vec2 b, Vec2 c) { return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x); }

Vec3 in_space(Vec2 side_view, float across) { return {across, side_view.y, -side_view.x}; }

// With no point repeated.
std::vector<Vec2> anticlockwise(std::span<const Vec2> outline) {
  std::vector<Vec2> points;
  float area = 0;
  for (std::size_t i = 0; i < outline.size(); ++i) {
    const Vec2 next = outline[(i + 1) % outline.size()];
    area += turn({}, outline[i], next);
    if (outline[i] != next) points.push_back(outline[i]);
  }
  if (area < 0) std::ranges::reverse(points);
  return points;
}

// Ear clipping. An outline that crosses itself runs out of ears, and then loses corners in order.
std::vector<std::array<int, 3>> triangles_in(std::span<const Vec2> points) {
  std::vector<int> left(points.size());
  std::iota(left.begin(), left.end(), 0);
  const auto corner = [&](std::size_t i) {
    return std::array{left[(i + left.size() - 1) % left.size()], left[i], left[(i + 1) % left.size()]};
  };
  const auto is_ear = [&](const std::array<int, 3>& ear) {
    const Vec2 a = points[ear[0]];
    const Vec2 b = points[ear[1]];
    const Vec2 c = points[ear[2]];
    return turn(a, b, c) > 0 && std::ranges::none_of(left, [&](int other) {
             const Vec2 p = points[other];
             return p != a && p != b && p != c && turn(a, b, p) >= 0 && turn(b, c, p) >= 0 &&
                    turn(c, a, p) >= 0;
           });
  };
  std::vector<std::array<int, 3>> triangles;
  while (left.size() >= 3) {
    int ear = 0;
    while (ear + 1 < std::ssize(left) && !is_ear(corner(ear))) ++ear;
    triangles.push_back(corner(ear));
    left.erase(left.begin() + ear);
  }
  return triangles;
}

struct Corner {
  Vec2 point;
  // Where the flat faces end, inside the bevel.
  Vec2 inner;
  // Of the edges that arrive and leave.
  Vec2 normal_in;
  Vec2 normal_out;
};

std::vector<Corner> corners_of(std::span<const Vec2> points, float bevel) {
  const auto edge_normal = [&](std::size_t i) {
    const Vec2 along = normalised(points[(i + 1) % points.size()] - points[i % points.size()]);
    return Vec2{along.y, -along.x};
  };
  std::vector<Corner> corners;
  for (std::size_t i = 0; i < points.size(); ++i) {
    const Vec2 in = edge_normal(i + points.size() - 1);
    const Vec2 out = edge_normal(i);
    const Vec2 between = normalised(in + out);
    const Vec2 inner = points[i] - between * (bevel / std::max(dot(between, in), 1 / longest_mitre));
    const bool smooth = dot(in, out) > smooth_corner + 0.1f;
    corners.push_back({points[i], inner, smooth ? between : in, smooth ? between : out});
  }
  return corners;
}

}  // namespace

void MeshKit::slab(std::span<const Vec2> outline, float thickness, const Finish& finish, float bevel) {
  const std::vector<Vec2> points = anticlockwise(outline);
  if (points.size() < 3) return;
  const float half = thickness / 2;
  const float cut = shows_bevel(bevel) ? std::min(bevel, half) : 0;
  const std::vector<Corner> corners = corners_of(points, cut);
  const int count = corners.size();
  const auto triangles = triangles_in(points);
  Shaper shaper(*this, finish);

  std::vector<int> left;
  std::vector<int> right;
  for (const Corner& corner : corners) {
    left.push_back(shaper.flat_vertex(in_space(corner.inner, -half), {-1, 0, 0}));
    right.push_back(shaper.flat_vertex(in_space(corner.inner, half), {1, 0, 0}));
  }
  for (const auto& [a, b, c] : triangles) {
    shaper.triangle(left[a], left[b], left[c]);
    shaper.triangle(right[a], right[b], right[c]);
  }

  float along = 0;
  const auto rim = [&](Vec2 point, Vec2 normal) {
    shaper.vertex(in_space(point, cut - half), in_space(normal, 0), {along, -half});
    return shaper.vertex(in_space(point, half - cut), in_space(normal, 0), {along, half}) - 1;
  };
  for (int i = 0; i < count; ++i) {
    const int next = (i + 1) % count;
    const int from = rim(points[i], corners[i].normal_out);
    along += distance(points[i], points[next]);
    const int to = rim(points[next], corners[next].normal_in);
    shaper.quad(from, to, to + 1, from + 1);
    if (cut == 0) continue;
    shaper.quad(left[i], left[next], to, from);
    shaper.quad(right[i], right[next], to + 1, from + 1);
  }
}

void MeshKit::slab(std::initializer_list<Vec2> outline, float thickness, const Finish& finish, float bevel) {
  slab(std::span(outline), thickness, finish, bevel);
}

}  // namespace qm::gfx
