#pragma once

#include "gfx/scene/blot_queue.hpp"
#include "gfx/scene/lit_stage.hpp"
#include "gfx/scene/model_queue.hpp"
#include "gfx/scene/outlet.hpp"

namespace qm::gfx {

// The world, or what is in hand.
struct SceneLayer {
  explicit SceneLayer(const platform::Gl& gl) : models(gl), blots(gl) {}

  ModelQueue models;
  BlotQueue blots;
};

// All of the renderer that dies with the OpenGL context, or with a change of preset.
struct SceneGpu {
  SceneGpu(const platform::Gl& gl, const Preset& preset);

  Programs programs;
  LitStage studio;
  std::optional<LitStage> stage;
  ModelShelf shelf;
  SceneLayer world;
  SceneLayer hand;
  Geometry sky;
  int largest_side;
  std::optional<Target> screen;
  std::optional<Target> easel;
};

struct Renderer::State {
  struct Light {
    Row place;
    Row colour;
    float strength = 0;
  };

  // From begin to end.
  struct Scene {
    Rect area;
    Transform eye;
    Vec2 slopes{1, 1};
    Vec2 hand_slopes{1, 1};
    Lens lens;
    float seconds = 0;
    bool staged = false;
    std::vector<Light> lights;
  };

  SceneGpu& ready_gpu();
  const Preset& preset() const { return presets[static_cast<int>(quality)]; }
  int detail_level(const Model& model, const Transform& frame, const ModelStyle& style);
  SceneUniforms uniforms(const Grade& grade, int pixel_height) const;
  void draw_layers(Pass& pass, const SceneUniforms& shared);
  void add_clouds(const Atmosphere& air);
  void add_blot(int tile, Vec3 centre, Vec3 across, Vec3 along, const BlotStyle& style);
  void paint_portrait(const Model& model, const Transform& pose, Colour dye, Box seen, int width, int height,
                      ShelfPacker::Spot spot);

  const platform::Gl& gl;
  Outlet outlet;
  Quality quality = Quality::high;
  float scale = 1;
  std::unique_ptr<SceneGpu> gpu{};
  // What it was made for.
  Quality gpu_quality = Quality::high;
  int gpu_context = 0;
  Scene scene{};
  // Of each model and pose that has sat for a portrait.
  std::map<Atlas::Key, Box> portrait_bounds{};
};

// Makes the target anew if it is too small. It never shrinks, so an area is free to animate.
const Target& target_of_size(std::optional<Target>& target, const platform::Gl& gl, int width, int height,
                             int samples);

}  // namespace qm::gfx
