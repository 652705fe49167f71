#pragma once

#include <cstdint>
#include <string_view>

namespace qm::platform {
struct Gl;
}

namespace qm::gfx {

// Premultiplied RGBA, filtered and clamped. Its pixels are undefined until something is uploaded.
class Texture {
 public:
  Texture(const platform::Gl& gl, int width, int height);
  Texture(const Texture&) = delete;
  Texture& operator=(const Texture&) = delete;
  ~Texture();

  void bind() const;
  std::uint32_t name() const { return name_; }
  int width() const { return width_; }
  int height() const { return height_; }

  static int max_side(const platform::Gl& gl);

 private:
  const platform::Gl& gl_;
  std::uint32_t name_ = 0;
  int width_;
  int height_;
};

// The sources leave out their version and precision lines.
class Shader {
 public:
  Shader(const platform::Gl& gl, std::string_view vertex_source, std::string_view fragment_source);
  Shader(const Shader&) = delete;
  Shader& operator=(const Shader&) = delete;
  ~Shader();

  void use() const;
  std::uint32_t name() const { return name_; }
  int uniform(const char* name) const;

 private:
  void attach(std::uint32_t stage, std::string_view source);

  const platform::Gl& gl_;
  std::uint32_t name_;
};

}  // namespace qm::gfx
