#include "gfx/scene/patterns.hpp"

#include "core/space.hpp"
#include "gfx/tween.hpp"

namespace qm::gfx {
namespace {

constexpr PatternRecipe plaster{
    .noise_scale = {0.22f, 0.22f}, .patches = 0.05f, .clouds = 0.06f, .blobs = 0.035f, .flecks = 0.04f};
constexpr PatternRecipe planks{.cells = {0.36f, 3.2f},
                               .stagger = 0.37f,
                               .variety = 0.13f,
                               .joint = {0.004f, 0.04f},
                               .joint_tone = -0.34f,
                               .noise_scale = {0.1f, 1.3f},
                               .lap = 0.05f,
                               .clouds = 0.1f,
                               .blobs = 0.06f};
constexpr PatternRecipe brick{.cells = {1.8f, 4},
                              .stagger = 0.5f,
                              .variety = 0.17f,
                              .joint = {0.03f, 0.065f},
                              .joint_tone = 0.22f,
                              .noise_scale = {0.4f, 0.4f},
                              .patches = 0.05f,
                              .clouds = 0.09f,
                              .flecks = 0.05f};
constexpr PatternRecipe tin{.cells = {3.6f, 0.3f},
                            .variety = 0.03f,
                            .joint = {0.05f, 0},
                            .joint_tone = -0.1f,
                            .ribs = 0.22f,
                            .noise_scale = {0.3f, 0.07f},
                            .patches = 0.06f,
                            .clouds = 0.08f,
                            .blobs = 0.06f};
constexpr PatternRecipe straw{.noise_scale = {0.3f, 1.5f}, .clouds = 0.12f, .blobs = 0.08f, .flecks = 0.28f};
constexpr PatternRecipe grass{
    .noise_scale = {0.17f, 0.17f}, .patches = 0.11f, .clouds = 0.06f, .blobs = 0.05f, .flecks = 0.17f};
constexpr PatternRecipe dirt{
    .noise_scale = {0.19f, 0.19f}, .patches = 0.06f, .clouds = 0.08f, .blobs = 0.05f, .flecks = 0.17f};
constexpr PatternRecipe concrete{.cells = {0.5f, 0.5f},
                                 .variety = 0.06f,
                                 .joint = {0.008f, 0.008f},
                                 .joint_tone = -0.2f,
                                 .noise_scale = {0.25f, 0.25f},
                                 .patches = 0.04f,
                                 .clouds = 0.07f,
                                 .blobs = 0.025f,
                                 .flecks = 0.08f};
constexpr PatternRecipe tiles{.cells = {2.4f, 2.4f},
                              .variety = 0.13f,
                              .joint = {0.035f, 0.035f},
                              .joint_tone = -0.22f,
                              .ribs = 0.07f,
                              .noise_scale = {0.3f, 0.3f},
                              .lap = 0.1f,
                              .clouds = 0.05f};
constexpr PatternRecipe leaves{.noise_scale = {0.2f, 0.2f}, .patches = 0.06f, .blobs = 0.06f, .scales = 0.3f};
constexpr PatternRecipe grain{.noise_scale = {0.5f, 5}, .clouds = 0.14f, .blobs = 0.09f};

constexpr std::array<PatternRecipe, pattern_count> recipes{
    PatternRecipe{}, plaster, planks, brick, tin, straw, grass, dirt, concrete, tiles, leaves, grain};

// From 0 to 1, repeating every `period` cells.
float lattice(int x, int y, int period, std::uint32_t seed) {
  std::uint32_t bits =
      (x + period) % period * 0x9E3779B1u + (y + period) % period * 0x85EBCA77u + seed * 0xC2B2AE3Du;
  bits = (bits ^ bits >> 15) * 0x2C1B3C6Du;
  bits = (bits ^ bits >> 12) * 0x297A2D39u;
  return (bits >> 8) / 16777216.f;
}

float hills(Vec2 place, int period, std::uint32_t seed) {
  const Vec2 at = place * period;
  const int x = at.x;
  const int y = at.y;
  const auto eased = [](float t) { return t * t * (3 - 2 * t); };
  const auto row = [&](int line) {
    return mix(lattice(x, line, period, seed), lattice(x + 1, line, period, seed), eased(at.x - x));
  };
  return mix(row(y), row(y + 1), eased(at.y - y));
}

float clouds(Vec2 place, std::uint32_t seed) {
  return hills(place, 5, seed) * 0.5f + hills(place, 11, seed + 1) * 0.3f +
         hills(place, 23, seed + 2) * 0.14f + hills(place, 47, seed + 3) * 0.06f;
}

float blobs(Vec2 place) { return clamp01((clouds(place, 10) - 0.5f) * 30 + 0.5f); }

// Light and dark specks, at most one to a cell.
float flecks(Vec2 place) {
  constexpr int period = 24;
  const Vec2 at = place * period;
  const int x = at.x;
  const int y = at.y;
  const Vec2 middle{x + 0.3f + 0.4f * lattice(x, y, period, 20), y + 0.3f + 0.4f * lattice(x, y, period, 21)};
  const float kind = lattice(x, y, period, 22);
  const float cover = clamp01((0.1f + 0.17f * lattice(x, y, period, 23) - distance(at, middle)) * 11 + 0.5f);
  return 0.5f + cover * (kind < 0.2f ? -0.5f : kind > 0.8f ? 0.5f : 0);
}

// Rounded patches, each lit from above: a bush's leaves.
float scales(Vec2 place) {
  constexpr int period = 14;
  const Vec2 at = place * period;
  float nearest = 2;
  float tone = 0;
  for (int i = 0; i < 9; ++i) {
    const int x = static_cast<int>(at.x) + i % 3 - 1;
    const int y = static_cast<int>(at.y) + i / 3 - 1;
    const Vec2 middle{x + lattice(x, y, period, 30), y + lattice(x, y, period, 31)};
    if (distance(at, middle) > nearest) continue;
    nearest = distance(at, middle);
    tone = 0.35f + 0.5f * lattice(x, y, period, 32) + 0.3f * (at.y - middle.y);
  }
  return tone - 0.45f * nearest * nearest;
}

// One point of a blot, which is drawn within a circle of radius 1.
struct Ink {
  // How far inside its edge.
  float inside = 0;
  float opacity = 1;
  float shade = 1;
};

float lobes(Vec2 p, float count, float phase = 0) { return std::cos(std::atan2(p.y, p.x) * count + phase); }
float smooth(float t) { return clamp01(t) * clamp01(t) * (3 - 2 * clamp01(t)); }

Ink soft(Vec2 p) { return {1, smooth(1 - length(p))}; }
Ink disc(Vec2 p) { return {1 - length(p)}; }
Ink puff(Vec2 p) {
  const float edge = 0.8f + 0.2f * std::abs(lobes(p, 3.5f));
  return {edge - length(p), 1, mix(0.82f, 1.f, smooth((edge - 0.06f - distance(p, {-0.14f, 0.18f})) * 7))};
}
Ink star(Vec2 p) { return {(1 - std::pow(std::abs(p.x), 0.6f) - std::pow(std::abs(p.y), 0.6f)) / 2}; }
Ink ring(Vec2 p) { return {0.07f - std::abs(length(p) - 0.93f)}; }
Ink square(Vec2 p) { return {0.8f - std::max(std::abs(p.x), std::abs(p.y))}; }
Ink hole(Vec2 p) {
  const float rim = smooth((length(p) - 0.42f) * 9);
  return {0.8f + 0.12f * lobes(p, 7) + 0.08f * lobes(p, 3, 1) - length(p), mix(1.f, 0.45f, rim),
          mix(0.45f, 1.f, rim)};
}
Ink scorch(Vec2 p) {
  return {1, smooth((1 - length(p) / (0.82f + 0.1f * lobes(p, 11) + 0.08f * lobes(p, 4, 2))) * 1.7f)};
}
Ink splat(Vec2 p) {
  const float body = 0.58f + 0.14f * lobes(p, 6) + 0.08f * lobes(p, 5, 2) - length(p);
  return {std::max({body, 0.11f - distance(p, {0.62f, 0.56f}), 0.08f - distance(p, {-0.8f, 0.36f}),
                    0.1f - distance(p, {0.1f, -0.86f})})};
}
// Its head is at the top.
Ink streak(Vec2 p) {
  return {1, smooth((1 - std::abs(p.x)) * 1.5f) * clamp01((p.y + 1) * 0.7f) * smooth((1 - p.y) * 14)};
}

// Heaped on top and flat beneath. Each heap is its middle and its radius.
Ink cloud(Vec2 p, std::initializer_list<Vec3> heaps) {
  const auto inside = [&](Vec2 at) {
    float deepest = -1;
    for (const Vec3 heap : heaps) deepest = std::max(deepest, heap.z - distance(at, {heap.x, heap.y}));
    return std::min(deepest, at.y + 0.3f);
  };
  return {
      inside(p) * 2, 1,
      mix(0.84f, 1.f, smooth((inside(p + Vec2{0.03f, -0.13f}) + 0.01f + std::max(p.y + 0.05f, 0.f)) * 22))};
}
Ink tall_cloud(Vec2 p) {
  return cloud(p, {{-0.76f, -0.2f, 0.2f},
                   {-0.44f, -0.06f, 0.28f},
                   {-0.06f, 0.14f, 0.36f},
                   {0.32f, -0.02f, 0.3f},
                   {0.66f, -0.18f, 0.24f},
                   {0, -0.2f, 0.3f}});
}
Ink long_cloud(Vec2 p) {
  return cloud(p, {{-0.82f, -0.24f, 0.14f},
                   {-0.56f, -0.16f, 0.2f},
                   {-0.24f, -0.14f, 0.2f},
                   {0.12f, -0.04f, 0.3f},
                   {0.48f, -0.14f, 0.22f},
                   {0.78f, -0.23f, 0.16f}});
}

constexpr std::array<Ink (*)(Vec2), blot_tiles> blots{soft, disc,   puff,  star,   ring,       square,
                                                      hole, scorch, splat, streak, tall_cloud, long_cloud};

void append(std::vector<std::uint8_t>& texels, std::initializer_list<float> channels) {
  for (const float share : channels) texels.push_back(clamp01(share) * 255);
}

}  // namespace

std::span<const PatternRecipe, pattern_count> pattern_recipes() { return recipes; }

std::vector<std::uint8_t> noise_texels() {
  std::vector<std::uint8_t> texels;
  for (int y = 0; y < noise_side; ++y) {
    for (int x = 0; x < noise_side; ++x) {
      const Vec2 place = Vec2{x + 0.5f, y + 0.5f} / noise_side;
      append(texels, {clouds(place, 0) * 1.6f - 0.3f, blobs(place), flecks(place), scales(place)});
    }
  }
  return texels;
}

std::vector<std::uint8_t> blot_texels() {
  std::vector<std::uint8_t> texels;
  for (int y = 0; y < blot_side; ++y) {
    for (int x = 0; x < blot_side * blot_tiles; ++x) {
      const Vec2 place = Vec2{x % blot_side + 0.5f, y + 0.5f} * (2.f / blot_side) - Vec2{1, 1};
      const Ink ink = blots[x / blot_side](place * blot_margin);
      append(texels, {ink.shade, 0.5f + ink.inside, ink.opacity, 1});
    }
  }
  return texels;
}

}  // namespace qm::gfx
