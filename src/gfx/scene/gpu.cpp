#include "gfx/scene/gpu.hpp"

#include <cstddef>

namespace qm::gfx {
namespace {

const void* buffer_offset(std::size_t bytes) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes a buffer's offsets as pointers.
  return reinterpret_cast<const void*>(bytes);
}

}  // namespace

Sampler::Sampler(const platform::Gl& gl, Unit unit, GLenum target, GLint minifying, GLint wrap)
    : gl_(gl), name_(gl.GenTextures, gl.DeleteTextures), unit_(unit), target_(target) {
  bind();
  gl.TexParameteri(target, GL_TEXTURE_MIN_FILTER, minifying);
  gl.TexParameteri(target, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
  for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T, GL_TEXTURE_WRAP_R})
    gl.TexParameteri(target, axis, wrap);
}

void Sampler::bind() const {
  gl_.ActiveTexture(GL_TEXTURE0 + unit_);
  gl_.BindTexture(target_, name_);
}

void point_attributes(const platform::Gl& gl, int first_location, std::initializer_list<Attribute> attributes,
                      std::size_t stride, std::size_t start, bool per_instance) {
  GLuint location = first_location;
  for (const Attribute& attribute : attributes) {
    gl.EnableVertexAttribArray(location);
    gl.VertexAttribPointer(location, attribute.size, attribute.type, attribute.type != GL_FLOAT, stride,
                           buffer_offset(start + attribute.offset));
    if (per_instance) gl.VertexAttribDivisor(location, 1);
    ++location;
  }
}

Geometry::Geometry(const platform::Gl& gl)
    : gl_(gl),
      array_(gl.GenVertexArrays, gl.DeleteVertexArrays),
      vertices_(gl.GenBuffers, gl.DeleteBuffers),
      indices_(gl.GenBuffers, gl.DeleteBuffers) {}

Geometry::Geometry(const platform::Gl& gl, std::span<const MeshVertex> vertices,
                   std::span<const std::uint32_t> indices)
    : Geometry(gl) {
  set_vertices(std::as_bytes(vertices), GL_STATIC_DRAW);
  set_indices(indices);
  point_attributes(gl, 0,
                   {{3, GL_FLOAT, offsetof(MeshVertex, position)},
                    {2, GL_FLOAT, offsetof(MeshVertex, place)},
                    {4, GL_BYTE, offsetof(MeshVertex, facing)},
                    {4, GL_UNSIGNED_BYTE, offsetof(MeshVertex, colour)},
                    {4, GL_UNSIGNED_BYTE, offsetof(MeshVertex, pattern)}},
                   sizeof(MeshVertex));
}

void Geometry::set_vertices(std::span<const std::byte> bytes, GLenum usage) {
  bind();
  gl_.BindBuffer(GL_ARRAY_BUFFER, vertices_);
  gl_.BufferData(GL_ARRAY_BUFFER, bytes.size(), bytes.data(), usage);
}

void Geometry::set_indices(std::span<const std::uint32_t> indices) {
  bind();
  gl_.BindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices_);
  gl_.BufferData(GL_ELEMENT_ARRAY_BUFFER, indices.size_bytes(), indices.data(), GL_STATIC_DRAW);
}

void Pass::draw(int first_index, int index_count) {
  if (index_count == 0) return;
  gl.DrawElements(GL_TRIANGLES, index_count, GL_UNSIGNED_INT,
                  buffer_offset(first_index * sizeof(std::uint32_t)));
  stats.draw_calls += 1;
  stats.triangles += index_count / 3;
}

void Pass::draw_instances(int index_count, int instances) {
  if (index_count == 0) return;
  gl.DrawElementsInstanced(GL_TRIANGLES, index_count, GL_UNSIGNED_INT, nullptr, instances);
  stats.draw_calls += 1;
  stats.triangles += index_count / 3 * instances;
}

Target::Target(const platform::Gl& gl, int width, int height, int samples)
    : picture_(gl, width, height),
      plain_(gl.GenFramebuffers, gl.DeleteFramebuffers),
      multisampled_(gl.GenFramebuffers, gl.DeleteFramebuffers),
      colour_(gl.GenRenderbuffers, gl.DeleteRenderbuffers),
      depth_(gl.GenRenderbuffers, gl.DeleteRenderbuffers),
      samples_(samples) {
  const auto attach = [&](GLuint buffer, GLenum format, GLenum attachment) {
    gl.BindRenderbuffer(GL_RENDERBUFFER, buffer);
    gl.RenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, width, height);
    gl.FramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer);
  };
  gl.BindFramebuffer(GL_FRAMEBUFFER, plain_);
  gl.FramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, picture_.name(), 0);
  if (samples > 0) {
    gl.BindFramebuffer(GL_FRAMEBUFFER, multisampled_);
    attach(colour_, GL_RGBA8, GL_COLOR_ATTACHMENT0);
  }
  attach(depth_, GL_DEPTH_COMPONENT24, GL_DEPTH_ATTACHMENT);
}

void Target::begin(const platform::Gl& gl, int width, int height) const {
  gl.BindFramebuffer(GL_FRAMEBUFFER, samples_ > 0 ? multisampled_ : plain_);
  gl.Viewport(0, 0, width, height);
  gl.ClearColor(0, 0, 0, 0);
  gl.Clear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

void Target::resolve(const platform::Gl& gl, int width, int height) const {
  if (samples_ == 0) return;
  gl.BindFramebuffer(GL_DRAW_FRAMEBUFFER, plain_);
  gl.BlitFramebuffer(0, 0, width, height, 0, 0, width, height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
  gl.BindFramebuffer(GL_READ_FRAMEBUFFER, plain_);
}

}  // namespace qm::gfx
