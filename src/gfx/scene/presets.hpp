#pragma once

#include <array>

#include "gfx/scene/renderer.hpp"

namespace qm::gfx {

inline constexpr int max_lights = 4;

struct Preset {
  int samples_per_pixel = 0;
  int shadow_side = 0;
  int light_samples = 0;
  int lights = 0;
  // Filtered shadows, wide occlusion, highlights on the stage and the finer grain of patterns.
  bool fine_shading = false;
  float stage_detail = 1;
  // The stage's pieces are left out when their span is less than this share of the view's height.
  float least_piece = 0;
  // A model drops a level of detail when its radius is less than each of these shares of the view's height.
  std::array<float, 3> detail_steps{};
  int hand_level = 0;
};

// In the order of Quality.
inline constexpr std::array<Preset, 3> presets{{
    {0, 1024, 250'000, 1, false, 0.15f, 0.03f, {2, 0.42f, 0.135f}, 1},
    {2, 2048, 400'000, 2, true, 0.4f, 0.012f, {0.3f, 0.09f, 0.04f}, 0},
    {4, 3072, 400'000, max_lights, true, 0.64f, 0.005f, {0.15f, 0.055f, 0.02f}, 0},
}};

struct DetailLevel {
  float detail = 1;
  float roundness = 1;
  // Pieces that span less than these shares of the whole model go without an outline, and go altogether.
  float least_inked = 0;
  float least_drawn = 0;
};

inline constexpr std::array<DetailLevel, 4> detail_levels{{
    {1, 1, 0.06f, 0},
    {0.5f, 1, 0.06f, 0},
    {0.28f, 1, 0.1f, 0},
    {0.25f, 0.8f, 0.2f, 0.05f},
}};

}  // namespace qm::gfx
