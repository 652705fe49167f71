#pragma once

#include "gfx/scene/mesh.hpp"

namespace qm::gfx {

// A stage's soft light, sampled on a grid. Shaders read it a little way out from each surface, so one
// bake lights walls, props and whatever moves among them, with no light maps to lay out.
struct LightVolume {
  struct Sample {
    // How much of the sky's light gets here.
    std::uint8_t sky = 0;
    // To the nearest surface, as a share of `clearance_cells`. Less than was stepped out means a corner.
    std::uint8_t clearance = 0;
    // From things that glow.
    std::uint8_t lamp = 0;
    std::uint8_t unused = 0;
  };
  static constexpr float clearance_cells = 4;

  // The place of the first sample, and the step between them.
  Vec3 origin;
  float cell = 1;
  std::array<int, 3> count{};
  // X runs fastest, then Y.
  std::vector<Sample> samples;

  const Sample& nearest(Vec3 point) const;
};

// Cells are half a metre wide, or as much wider as keeps them to about `most_samples`.
LightVolume bake_light(const Mesh& mesh, Box bounds, int most_samples);

}  // namespace qm::gfx
