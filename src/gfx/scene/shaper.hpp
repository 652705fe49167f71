#pragma once

#include "gfx/scene/mesh.hpp"
#include "gfx/scene/mesh_kit.hpp"

namespace qm::gfx {

// Corners gentler than this cosine are shaded as a curve.
inline constexpr float smooth_corner = 0.72f;

// Adds one piece to a kit's mesh. Triangles are wound to agree with their normals, and those with no area
// are dropped, so no shape need think about mirrors or poles.
class MeshKit::Shaper {
 public:
  Shaper(MeshKit& kit, const Finish& finish, bool solid = true);
  Shaper(const Shaper&) = delete;
  Shaper& operator=(const Shaper&) = delete;
  ~Shaper();

  // Gives its index. Indices run on from each other.
  int vertex(Vec3 position, Vec3 normal, Vec2 place);
  // On a plane, where the pattern lies level and carries on from one piece to the next.
  int flat_vertex(Vec3 position, Vec3 normal);
  // `sides` + 1 vertices about the hub's Y. `normal` is (outward, up), and `along` and `girth` place the
  // pattern.
  int ring(const Transform& hub, float radius, Vec2 normal, int sides, float along, float girth);

  void triangle(int a, int b, int c);
  void quad(int a, int b, int c, int d);
  void band(int ring, int other_ring, int sides);
  void polygon(std::span<const Vec3> corners, Vec3 normal);

 private:
  Mesh& mesh_;
  Transform frame_;
  Transform normal_frame_;
  float scale_;
  bool staves_;
  MeshVertex blank_;
  Piece piece_;
  std::vector<Vec2> circle_;
};

}  // namespace qm::gfx
