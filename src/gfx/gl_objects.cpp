#include "gfx/gl_objects.hpp"

#include <array>
#include <cstdio>
#include <string>

#include "platform/gl.hpp"

namespace qm::gfx {
namespace {

constexpr std::string_view shader_preamble = "#version 300 es\nprecision highp float;\n";
// What OpenGL ES 3.0 guarantees; a lost context answers nothing.
constexpr int least_max_side = 2048;

}  // namespace

Texture::Texture(const platform::Gl& gl, int width, int height) : gl_(gl), width_(width), height_(height) {
  gl.GenTextures(1, &name_);
  bind();
  gl.TexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
  gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
  gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
  gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

Texture::~Texture() { gl_.DeleteTextures(1, &name_); }

void Texture::bind() const { gl_.BindTexture(GL_TEXTURE_2D, name_); }

int Texture::max_side(const platform::Gl& gl) {
  GLint side = 0;
  gl.GetIntegerv(GL_MAX_TEXTURE_SIZE, &side);
  return std::max(side, least_max_side);
}

Shader::Shader(const platform::Gl& gl, std::string_view vertex_source, std::string_view fragment_source)
    : gl_(gl), name_(gl.CreateProgram()) {
  attach(GL_VERTEX_SHADER, vertex_source);
  attach(GL_FRAGMENT_SHADER, fragment_source);
  gl.LinkProgram(name_);
  GLint linked = GL_TRUE;
  gl.GetProgramiv(name_, GL_LINK_STATUS, &linked);
  if (linked == GL_FALSE) {
    std::array<char, 1024> log{};
    gl.GetProgramInfoLog(name_, log.size(), nullptr, log.data());
    std::fputs("a shader did not build: ", stderr);
    std::fputs(log.data(), stderr);
  }
}

Shader::~Shader() { gl_.DeleteProgram(name_); }

void Shader::attach(std::uint32_t stage, std::string_view source) {
  const std::string whole = std::string(shader_preamble).append(source);
  const char* text = whole.c_str();
  const GLuint shader = gl_.CreateShader(stage);
  gl_.ShaderSource(shader, 1, &text, nullptr);
  gl_.CompileShader(shader);
  gl_.AttachShader(name_, shader);
  gl_.DeleteShader(shader);
}

void Shader::use() const { gl_.UseProgram(name_); }

int Shader::uniform(const char* name) const { return gl_.GetUniformLocation(name_, name); }

}  // namespace qm::gfx
