#include "gfx/scene/mesh_kit.hpp"

#include "gfx/scene/shaper.hpp"

namespace qm::gfx {
namespace {

constexpr float most_sides = 40;
// Nothing of a larger radius is ever left with only four sides.
constexpr float thickest_square = 0.2f;
// A bevel shows when its width times the square of the detail comes to this.
constexpr float least_bevel = 0.0035f;

// A box's corners are numbered by their bits: 1 for east, 2 for the top and 4 for south.
Vec3 signs_of(int corner) {
  return {corner & 1 ? 1.f : -1.f, corner & 2 ? 1.f : -1.f, corner & 4 ? 1.f : -1.f};
}

}  // namespace

MeshKit::Scope MeshKit::placed(const Transform& frame) {
  State next = state_;
  next.frame = state_.frame * frame;
  return {*this, next};
}

MeshKit::Scope MeshKit::on_bone(int bone) {
  State next = state_;
  next.bone = std::clamp(bone, 0, max_bones - 1);
  return {*this, next};
}

MeshKit::Scope MeshKit::magnified(float factor) {
  State next = state_;
  next.nearness = factor;
  return {*this, next};
}

MeshKit::Scope MeshKit::coarser(float share) {
  State next = state_;
  next.roundness *= share;
  return {*this, next};
}

MeshKit::Scope MeshKit::refinished(Finish (*change)(Finish)) {
  State next = state_;
  next.refinish = change;
  return {*this, next};
}

MeshKit::Scope MeshKit::posed(std::span<const Transform> bones) {
  State next = state_;
  next.bones = bones;
  next.posed_in = std::exchange(next.frame, {});
  return {*this, next};
}

int MeshKit::sides(float radius) const {
  const float size = std::abs(radius) * state_.nearness * state_.frame.largest_scale();
  const float deserved = std::min(6 + 24 * std::sqrt(size), most_sides);
  const int even = 2 * std::lround(deserved * (0.2f + 0.8f * detail_) * state_.roundness / 2);
  return std::max(even, size < thickest_square ? 4 : 6);
}

bool MeshKit::shows_bevel(float bevel) const {
  return bevel > 0 &&
         (detail_ > 0.9f ||
          bevel * state_.frame.largest_scale() * detail_ * detail_ * state_.roundness >= least_bevel);
}

// Each corner has a vertex on each of its three faces. A bevel draws them apart and fills the gaps.
void MeshKit::box(Vec3 centre, Vec3 size, const Finish& finish, float bevel) {
  const Vec3 half{std::abs(size.x) / 2, std::abs(size.y) / 2, std::abs(size.z) / 2};
  const float cut = shows_bevel(bevel) ? std::min({bevel, half.x, half.y, half.z}) : 0;
  Shaper shaper(*this, finish);
  std::array<std::array<int, 3>, 8> at{};
  for (int corner = 0; corner < 8; ++corner) {
    for (int axis = 0; axis < 3; ++axis) {
      Vec3 normal;
      normal[axis] = signs_of(corner)[axis];
      at[corner][axis] =
          shaper.flat_vertex(centre + signs_of(corner) * (half - Vec3{cut, cut, cut}) + normal * cut, normal);
    }
  }
  for (int axis = 0; axis < 3; ++axis) {
    const int second = (axis + 1) % 3;
    const int third = (axis + 2) % 3;
    const int across = 1 << second;
    const int along = 1 << third;
    for (const int side : {0, 1 << axis}) {
      shaper.quad(at[side][axis], at[side + across][axis], at[side + across + along][axis],
                  at[side + along][axis]);
      if (cut == 0) continue;
      for (const int edge : {side, side + across})
        shaper.quad(at[edge][axis], at[edge + along][axis], at[edge + along][second], at[edge][second]);
    }
  }
  if (cut == 0) return;
  for (const auto& corner : at) shaper.triangle(corner[0], corner[1], corner[2]);
}

void MeshKit::face(std::span<const Vec3> corners, const Finish& finish) {
  Vec3 normal;
  for (std::size_t i = 2; i < corners.size(); ++i)
    normal += cross(corners[i - 1] - corners[0], corners[i] - corners[0]);
  Shaper(*this, finish, false).polygon(corners, normalised(normal));
}

void MeshKit::face(std::initializer_list<Vec3> corners, const Finish& finish) {
  face(std::span(corners), finish);
}

void MeshKit::sheet(std::span<const Vec3> points, int across, const Finish& finish, bool solid) {
  const int rows = std::ssize(points) / across;
  const auto point = [&](int row, int column) {
    return points[std::clamp(row, 0, rows - 1) * across + std::clamp(column, 0, across - 1)];
  };
  Shaper shaper(*this, finish, solid);
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < across; ++column) {
      // Across the diagonals, so that a row which is drawn to a point still has a normal.
      const Vec3 normal = normalised(cross(point(row + 1, column + 1) - point(row - 1, column - 1),
                                           point(row + 1, column - 1) - point(row - 1, column + 1)));
      const int corner = shaper.flat_vertex(point(row, column), normal);
      if (row > 0 && column > 0) shaper.quad(corner - across - 1, corner - across, corner, corner - 1);
    }
  }
}

}  // namespace qm::gfx
