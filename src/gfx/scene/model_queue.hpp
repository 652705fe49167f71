#pragma once

#include <map>

#include "gfx/scene/shaders.hpp"

namespace qm::gfx {

// Models' meshes, built as they are first needed.
class ModelShelf {
 public:
  struct Built {
    Built(const platform::Gl& gl, const Mesh& mesh, int body_indices);

    Geometry geometry;
    Box bounds;
    int plain_indices;
    int outlined_indices;
    bool coated;
  };

  explicit ModelShelf(const platform::Gl& gl) : gl_(gl) {}

  // `level` indexes detail_levels.
  const Built& get(const Model& model, int level);

 private:
  const platform::Gl& gl_;
  std::map<std::array<std::intptr_t, 3>, Built> built_;
};

Mesh mesh_of(const Model& model, float detail, float roundness = 1);

// The models of one layer of a scene. Rigid draws of one mesh share a call.
class ModelQueue {
 public:
  explicit ModelQueue(const platform::Gl& gl) : buffer_(gl.GenBuffers, gl.DeleteBuffers) {}

  void add(const ModelShelf::Built& built, const Transform& frame, const ModelStyle& style);
  bool empty() const { return draws_.empty(); }
  // Empties it.
  void draw(Pass& pass, const Programs& programs);

 private:
  static constexpr int rigid = -1;

  struct Instance {
    std::array<Row, 3> frame;
    // With whether it has a rim of light.
    Colour dye;
    Colour flash;
    Colour beacon;
  };
  struct Batch {
    int pose = rigid;
    const ModelShelf::Built* built = nullptr;
    bool outlined = false;
    bool mirrored = false;
    bool operator==(const Batch&) const = default;
  };
  struct Draw {
    Batch batch;
    Instance instance;
  };
  using Pose = std::array<std::array<Row, 3>, max_bones>;

  static Pose pose_of(std::span<const Transform> bones);
  static void draw_batch(Pass& pass, const Batch& batch, int first, int count);

  GlName buffer_;
  std::vector<Draw> draws_;
  std::vector<Pose> poses_;
  std::vector<Instance> instances_;
};

}  // namespace qm::gfx
