#include "gfx/scene/model_queue.hpp"

#include <algorithm>
#include <cstddef>

#include "gfx/scene/patterns.hpp"

namespace qm::gfx {
namespace {

constexpr int first_instance_location = 5;

}  // namespace

Mesh mesh_of(const Model& model, float detail, float roundness) {
  Mesh mesh;
  MeshKit kit(mesh, detail);
  const auto coarse = kit.coarser(roundness);
  model.build(kit, model.variant);
  return mesh;
}

ModelShelf::Built::Built(const platform::Gl& gl, const Mesh& mesh, int body_indices)
    : geometry(gl, mesh.vertices, mesh.indices),
      bounds(mesh.bounds()),
      plain_indices(body_indices),
      outlined_indices(mesh.indices.size()),
      coated(std::ranges::any_of(mesh.vertices,
                                 [](const auto& vertex) { return vertex.pattern >= pattern_count; })) {}

const ModelShelf::Built& ModelShelf::get(const Model& model, int level) {
  const std::array<std::intptr_t, 3> key{reinterpret_cast<std::intptr_t>(model.build), model.variant, level};
  if (const auto found = built_.find(key); found != built_.end()) {
    found->second.last_used = ++uses_;
    return found->second;
  }
  if (built_.size() == most_meshes)
    built_.erase(
        std::ranges::min_element(built_, {}, [](const auto& each) { return each.second.last_used; }));
  const DetailLevel& wanted = detail_levels[level];
  Mesh mesh = mesh_of(model, wanted.detail, wanted.roundness);
  drop_small_pieces(mesh, wanted.least_drawn);
  const int body_indices = mesh.indices.size();
  add_ink_hull(mesh, wanted.least_inked);
  Built& built = built_.try_emplace(key, gl_, mesh, body_indices).first->second;
  built.last_used = ++uses_;
  return built;
}

ModelQueue::Pose ModelQueue::pose_of(std::span<const Transform> bones) {
  Pose pose;
  for (std::size_t bone = 0; bone < pose.size(); ++bone)
    pose[bone] = rows_of(bone < bones.size() ? bones[bone] : Transform{});
  return pose;
}

void ModelQueue::add(const ModelShelf::Built& built, const Transform& frame, const ModelStyle& style) {
  const int pose = style.bones.empty() ? rigid : static_cast<int>(poses_.size());
  if (pose != rigid) poses_.push_back(pose_of(style.bones));
  const Colour dye{style.dye.r, style.dye.g, style.dye.b, style.outlined ? 1.f : 0.f};
  const Draw draw{{pose, &built, style.outlined, frame.mirrors()},
                  {rows_of(frame), dye, style.flash, style.beacon}};
  // Beside the last of its batch, so that the order of drawing never depends on where meshes lie in memory.
  const auto last = std::find_if(draws_.rbegin(), draws_.rend(),
                                 [&](const Draw& other) { return other.batch == draw.batch; });
  draws_.insert(last == draws_.rend() ? draws_.end() : last.base(), draw);
}

void ModelQueue::draw(Pass& pass, const Programs& programs) {
  if (empty()) return;
  const platform::Gl& gl = pass.gl;
  instances_.clear();
  for (const Draw& draw : draws_) instances_.push_back(draw.instance);
  gl.BindBuffer(GL_ARRAY_BUFFER, buffer_);
  gl.BufferData(GL_ARRAY_BUFFER, instances_.size() * sizeof(Instance), instances_.data(), GL_STREAM_DRAW);

  const Pose at_rest = pose_of({});
  const Pose* posed = nullptr;
  const Shader* in_use = nullptr;
  for (int first = 0, end = 0; first < std::ssize(draws_); first = end) {
    const Batch& batch = draws_[first].batch;
    while (end < std::ssize(draws_) && draws_[end].batch == batch) ++end;
    const Pose* pose = batch.pose == rigid ? &at_rest : &poses_[batch.pose];
    const bool coated = batch.built->coated;
    if (const Shader* shader = coated ? &programs.coated_model : &programs.model; shader != in_use) {
      shader->use();
      in_use = shader;
      posed = nullptr;
    }
    const int bones = coated ? programs.coated_bones_uniform : programs.bones_uniform;
    if (pose != posed) gl.Uniform4fv(bones, max_bones * 3, &(*pose)[0][0].xyz.x);
    posed = pose;
    draw_batch(pass, batch, first, end - first);
  }
  draws_.clear();
  poses_.clear();
}

void ModelQueue::draw_batch(Pass& pass, const Batch& batch, int first, int count) {
  batch.built->geometry.bind();
  point_attributes(pass.gl, first_instance_location,
                   {{.offset = 0},
                    {.offset = sizeof(Row)},
                    {.offset = 2 * sizeof(Row)},
                    {.offset = offsetof(Instance, dye)},
                    {.offset = offsetof(Instance, flash)},
                    {.offset = offsetof(Instance, beacon)}},
                   sizeof(Instance), first * sizeof(Instance), true);
  if (batch.mirrored) pass.gl.FrontFace(GL_CW);
  pass.draw_instances(batch.outlined ? batch.built->outlined_indices : batch.built->plain_indices, count);
  if (batch.mirrored) pass.gl.FrontFace(GL_CCW);
}

}  // namespace qm::gfx
