#pragma once

#include <GLES3/gl3.h>

// Every OpenGL ES 3.0 call that the game makes. Add a line to use another.
#define QM_GL_FUNCTIONS(X)   \
  X(ActiveTexture)           \
  X(AttachShader)            \
  X(BindBuffer)              \
  X(BindTexture)             \
  X(BindVertexArray)         \
  X(BlendFunc)               \
  X(BufferData)              \
  X(Clear)                   \
  X(ClearColor)              \
  X(CompileShader)           \
  X(CreateProgram)           \
  X(CreateShader)            \
  X(DeleteBuffers)           \
  X(DeleteProgram)           \
  X(DeleteShader)            \
  X(DeleteTextures)          \
  X(DeleteVertexArrays)      \
  X(Disable)                 \
  X(DrawElements)            \
  X(Enable)                  \
  X(EnableVertexAttribArray) \
  X(Finish)                  \
  X(GenBuffers)              \
  X(GenTextures)             \
  X(GenVertexArrays)         \
  X(GetIntegerv)             \
  X(GetProgramInfoLog)       \
  X(GetProgramiv)            \
  X(GetShaderInfoLog)        \
  X(GetUniformLocation)      \
  X(LinkProgram)             \
  X(ReadPixels)              \
  X(Scissor)                 \
  X(ShaderSource)            \
  X(TexImage2D)              \
  X(TexParameteri)           \
  X(TexSubImage2D)           \
  X(Uniform2f)               \
  X(UseProgram)              \
  X(VertexAttribPointer)     \
  X(Viewport)

namespace qm::platform {

// OpenGL through pointers, so that nothing links against a particular driver.
struct Gl {
  // NOLINTNEXTLINE(bugprone-macro-parentheses): the argument is a member's name.
#define QM_GL_MEMBER(name) decltype(&gl##name) name = nullptr;
  QM_GL_FUNCTIONS(QM_GL_MEMBER)
#undef QM_GL_MEMBER
};

}  // namespace qm::platform
