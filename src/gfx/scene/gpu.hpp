#pragma once

#include <initializer_list>

#include "gfx/batcher.hpp"
#include "gfx/scene/mesh.hpp"
#include "platform/gl.hpp"

// The OpenGL objects that scenes are drawn with.
namespace qm::gfx {

// Owns the name of a buffer, texture, framebuffer, renderbuffer or vertex array.
class GlName {
 public:
  GlName(void (*make)(GLsizei, GLuint*), void (*destroy)(GLsizei, const GLuint*)) : destroy_(destroy) {
    make(1, &name_);
  }
  GlName(const GlName&) = delete;
  GlName& operator=(const GlName&) = delete;
  ~GlName() { destroy_(1, &name_); }

  operator GLuint() const { return name_; }

 private:
  void (*destroy_)(GLsizei, const GLuint*);
  GLuint name_ = 0;
};

// A texture that has a unit to itself. The canvas has unit 0.
class Sampler {
 public:
  enum Unit : std::uint8_t { noise = 1, blots, shadow, light };

  // Leaves it bound, for its pixels to be given.
  Sampler(const platform::Gl& gl, Unit unit, GLenum target, GLint minifying, GLint wrap);

  void bind() const;
  GLuint name() const { return name_; }

 private:
  const platform::Gl& gl_;
  GlName name_;
  Unit unit_;
  GLenum target_;
};

struct Attribute {
  int size = 4;
  GLenum type = GL_FLOAT;
  std::size_t offset = 0;
};

// Points consecutive locations into the bound array buffer.
void point_attributes(const platform::Gl& gl, int first_location, std::initializer_list<Attribute> attributes,
                      std::size_t stride, std::size_t start = 0, bool per_instance = false);

// Vertices and 32-bit indices.
class Geometry {
 public:
  explicit Geometry(const platform::Gl& gl);
  Geometry(const platform::Gl& gl, std::span<const MeshVertex> vertices,
           std::span<const std::uint32_t> indices);

  // Both leave it bound.
  void set_vertices(std::span<const std::byte> bytes, GLenum usage);
  void set_indices(std::span<const std::uint32_t> indices);
  void bind() const { gl_.BindVertexArray(array_); }

 private:
  const platform::Gl& gl_;
  GlName array_;
  GlName vertices_;
  GlName indices_;
};

// Draws from the bound geometry, and keeps count.
struct Pass {
  void draw(int first_index, int index_count);
  void draw_instances(int index_count, int instances);

  const platform::Gl& gl;
  FrameStats stats{};
};

// Somewhere to draw, with depth, and with several samples to a pixel if asked.
class Target {
 public:
  Target(const platform::Gl& gl, int width, int height, int samples);

  bool holds(int width, int height) const { return width <= picture_.width() && height <= picture_.height(); }
  // Clears it, and draws in this much of its lower left corner from now on.
  void begin(const platform::Gl& gl, int width, int height) const;
  // Leaves what was drawn in the picture, and the picture bound for reading.
  void resolve(const platform::Gl& gl, int width, int height) const;
  const Texture& picture() const { return picture_; }

 private:
  Texture picture_;
  GlName plain_;
  GlName multisampled_;
  GlName colour_;
  GlName depth_;
  int samples_;
};

}  // namespace qm::gfx
