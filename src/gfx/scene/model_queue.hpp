#pragma once

#include <map>

#include "gfx/scene/shaders.hpp"

namespace qm::gfx {

// Models' meshes, built as they are first needed. Those longest unused make room for new ones, since there
// is no end to the looks that players can put together.
class ModelShelf {
 public:
  // Several times what one scene draws, so a mesh that is queued is never dropped.
  static constexpr std::size_t most_meshes = 400;

  struct Built {
    Built(const platform::Gl& gl, const Mesh& mesh, int body_indices);

    Geometry geometry;
    Box bounds;
    int plain_indices;
    int outlined_indices;
    bool coated;
    std::uint64_t last_used = 0;
  };

  explicit ModelShelf(const platform::Gl& gl) : gl_(gl) {}

  // `level` indexes detail_levels.
  const Built& get(const Model& model, int level);
  std::size_t size() const { return built_.size(); }

 private:
  const platform::Gl& gl_;
  std::map<std::array<std::intptr_t, 3>, Built> built_;
  std::uint64_t uses_ = 0;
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
