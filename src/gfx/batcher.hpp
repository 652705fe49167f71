#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "gfx/gl_objects.hpp"
#include "platform/colour.hpp"

namespace qm::gfx {

using PackedColour = std::array<std::uint8_t, 4>;

inline PackedColour premultiplied(Colour colour) {
  const float alpha = clamp01(colour.a) * 255;
  // NOLINTBEGIN(bugprone-incorrect-roundings): never negative, and lround is a call for each vertex.
  const auto channel = [alpha](float value) {
    return static_cast<std::uint8_t>(clamp01(value) * alpha + 0.5f);
  };
  // NOLINTEND(bugprone-incorrect-roundings)
  return {channel(colour.r), channel(colour.g), channel(colour.b), channel(1)};
}

// One shader draws both sprites and rounded boxes, so that they mix freely within a draw call.
// All lengths are in pixels.
struct Vertex {
  Vec2 position;
  // A sprite's texture coordinates, or the offset from a box's middle.
  Vec2 local;
  PackedColour colour{};
  // A sprite's flash, or a box's border.
  PackedColour accent{};
  // Negative for a sprite.
  Vec2 half_size{-1, -1};
  float radius = 0;
  // A border's width or, negated, the width of a blurred edge.
  float edge = 0;
};

// Clockwise from the top left.
using Quad = std::array<Vertex, 4>;

struct FrameStats {
  int draw_calls = 0;
  int triangles = 0;
};

// Gathers quads and draws them in as few calls as the order of drawing allows.
class Batcher {
 public:
  explicit Batcher(const platform::Gl& gl);
  Batcher(const Batcher&) = delete;
  Batcher& operator=(const Batcher&) = delete;
  ~Batcher();

  void begin_frame(int width, int height);
  // The texture of the quads added from now on.
  void set_texture(const Texture& texture);
  void set_clip(Rect pixels);
  void add(const Quad& quad);
  // Covers an area with a texture, unblended and with the plainest shader: software GL pays for each
  // instruction on each pixel, and a backdrop has the most pixels.
  void cover(const Texture& texture, Rect pixels, Rect coordinates);
  void flush();
  // After something else has used OpenGL, and drawn this much.
  void resume(FrameStats drawn);

  FrameStats stats() const { return stats_; }

 private:
  void apply_clip();
  void draw(const Shader& shader, int screen_uniform, const Texture& texture);

  const platform::Gl& gl_;
  Shader blended_;
  Shader opaque_;
  int blended_screen_;
  int opaque_screen_;
  std::uint32_t vertex_array_ = 0;
  std::array<std::uint32_t, 2> buffers_{};
  std::vector<Quad> quads_;
  const Texture* texture_ = nullptr;
  Vec2 screen_;
  Rect clip_;
  FrameStats stats_;
};

}  // namespace qm::gfx
