#include "core/noise.hpp"

#include <array>

#include "core/hash.hpp"
#include "core/maths.hpp"

namespace qm {
namespace {

// Skewing turns the lattice of equilateral triangles into half squares: (√3 − 1)/2 and (3 − √3)/6.
constexpr float skew = 0.36602540f;
constexpr float unskew = 0.21132487f;
// Brings the highest possible sum just under 1.
constexpr float full_scale = 99;
constexpr float diagonal = 0.70710678f;
constexpr std::array<Vec2, 8> slopes{{{1, 0},
                                      {diagonal, diagonal},
                                      {0, 1},
                                      {-diagonal, diagonal},
                                      {-1, 0},
                                      {-diagonal, -diagonal},
                                      {0, -1},
                                      {diagonal, -diagonal}}};

// Each lattice point has a random slope, which fades out before the far side of its triangles.
float influence(std::uint32_t seed, Vec2 corner, Vec2 point) {
  const float shift = (corner.x + corner.y) * unskew;
  const Vec2 offset = point - (corner - Vec2{shift, shift});
  const float fade = 0.5f - dot(offset, offset);
  if (fade <= 0) return 0;
  const auto pick = Hasher().add(seed, maths::floor_to_int(corner.x), maths::floor_to_int(corner.y)).value();
  return fade * fade * fade * fade * dot(slopes[pick % slopes.size()], offset);
}

}  // namespace

float simplex_noise(std::uint32_t seed, Vec2 point) {
  const float shift = (point.x + point.y) * skew;
  const Vec2 skewed = point + Vec2{shift, shift};
  const Vec2 first{std::floor(skewed.x), std::floor(skewed.y)};
  const Vec2 within = skewed - first;
  const Vec2 second = first + (within.x > within.y ? Vec2{1, 0} : Vec2{0, 1});
  const Vec2 third = first + Vec2{1, 1};
  return full_scale *
         (influence(seed, first, point) + influence(seed, second, point) + influence(seed, third, point));
}

}  // namespace qm
