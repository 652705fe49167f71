#include "gfx/scene/shaders.hpp"

#include <string>

#include "gfx/scene/shader_sources.hpp"

namespace qm::gfx {
namespace {

constexpr GLuint scene_binding = 0;

Shader compile(const platform::Gl& gl, const Preset& preset, std::string_view vertex,
               std::string_view fragment, bool moves = false, bool coated = false) {
  std::string head;
  const auto define = [&](std::string_view name, int value) {
    head.append("#define ").append(name).append(" ").append(std::to_string(value)).append("\n");
  };
  define("FINE", preset.fine_shading);
  define("MOVES", moves);
  define("COATED", coated);
  define("LIGHTS", preset.lights);
  define("MAX_LIGHTS", max_lights);
  define("BONES", max_bones);
  define("PATTERNS", pattern_count);
  head.append(glsl::common);
  return {gl, std::string(head).append(vertex), std::string(head).append(fragment)};
}

void give_texels(const platform::Gl& gl, const Sampler& sampler, int width, int height,
                 const std::vector<std::uint8_t>& texels) {
  sampler.bind();
  gl.TexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, texels.data());
  gl.GenerateMipmap(GL_TEXTURE_2D);
}

}  // namespace

Programs::Programs(const platform::Gl& gl, const Preset& preset)
    : stage(compile(gl, preset, glsl::surface_vertex, glsl::surface_fragment)),
      model(compile(gl, preset, glsl::surface_vertex, glsl::surface_fragment, true)),
      coated_model(compile(gl, preset, glsl::surface_vertex, glsl::surface_fragment, true, true)),
      blot(compile(gl, preset, glsl::blot_vertex, glsl::blot_fragment)),
      sky(compile(gl, preset, glsl::sky_vertex, glsl::sky_fragment)),
      caster(compile(gl, preset, glsl::caster_vertex, glsl::caster_fragment)),
      bones_uniform(model.uniform("bones")),
      coated_bones_uniform(coated_model.uniform("bones")),
      gl_(gl),
      scene_(gl.GenBuffers, gl.DeleteBuffers),
      noise_(gl, Sampler::noise, GL_TEXTURE_2D,
             preset.fine_shading ? GL_LINEAR_MIPMAP_LINEAR : GL_LINEAR_MIPMAP_NEAREST, GL_REPEAT),
      blots_(gl, Sampler::blots, GL_TEXTURE_2D, GL_LINEAR_MIPMAP_NEAREST, GL_CLAMP_TO_EDGE) {
  for (const Shader* shader : {&stage, &model, &coated_model, &blot, &sky, &caster}) connect(*shader);
  give_texels(gl, noise_, noise_side, noise_side, noise_texels());
  give_texels(gl, blots_, blot_side * blot_tiles, blot_side, blot_texels());
  // Smaller still, the tiles would run into each other.
  gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, 3);
  gl.ActiveTexture(GL_TEXTURE0);
}

void Programs::connect(const Shader& shader) const {
  shader.use();
  gl_.UniformBlockBinding(shader.name(), gl_.GetUniformBlockIndex(shader.name(), "Scene"), scene_binding);
  gl_.Uniform1i(shader.uniform("noise"), Sampler::noise);
  gl_.Uniform1i(shader.uniform("blots"), Sampler::blots);
  gl_.Uniform1i(shader.uniform("shadow_map"), Sampler::shadow);
  gl_.Uniform1i(shader.uniform("volume"), Sampler::light);
  gl_.Uniform4fv(shader.uniform("recipes"), pattern_recipes().size_bytes() / sizeof(Row),
                 &pattern_recipes()[0].cells.x);
}

void Programs::set_scene(const SceneUniforms& scene) const {
  gl_.BindBufferBase(GL_UNIFORM_BUFFER, scene_binding, scene_);
  gl_.BufferData(GL_UNIFORM_BUFFER, sizeof scene, &scene, GL_STREAM_DRAW);
  noise_.bind();
  blots_.bind();
}

}  // namespace qm::gfx
