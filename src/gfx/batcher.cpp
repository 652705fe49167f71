#include "gfx/batcher.hpp"

#include <cstddef>

#include "platform/gl.hpp"

namespace qm::gfx {
namespace {

// As many as 16-bit indices reach, short of the index that restarts a primitive.
constexpr int max_quads = 16383;

constexpr std::string_view vertex_source = R"(
layout(location = 0) in vec4 place;
layout(location = 1) in vec4 colour_in;
layout(location = 2) in vec4 accent_in;
layout(location = 3) in vec4 box_in;
uniform vec2 screen;
out vec2 local;
out vec4 colour;
flat out vec4 accent;
flat out vec4 box;
void main() {
  gl_Position = vec4(place.xy / screen * vec2(2.0, -2.0) + vec2(-1.0, 1.0), 0.0, 1.0);
  local = place.zw;
  colour = colour_in;
  accent = accent_in;
  box = box_in;
})";

constexpr std::string_view blended_source = R"(
uniform sampler2D picture;
in vec2 local;
in vec4 colour;
flat in vec4 accent;
flat in vec4 box;
out vec4 pixel;
void main() {
  if (box.x < 0.0) {
    vec4 texel = textureLod(picture, local, 0.0) * colour;
    pixel = vec4(texel.rgb * (1.0 - accent.a) + accent.rgb * texel.a, texel.a);
  } else {
    vec2 corner = abs(local) - box.xy + box.z;
    float outside = length(max(corner, 0.0)) + min(max(corner.x, corner.y), 0.0) - box.z;
    float coverage = smoothstep(-0.5, 0.5, -outside / max(1.4, -box.w));
    float bordered = box.w > 0.0 ? clamp(outside + box.w + 0.5, 0.0, 1.0) : 0.0;
    pixel = mix(colour, accent, bordered) * coverage;
  }
})";

constexpr std::string_view opaque_source = R"(
uniform sampler2D picture;
in vec2 local;
out vec4 pixel;
void main() { pixel = texture(picture, local); })";

std::vector<std::uint16_t> quad_indices() {
  std::vector<std::uint16_t> indices;
  for (int quad = 0; quad < max_quads; ++quad) {
    for (const int corner : {0, 1, 2, 0, 2, 3}) indices.push_back(quad * 4 + corner);
  }
  return indices;
}

}  // namespace

Batcher::Batcher(const platform::Gl& gl)
    : gl_(gl),
      blended_(gl, vertex_source, blended_source),
      opaque_(gl, vertex_source, opaque_source),
      blended_screen_(blended_.uniform("screen")),
      opaque_screen_(opaque_.uniform("screen")) {
  gl.GenVertexArrays(1, &vertex_array_);
  gl.BindVertexArray(vertex_array_);
  gl.GenBuffers(buffers_.size(), buffers_.data());
  gl.BindBuffer(GL_ARRAY_BUFFER, buffers_[0]);
  gl.BindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffers_[1]);
  const auto indices = quad_indices();
  gl.BufferData(GL_ELEMENT_ARRAY_BUFFER, indices.size() * sizeof indices[0], indices.data(), GL_STATIC_DRAW);

  const auto attribute = [&gl](GLuint location, GLenum type, std::size_t offset) {
    gl.EnableVertexAttribArray(location);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes a buffer's offsets as pointers.
    const auto* start = reinterpret_cast<const void*>(offset);
    gl.VertexAttribPointer(location, 4, type, type != GL_FLOAT, sizeof(Vertex), start);
  };
  attribute(0, GL_FLOAT, offsetof(Vertex, position));
  attribute(1, GL_UNSIGNED_BYTE, offsetof(Vertex, colour));
  attribute(2, GL_UNSIGNED_BYTE, offsetof(Vertex, accent));
  attribute(3, GL_FLOAT, offsetof(Vertex, half_size));
}

Batcher::~Batcher() {
  gl_.DeleteBuffers(buffers_.size(), buffers_.data());
  gl_.DeleteVertexArrays(1, &vertex_array_);
}

void Batcher::begin_frame(int width, int height) {
  stats_ = {};
  screen_ = {static_cast<float>(width), static_cast<float>(height)};
  clip_ = {0, 0, screen_.x, screen_.y};
  resume({});
}

void Batcher::resume(FrameStats drawn) {
  stats_.draw_calls += drawn.draw_calls;
  stats_.triangles += drawn.triangles;
  gl_.Viewport(0, 0, screen_.x, screen_.y);
  gl_.Enable(GL_SCISSOR_TEST);
  apply_clip();
  gl_.Enable(GL_BLEND);
  gl_.BlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

void Batcher::set_texture(const Texture& texture) {
  if (texture_ != &texture) flush();
  texture_ = &texture;
}

void Batcher::set_clip(Rect pixels) {
  if (pixels == clip_) return;
  flush();
  clip_ = pixels;
  apply_clip();
}

void Batcher::apply_clip() {
  const int left = std::lround(clip_.x);
  const int bottom = std::lround(clip_.bottom());
  gl_.Scissor(left, static_cast<int>(screen_.y) - bottom, std::lround(clip_.right()) - left,
              bottom - std::lround(clip_.y));
}

void Batcher::add(const Quad& quad) {
  if (quads_.size() == max_quads) flush();
  quads_.push_back(quad);
}

void Batcher::cover(const Texture& texture, Rect pixels, Rect coordinates) {
  flush();
  const auto corner = [&](float x, float y) { return Vertex{pixels.at(x, y), coordinates.at(x, y)}; };
  add({corner(0, 0), corner(1, 0), corner(1, 1), corner(0, 1)});
  gl_.Disable(GL_BLEND);
  draw(opaque_, opaque_screen_, texture);
  gl_.Enable(GL_BLEND);
}

void Batcher::flush() {
  if (!quads_.empty()) draw(blended_, blended_screen_, *texture_);
}

void Batcher::draw(const Shader& shader, int screen_uniform, const Texture& texture) {
  const int count = quads_.size();
  shader.use();
  gl_.Uniform2f(screen_uniform, screen_.x, screen_.y);
  texture.bind();
  gl_.BindVertexArray(vertex_array_);
  gl_.BindBuffer(GL_ARRAY_BUFFER, buffers_[0]);
  gl_.BufferData(GL_ARRAY_BUFFER, count * sizeof(Quad), quads_.data(), GL_STREAM_DRAW);
  gl_.DrawElements(GL_TRIANGLES, count * 6, GL_UNSIGNED_SHORT, nullptr);
  stats_.draw_calls += 1;
  stats_.triangles += count * 2;
  quads_.clear();
}

}  // namespace qm::gfx
