#include "gfx/scene/mesh.hpp"

#include <map>

namespace qm::gfx {
namespace {

constexpr float welds_per_metre = 4000;
constexpr int most_inked_glow = 127;

// Corners in one place become one vertex that faces between them, or the hull would split at each crease.
void add_hull_of(Mesh& mesh, const Piece& piece) {
  const int first = mesh.vertices.size();
  std::map<std::array<long, 3>, int> welds;
  std::vector<int> welded;
  std::vector<Vec3> outward;
  for (int i = 0; i < piece.vertex_count; ++i) {
    MeshVertex vertex = mesh.vertices[piece.first_vertex + i];
    const Vec3 grid = vertex.position * welds_per_metre;
    const auto [weld, is_new] =
        welds.try_emplace({std::lround(grid.x), std::lround(grid.y), std::lround(grid.z)}, outward.size());
    if (is_new) {
      vertex.role = MeshVertex::ink;
      mesh.vertices.push_back(vertex);
      outward.emplace_back();
    }
    outward[weld->second] += vertex.normal();
    welded.push_back(first + weld->second);
  }
  for (std::size_t i = 0; i < outward.size(); ++i)
    mesh.vertices[first + i].set_normal(normalised(outward[i]));
  for (int i = piece.index_count - 1; i >= 0; --i)
    mesh.indices.push_back(welded[mesh.indices[piece.first_index + i] - piece.first_vertex]);
}

}  // namespace

Box Mesh::bounds() const {
  Box all = pieces.empty() ? Box{} : pieces.front().bounds;
  for (const Piece& piece : pieces) all = all.joined(piece.bounds);
  return all;
}

void drop_small_pieces(Mesh& mesh, float least_share) {
  const float least_span = length(mesh.bounds().size()) * least_share;
  std::erase_if(mesh.pieces, [&](const Piece& piece) { return piece.span() < least_span; });
  std::vector<std::uint32_t> kept;
  for (Piece& piece : mesh.pieces) {
    const auto own = mesh.indices_of(piece);
    piece.first_index = kept.size();
    kept.insert(kept.end(), own.begin(), own.end());
  }
  mesh.indices = std::move(kept);
}

void add_ink_hull(Mesh& mesh, float least_share) {
  const float least_span = length(mesh.bounds().size()) * least_share;
  for (const Piece& piece : mesh.pieces) {
    const bool shines = mesh.vertices[piece.first_vertex].glow > most_inked_glow;
    if (piece.solid && !shines && piece.span() >= least_span) add_hull_of(mesh, piece);
  }
}

}  // namespace qm::gfx
