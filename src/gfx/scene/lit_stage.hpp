#pragma once

#include <string>

#include "gfx/scene/shaders.hpp"

namespace qm::gfx {

// A stage on the GPU: its mesh in chunks, its shadow map and its light volume.
class LitStage {
 public:
  LitStage(const platform::Gl& gl, const Programs& programs, const Preset& preset, const Stage& stage);

  const std::string& name() const { return name_; }
  // Binds its light, and gives what the shaders must know of it.
  SceneUniforms light() const;
  // Pieces are left out where their span is less than `least_angle` times their distance.
  void draw(Pass& pass, const Lens& lens, Vec3 eye, float least_angle) const;

 private:
  // Its pieces are in order of size, so the further away it is, the sooner its one call can stop.
  struct Chunk {
    struct Stop {
      float span = 0;
      int index_count = 0;
    };
    Box bounds;
    int first_index = 0;
    std::vector<Stop> stops;
    bool backdrop = false;
  };

  std::vector<std::uint32_t> cut_into_chunks(const Mesh& mesh, Box bounds);
  void bake_volume(const Mesh& mesh, Box bounds, int most_samples);
  void bake_shadows(const Programs& programs, Box bounds, int side, int index_count);

  const platform::Gl& gl_;
  std::string name_;
  Sampler shadow_;
  Sampler volume_;
  std::optional<Geometry> geometry_;
  std::vector<Chunk> chunks_;
  SceneUniforms lighting_;
};

}  // namespace qm::gfx
