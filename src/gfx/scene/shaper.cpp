#include "gfx/scene/shaper.hpp"

#include "gfx/tween.hpp"

namespace qm::gfx {
namespace {

constexpr float least_area_squared = 1e-16f;

std::uint8_t byte_of(float share) { return std::lround(clamp01(share) * 255); }

// Normals turn by the cofactors, which keeps them square to a surface that was stretched.
Transform frame_for_normals(const Transform& frame) {
  const Transform cofactors{cross(frame.y, frame.z), cross(frame.z, frame.x), cross(frame.x, frame.y), {}};
  return frame.mirrors() ? cofactors.scaled(-1) : cofactors;
}

MeshVertex blank_of(const Finish& finish, int bone) {
  return {.colour = {byte_of(finish.colour.r), byte_of(finish.colour.g), byte_of(finish.colour.b)},
          .role = finish.dyed ? MeshVertex::dyed : MeshVertex::plain,
          .pattern = static_cast<std::uint8_t>(finish.pattern),
          .gloss = byte_of(finish.gloss),
          .glow = byte_of(finish.glow),
          .bone = static_cast<std::uint8_t>(bone)};
}

}  // namespace

MeshKit::Shaper::Shaper(MeshKit& kit, const Finish& finish, bool solid)
    : mesh_(kit.mesh_),
      frame_(kit.state_.bone < std::ssize(kit.state_.bones)
                 ? kit.state_.posed_in * kit.state_.bones[kit.state_.bone] * kit.state_.frame
                 : kit.state_.posed_in * kit.state_.frame),
      normal_frame_(frame_for_normals(frame_)),
      scale_(frame_.largest_scale()),
      staves_(finish.pattern == Pattern::planks || finish.pattern == Pattern::grain),
      blank_(blank_of(kit.state_.refinish ? kit.state_.refinish(finish) : finish, kit.state_.bone)),
      piece_{.first_vertex = static_cast<int>(mesh_.vertices.size()),
             .first_index = static_cast<int>(mesh_.indices.size()),
             .solid = solid} {}

MeshKit::Shaper::~Shaper() {
  piece_.index_count = static_cast<int>(mesh_.indices.size()) - piece_.first_index;
  if (piece_.index_count > 0) mesh_.pieces.push_back(piece_);
}

int MeshKit::Shaper::vertex(Vec3 position, Vec3 normal, Vec2 place) {
  MeshVertex& made = mesh_.vertices.emplace_back(blank_);
  made.position = frame_.point(position);
  made.place = place * scale_;
  made.set_normal(normalised(normal_frame_.direction(normal)));
  const Box spot{made.position, made.position};
  piece_.bounds = piece_.vertex_count == 0 ? spot : piece_.bounds.joined(spot);
  return piece_.first_vertex + piece_.vertex_count++;
}

int MeshKit::Shaper::flat_vertex(Vec3 position, Vec3 normal) {
  const Vec3 across = std::abs(normal.y) > 0.999f ? Vec3{1, 0, 0} : normalised(cross(up(), normal));
  return vertex(position, normal, {dot(position, across), dot(position, cross(normal, across))});
}

int MeshKit::Shaper::ring(const Transform& hub, float radius, Vec2 normal, int sides, float along,
                          float girth) {
  if (std::ssize(circle_) != sides + 1) {
    circle_.clear();
    for (int side = 0; side <= sides; ++side)
      circle_.push_back(direction(full_turn * (side % sides) / sides));
  }
  const int first = mesh_.vertices.size();
  for (int side = 0; side <= sides; ++side) {
    const Vec3 outward = hub.x * circle_[side].x + hub.z * circle_[side].y;
    const float round = full_turn * girth * side / sides;
    vertex(hub.origin + outward * radius, outward * normal.x + hub.y * normal.y,
           staves_ ? Vec2{along, round} : Vec2{round, along});
  }
  return first;
}

void MeshKit::Shaper::triangle(int a, int b, int c) {
  const auto& all = mesh_.vertices;
  const Vec3 facing = cross(all[b].position - all[a].position, all[c].position - all[a].position);
  if (!(dot(facing, facing) > least_area_squared)) return;
  if (dot(facing, all[a].normal() + all[b].normal() + all[c].normal()) < 0) std::swap(b, c);
  for (const int corner : {a, b, c}) mesh_.indices.push_back(corner);
}

void MeshKit::Shaper::quad(int a, int b, int c, int d) {
  triangle(a, b, c);
  triangle(a, c, d);
}

void MeshKit::Shaper::band(int ring, int other_ring, int sides) {
  for (int side = 0; side < sides; ++side)
    quad(ring + side, ring + side + 1, other_ring + side + 1, other_ring + side);
}

void MeshKit::Shaper::polygon(std::span<const Vec3> corners, Vec3 normal) {
  const int first = mesh_.vertices.size();
  for (const Vec3 corner : corners) flat_vertex(corner, normal);
  for (int i = 2; i < std::ssize(corners); ++i) triangle(first, first + i - 1, first + i);
}

}  // namespace qm::gfx
