#pragma once

#include "gfx/scene/gpu.hpp"
#include "gfx/scene/lens.hpp"
#include "gfx/scene/patterns.hpp"
#include "gfx/scene/presets.hpp"

namespace qm::gfx {

// What all the shaders know of a scene. It mirrors the block in shaders.cpp, whose members are all vec4.
struct SceneUniforms {
  Lens lens;
  // With the seconds.
  Row eye;
  // With how grey the picture is.
  Row toward_sun;
  // With the width of a shadow's texel in metres.
  Row sunlight;
  // With that width as a share of the map.
  Row skylight;
  // With how far it is night.
  Row zenith;
  // With the fog's thickness.
  Row horizon;
  // From the world to the shadow map.
  std::array<Row, 3> shadow;
  // From the world to the light volume: with its cell, and with how far toward the eye light is read.
  Row volume_scale;
  Row volume_offset;
  // A pixel's width at a depth of 1; then an outline's width in metres, and its least and most in pixels.
  std::array<float, 4> ink{};
  // The ray through the middle of the view, and what its right and top edges add.
  std::array<Row, 3> rays;
  // With 1 over the radius squared.
  std::array<Row, max_lights> light_places;
  std::array<Row, max_lights> light_colours;
};

// The shaders of one preset, and the textures that never change.
class Programs {
 public:
  Programs(const platform::Gl& gl, const Preset& preset);

  void set_scene(const SceneUniforms& scene) const;

  Shader stage;
  Shader model;
  // Apart, since a software renderer pays for the coats on every pixel of a shader that has them.
  Shader coated_model;
  Shader blot;
  Shader sky;
  Shader caster;
  int bones_uniform;
  int coated_bones_uniform;

 private:
  void connect(const Shader& shader) const;

  const platform::Gl& gl_;
  GlName scene_;
  Sampler noise_;
  Sampler blots_;
};

}  // namespace qm::gfx
