#include "gfx/scene/lit_stage.hpp"

#include <map>

#include "gfx/scene/light_volume.hpp"

namespace qm::gfx {
namespace {

// The bounds are cut this many times each way, and the country round them makes a ring of chunks more.
constexpr int chunks_across = 5;
constexpr int backdrop_chunk = -1;
// Things this far toward the sun from the bounds still cast into them.
constexpr float caster_reach = 40;
// Of the shadow map's whole depth.
constexpr float shadow_bias = 0.0002f;

// The ground and other vast pieces would stretch any chunk that took them.
int chunk_of(const Piece& piece, Box bounds) {
  const Vec3 size = bounds.size();
  if (piece.span() > std::max(size.x, size.z) / 2) return backdrop_chunk;
  const Vec3 offset = piece.bounds.centre() - bounds.low;
  const bool outside = !bounds.contains({piece.bounds.centre().x, bounds.low.y, piece.bounds.centre().z});
  const auto cut = [&](int axis) {
    const float share = offset[axis] / std::max(size[axis], 1.f);
    if (outside) return share < 0 ? 0 : share < 0.5f ? 1 : share < 1 ? 2 : 3;
    return std::min(static_cast<int>(share * chunks_across), chunks_across - 1);
  };
  return (outside * chunks_across + cut(2)) * chunks_across + cut(0);
}

Vec3 channels(Colour colour) { return {colour.r, colour.g, colour.b}; }

}  // namespace

LitStage::LitStage(const platform::Gl& gl, const Programs& programs, const Preset& preset, const Stage& stage)
    : gl_(gl),
      name_(stage.name),
      shadow_(gl, Sampler::shadow, GL_TEXTURE_2D, GL_LINEAR, GL_CLAMP_TO_EDGE),
      volume_(gl, Sampler::light, GL_TEXTURE_3D, GL_LINEAR, GL_CLAMP_TO_EDGE) {
  const Atmosphere& air = stage.atmosphere;
  lighting_.toward_sun.xyz = normalised(air.toward_sun);
  lighting_.sunlight.xyz = channels(air.sunlight);
  lighting_.skylight.xyz = channels(air.skylight);
  lighting_.zenith = {channels(air.zenith), air.night};
  lighting_.horizon = {channels(air.horizon), 1 / (air.fog_distance * air.fog_distance)};

  Mesh mesh;
  MeshKit kit(mesh, preset.stage_detail);
  if (stage.build) stage.build(kit);
  const std::vector<std::uint32_t> indices = cut_into_chunks(mesh, stage.bounds);
  geometry_.emplace(gl, mesh.vertices, indices);
  bake_shadows(programs, stage.bounds,
               indices.empty() ? 1 : std::min(preset.shadow_side, Texture::max_side(gl)), indices.size());
  bake_volume(mesh, stage.bounds, preset.light_samples);
  gl.ActiveTexture(GL_TEXTURE0);
}

std::vector<std::uint32_t> LitStage::cut_into_chunks(const Mesh& mesh, Box bounds) {
  std::map<int, std::vector<const Piece*>> groups;
  for (const Piece& piece : mesh.pieces) groups[chunk_of(piece, bounds)].push_back(&piece);
  std::vector<std::uint32_t> indices;
  indices.reserve(mesh.indices.size());
  for (auto& [key, pieces] : groups) {
    std::ranges::stable_sort(pieces, std::greater{}, &Piece::span);
    Chunk chunk{pieces.front()->bounds, static_cast<int>(indices.size()), {}, key == backdrop_chunk};
    for (const Piece* piece : pieces) {
      const auto own = mesh.indices_of(*piece);
      indices.insert(indices.end(), own.begin(), own.end());
      chunk.bounds = chunk.bounds.joined(piece->bounds);
      chunk.stops.push_back({piece->span(), static_cast<int>(indices.size()) - chunk.first_index});
    }
    chunks_.push_back(std::move(chunk));
  }
  return indices;
}

void LitStage::bake_volume(const Mesh& mesh, Box bounds, int most_samples) {
  const LightVolume volume = bake_light(mesh, bounds, most_samples);
  volume_.bind();
  gl_.TexImage3D(GL_TEXTURE_3D, 0, GL_RGBA8, volume.count[0], volume.count[1], volume.count[2], 0, GL_RGBA,
                 GL_UNSIGNED_BYTE, volume.samples.data());
  lighting_.volume_scale.w = volume.cell;
  for (int axis = 0; axis < 3; ++axis) {
    lighting_.volume_scale.xyz[axis] = 1 / (volume.cell * volume.count[axis]);
    lighting_.volume_offset.xyz[axis] = (0.5f - volume.origin[axis] / volume.cell) / volume.count[axis];
  }
}

void LitStage::bake_shadows(const Programs& programs, Box bounds, int side, int index_count) {
  const Transform sun = facing({}, -lighting_.toward_sun.xyz);
  Box seen = box_seen_from(sun, bounds.grown({1, 1, 1}));
  seen.high.z += caster_reach;
  const Lens lens = Lens::parallel(sun, seen);
  for (int axis = 0; axis < 3; ++axis) lighting_.shadow[axis] = lens.rows[axis] * 0.5f + Row{{}, 0.5f};
  lighting_.shadow[2].w -= shadow_bias;
  lighting_.sunlight.w = index_count == 0 ? 0 : std::max(seen.size().x, seen.size().y) / side;
  lighting_.skylight.w = 1.f / side;

  const platform::Gl& gl = gl_.for_keeps();
  shadow_.bind();
  gl.TexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT16, side, side, 0, GL_DEPTH_COMPONENT, GL_UNSIGNED_SHORT,
                nullptr);
  gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
  const GlName framebuffer(gl.GenFramebuffers, gl.DeleteFramebuffers);
  gl.BindFramebuffer(GL_FRAMEBUFFER, framebuffer);
  gl.FramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, shadow_.name(), 0);
  const GLenum no_colour = GL_NONE;
  gl.DrawBuffers(1, &no_colour);
  gl.Viewport(0, 0, side, side);
  gl.Clear(GL_DEPTH_BUFFER_BIT);
  gl.Disable(GL_CULL_FACE);
  programs.set_scene({.lens = lens});
  programs.caster.use();
  Pass{gl}.draw(0, index_count);
  gl.Enable(GL_CULL_FACE);
}

SceneUniforms LitStage::light() const {
  shadow_.bind();
  volume_.bind();
  return lighting_;
}

void LitStage::draw(Pass& pass, const Lens& lens, Vec3 eye, float least_angle) const {
  // Near to far, and the ground last, so that most hidden pixels are never shaded.
  std::multimap<float, const Chunk*> seen;
  for (const Chunk& chunk : chunks_) {
    if (lens.sees(chunk.bounds))
      seen.emplace(chunk.backdrop ? INFINITY : distance(eye, chunk.bounds.centre()), &chunk);
  }
  geometry_->bind();
  for (const auto& [order, chunk] : seen) {
    const float least_span = distance(eye, chunk->bounds.clamp(eye)) * least_angle;
    const auto end = std::ranges::partition_point(
        chunk->stops, [&](const Chunk::Stop& stop) { return stop.span >= least_span; });
    if (end != chunk->stops.begin()) pass.draw(chunk->first_index, std::prev(end)->index_count);
  }
}

}  // namespace qm::gfx
