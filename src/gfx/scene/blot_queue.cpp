#include "gfx/scene/blot_queue.hpp"

#include <cstddef>

namespace qm::gfx {

BlotQueue::BlotQueue(const platform::Gl& gl) : geometry_(gl) {
  std::vector<std::uint32_t> indices;
  for (int quad = 0; quad < max_blots; ++quad) {
    for (const int corner : {0, 1, 2, 0, 2, 3}) indices.push_back(quad * 4 + corner);
  }
  geometry_.set_indices(indices);
  geometry_.set_vertices({}, GL_STREAM_DRAW);
  point_attributes(gl, 0,
                   {{3, GL_FLOAT, offsetof(Corner, position)},
                    {2, GL_FLOAT, offsetof(Corner, place)},
                    {4, GL_UNSIGNED_BYTE, offsetof(Corner, colour)},
                    {1, GL_FLOAT, offsetof(Corner, glow)}},
                   sizeof(Corner));
}

void BlotQueue::add(int tile, Vec3 centre, Vec3 across, Vec3 along, float depth, const BlotStyle& style) {
  if (added_.size() == max_blots || style.colour.a <= 0 || std::isnan(depth)) return;
  PackedColour colour = premultiplied({style.colour.r, style.colour.g, style.colour.b, 1});
  colour[3] = premultiplied(style.colour)[3];
  // Half of the tile's margin is drawn, which leaves room for a soft edge and none for the next tile.
  constexpr float reach = (1 + blot_margin) / 2;
  const auto corner = [&](float x, float y) {
    const Vec2 within = (Vec2{x, y} / blot_margin + Vec2{1, 1}) / 2;
    return Corner{centre + across * x + along * y,
                  {(tile + within.x) / blot_tiles, within.y},
                  colour,
                  clamp01(style.glow)};
  };
  order_.emplace_back(-depth, added_.size());
  added_.push_back(
      {corner(-reach, -reach), corner(reach, -reach), corner(reach, reach), corner(-reach, reach)});
}

void BlotQueue::draw(Pass& pass, const Programs& programs) {
  if (empty()) return;
  std::ranges::sort(order_);
  sorted_.clear();
  for (const auto& [depth, index] : order_) sorted_.push_back(added_[index]);
  geometry_.set_vertices(std::as_bytes(std::span(sorted_)), GL_STREAM_DRAW);
  programs.blot.use();
  const platform::Gl& gl = pass.gl;
  gl.Enable(GL_BLEND);
  gl.Enable(GL_POLYGON_OFFSET_FILL);
  gl.PolygonOffset(-1, -4);
  gl.Disable(GL_CULL_FACE);
  gl.DepthMask(GL_FALSE);
  pass.draw(0, std::ssize(sorted_) * 6);
  gl.DepthMask(GL_TRUE);
  gl.Enable(GL_CULL_FACE);
  gl.Disable(GL_POLYGON_OFFSET_FILL);
  gl.Disable(GL_BLEND);
  added_.clear();
  order_.clear();
}

}  // namespace qm::gfx
