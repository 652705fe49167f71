#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "core/geometry.hpp"

namespace qm::gfx {

// Every pattern is the same sum with other figures, so the shader has no branches: courses of cells with
// joints between them, over a tiling noise.
struct PatternRecipe {
  // Cells to a metre, across and up.
  Vec2 cells{};
  // How far each course is shifted, in cells.
  float stagger = 0;
  // How much one cell's tone differs from the next.
  float variety = 0;

  // Half a joint's width, in cells.
  Vec2 joint{};
  // Added to the tone in a joint.
  float joint_tone = 0;
  // Shading across each cell, as if it were round.
  float ribs = 0;

  // Tiles of noise to a metre.
  Vec2 noise_scale{};
  // Shading up each cell, as if it lay over the one below.
  float lap = 0;
  // Patches many metres wide.
  float patches = 0;

  // The strengths of the noise's four kinds.
  float clouds = 0;
  float blobs = 0;
  float flecks = 0;
  float scales = 0;
};

inline constexpr int pattern_count = 12;
// In the order of Pattern. Coats have none.
std::span<const PatternRecipe, pattern_count> pattern_recipes();

inline constexpr int noise_side = 256;
// RGBA: clouds, blobs, flecks and scales, each about a half on average.
std::vector<std::uint8_t> noise_texels();

// Tiles in a row, in the order of Blot, and then the streak and two clouds.
inline constexpr int blot_side = 128;
inline constexpr int blot_tiles = 12;
inline constexpr int streak_tile = 9;
inline constexpr int first_cloud_tile = 10;
// A tile is this much wider than its blot.
inline constexpr float blot_margin = 1.125f;
// RGBA: the shade, the distance inside the edge (which is at a half), and the opacity.
std::vector<std::uint8_t> blot_texels();

}  // namespace qm::gfx
