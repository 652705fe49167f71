#pragma once

#include <GLES3/gl3.h>

// Every OpenGL ES 3.0 call that the game makes. Add a line to use another.
#define QM_GL_FUNCTIONS(X)          \
  X(ActiveTexture)                  \
  X(AttachShader)                   \
  X(BindBuffer)                     \
  X(BindBufferBase)                 \
  X(BindFramebuffer)                \
  X(BindRenderbuffer)               \
  X(BindTexture)                    \
  X(BindVertexArray)                \
  X(BlendFunc)                      \
  X(BlitFramebuffer)                \
  X(BufferData)                     \
  X(Clear)                          \
  X(ClearColor)                     \
  X(CompileShader)                  \
  X(CreateProgram)                  \
  X(CreateShader)                   \
  X(DeleteBuffers)                  \
  X(DeleteFramebuffers)             \
  X(DeleteProgram)                  \
  X(DeleteRenderbuffers)            \
  X(DeleteShader)                   \
  X(DeleteTextures)                 \
  X(DeleteVertexArrays)             \
  X(DepthFunc)                      \
  X(DepthMask)                      \
  X(DepthRangef)                    \
  X(Disable)                        \
  X(DrawBuffers)                    \
  X(DrawElements)                   \
  X(DrawElementsInstanced)          \
  X(Enable)                         \
  X(EnableVertexAttribArray)        \
  X(Finish)                         \
  X(FramebufferRenderbuffer)        \
  X(FramebufferTexture2D)           \
  X(FrontFace)                      \
  X(GenBuffers)                     \
  X(GenFramebuffers)                \
  X(GenRenderbuffers)               \
  X(GenTextures)                    \
  X(GenVertexArrays)                \
  X(GenerateMipmap)                 \
  X(GetError)                       \
  X(GetIntegerv)                    \
  X(GetProgramInfoLog)              \
  X(GetProgramiv)                   \
  X(GetShaderInfoLog)               \
  X(GetUniformBlockIndex)           \
  X(GetUniformLocation)             \
  X(LinkProgram)                    \
  X(PolygonOffset)                  \
  X(ReadPixels)                     \
  X(RenderbufferStorageMultisample) \
  X(Scissor)                        \
  X(ShaderSource)                   \
  X(TexImage2D)                     \
  X(TexImage3D)                     \
  X(TexParameteri)                  \
  X(TexSubImage2D)                  \
  X(Uniform1i)                      \
  X(Uniform2f)                      \
  X(Uniform4fv)                     \
  X(UniformBlockBinding)            \
  X(UseProgram)                     \
  X(VertexAttribDivisor)            \
  X(VertexAttribPointer)            \
  X(Viewport)

namespace qm::platform {

// OpenGL through pointers, so that nothing links against a particular driver.
struct Gl {
  // NOLINTNEXTLINE(bugprone-macro-parentheses): the argument is a member's name.
#define QM_GL_MEMBER(name) decltype(&gl##name) name = nullptr;
  QM_GL_FUNCTIONS(QM_GL_MEMBER)
#undef QM_GL_MEMBER

  // Drawing may be dropped from frames that nobody sees. What is drawn once and kept goes through this.
  const Gl& for_keeps() const { return undropped != nullptr ? *undropped : *this; }
  const Gl* undropped = nullptr;
};

}  // namespace qm::platform
