// Still pictures of models, kept in the canvas's atlas.

#include <bit>

#include "gfx/scene/renderer_state.hpp"

namespace qm::gfx {
namespace {

// A portrait is drawn this many times as large, with several samples to each of those pixels.
constexpr int enlargement = 2;
constexpr int samples = 4;
constexpr float longest_side = 720;
// Sizes are rounded up to a ladder, so that near sizes share a picture.
constexpr float rungs_per_doubling = 4;
// The eye stands this far off, so that highlights fall as they would in a parallel view.
constexpr float eye_distance = 50;
// Whose bounds are remembered.
constexpr std::size_t most_sitters = 1000;

std::uint64_t stirred(std::uint64_t hash, std::initializer_list<float> values) {
  for (const float value : values)
    hash = std::rotl((hash ^ std::bit_cast<std::uint32_t>(value)) * 0x9E3779B97F4A7C15, 29);
  return hash;
}

Atlas::Key key_of(const Model& model, const Transform& pose) {
  std::uint64_t hash = static_cast<std::uint32_t>(model.variant) * 0xC2B2AE3D27D4EB4F;
  for (const Vec3 axis : {pose.x, pose.y, pose.z}) hash = stirred(hash, {axis.x, axis.y, axis.z});
  return {reinterpret_cast<std::uintptr_t>(model.build), hash};
}

Box bounds_when_posed(const Model& model, const Transform& pose) {
  Mesh mesh;
  MeshKit kit(mesh, 1);
  const auto posed = kit.placed(pose);
  model.build(kit, model.variant);
  return mesh.bounds();
}

// In pixels, for a picture whose longer side has this many.
float ink_width(float side) { return std::clamp(side / 70, 1.f, 3.5f); }
// Room for the outline, and a clear pixel beyond it.
float margin(float side) { return ink_width(side) + 2; }

}  // namespace

void Renderer::State::paint_portrait(const Model& model, const Transform& pose, Colour dye, Box seen,
                                     int width, int height, ShelfPacker::Spot spot) {
  const platform::Gl& keeping = gl.for_keeps();
  const Outlet::Loan loan(gl, outlet);
  const int large_width = width * enlargement;
  const int large_height = height * enlargement;
  const Target& easel = target_of_size(gpu->easel, gl, large_width, large_height, samples);
  easel.begin(keeping, large_width, large_height);

  SceneUniforms studio = gpu->studio.light();
  studio.lens = Lens::parallel({}, seen);
  studio.eye.xyz = seen.centre() + Vec3{0, 0, eye_distance};
  const float ink = ink_width(std::max(width, height));
  studio.ink = {seen.size().x / width, 0, ink, ink};
  gpu->programs.set_scene(studio);
  gpu->world.models.add(gpu->shelf.get(model, 0), pose, {.dye = dye, .outlined = true});
  Pass pass{keeping};
  gpu->world.models.draw(pass, gpu->programs);
  easel.resolve(keeping, large_width, large_height);

  const GlName into_atlas(gl.GenFramebuffers, gl.DeleteFramebuffers);
  gl.BindFramebuffer(GL_DRAW_FRAMEBUFFER, into_atlas);
  gl.FramebufferTexture2D(GL_DRAW_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D,
                          outlet.atlas().texture().name(), 0);
  keeping.BlitFramebuffer(0, 0, large_width, large_height, spot.x, spot.y + height, spot.x + width, spot.y,
                          GL_COLOR_BUFFER_BIT, GL_LINEAR);
}

void Renderer::portrait(const Model& model, const Transform& pose, Rect area, const SpriteStyle& style,
                        Colour dye) {
  if (!model || area.w <= 0 || area.h <= 0) return;
  State& state = *state_;
  state.ready_gpu();
  const Transform turned{pose.x, pose.y, pose.z, {}};
  Atlas::Key key = key_of(model, turned);
  if (state.portrait_bounds.size() > most_sitters) state.portrait_bounds.clear();
  auto known = state.portrait_bounds.find(key);
  if (known == state.portrait_bounds.end())
    known = state.portrait_bounds.emplace(key, bounds_when_posed(model, turned)).first;
  const Box bounds = known->second;
  const Vec3 size = bounds.size();
  const float longer = std::max(size.x, size.y);
  if (!(longer > 0)) return;

  const float wanted = longer * std::min(area.w / size.x, area.h / size.y) * state.outlet.detail();
  const float rung = std::ceil(std::log2(std::max(wanted, 4.f)) * rungs_per_doubling);
  const float side = std::min(std::exp2(rung / rungs_per_doubling), longest_side);
  const float pixels_per_metre = side / longer;
  const int width = std::ceil(size.x * pixels_per_metre + 2 * margin(side));
  const int height = std::ceil(size.y * pixels_per_metre + 2 * margin(side));
  const Box seen =
      Box::around(bounds.centre(), {width / pixels_per_metre, height / pixels_per_metre, size.z + longer});

  key.detail = stirred(key.detail, {side, dye.r, dye.g, dye.b});
  const Atlas::Entry entry = state.outlet.atlas().rendered(key, width, height, [&](ShelfPacker::Spot spot) {
    state.paint_portrait(model, turned, dye, seen, width, height, spot);
  });
  state.outlet.show(entry, area.centre(), std::min(area.w / entry.extent.w, area.h / entry.extent.h), style);
}

}  // namespace qm::gfx
