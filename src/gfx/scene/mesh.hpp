#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "core/space.hpp"

namespace qm::gfx {

// As the GPU reads it.
struct MeshVertex {
  enum Role : std::uint8_t { plain, dyed, ink };

  Vec3 position;
  // In metres across the surface, for its pattern.
  Vec2 place;
  std::array<std::int8_t, 4> facing{};
  std::array<std::uint8_t, 3> colour{};
  Role role = plain;
  std::uint8_t pattern = 0;
  std::uint8_t gloss = 0;
  std::uint8_t glow = 0;
  std::uint8_t bone = 0;

  Vec3 normal() const { return Vec3{1.f * facing[0], 1.f * facing[1], 1.f * facing[2]} / 127; }
  void set_normal(Vec3 unit) {
    for (int axis = 0; axis < 3; ++axis) facing[axis] = static_cast<std::int8_t>(unit[axis] * 127);
  }
};

// What one call of the kit made.
struct Piece {
  int first_vertex = 0;
  int vertex_count = 0;
  int first_index = 0;
  int index_count = 0;
  Box bounds;
  // False for a lone face, which has no inside.
  bool solid = true;

  float span() const { return length(bounds.size()); }
};

// Triangles, anticlockwise from outside.
struct Mesh {
  std::vector<MeshVertex> vertices;
  std::vector<std::uint32_t> indices;
  std::vector<Piece> pieces;

  Box bounds() const;
  std::span<const std::uint32_t> indices_of(const Piece& piece) const {
    return std::span(indices).subspan(piece.first_index, piece.index_count);
  }
  std::array<Vec3, 3> triangle(int first_index) const {
    return {vertices[indices[first_index]].position, vertices[indices[first_index + 1]].position,
            vertices[indices[first_index + 2]].position};
  }
};

// `least_share` is of the whole mesh's span.
void drop_small_pieces(Mesh& mesh, float least_share);
// Appends an inside-out copy of the larger pieces. The shader swells it a little, and what shows of it
// round the edges is the outline, so drawing more of the indices outlines a model in the same call.
void add_ink_hull(Mesh& mesh, float least_share);

}  // namespace qm::gfx
