#include "games/shooter/view/world/scenery.hpp"

#include <gtest/gtest.h>

#include <iomanip>
#include <map>
#include <set>
#include <sstream>

#include "games/shooter/view/world/masonry.hpp"
#include "games/shooter/view/world/props.hpp"
#include "gfx/scene/mesh.hpp"
#include "gfx/scene/presets.hpp"

namespace qm::shooter {
namespace {

std::string place(Vec3 at) {
  return (std::stringstream() << std::fixed << std::setprecision(1) << at.x << " " << at.y << " " << at.z)
      .str();
}

gfx::Mesh mesh_of(const Map& map, gfx::Quality quality) {
  gfx::Mesh mesh;
  gfx::MeshKit kit(mesh, gfx::presets[static_cast<int>(quality)].stage_detail);
  stage_of(map).build(kit);
  return mesh;
}

// Finds where two triangles that look different lie in one plane, overlap, and are out in the open.
class FlickerSearch {
 public:
  FlickerSearch(const Map& map, gfx::Quality quality) : map_(map), mesh_(mesh_of(map, quality)) {}

  std::set<std::string> places() const {
    std::set<std::string> found;
    for (const auto& [way, faces] : faces_by_normal()) {
      for (auto a = faces.begin(); a != faces.end(); ++a) {
        for (auto b = std::next(a); b != faces.end() && b->first - a->first < least_gap; ++b) {
          if (a->second.look == b->second.look || !a->second.bounds.overlaps(b->second.bounds)) continue;
          const auto spot = middle_of_overlap(a->second, b->second);
          if (spot && !is_covered(*spot + a->second.normal * 0.004f)) found.insert(place(*spot));
        }
      }
    }
    return found;
  }

 private:
  static constexpr float least_gap = 0.0025f;
  static constexpr float least_area = 0.0006f;

  struct Face {
    std::array<Vec3, 3> corners;
    Vec3 normal;
    Box bounds;
    int look = 0;
  };

  Face face_at(int index) const {
    const auto [a, b, c] = mesh_.triangle(index);
    const gfx::MeshVertex& vertex = mesh_.vertices[mesh_.indices[index]];
    return {{a, b, c},
            normalised(cross(b - a, c - a)),
            Box{a, a}.joined({b, b}).joined({c, c}).grown({least_gap, least_gap, least_gap}),
            vertex.pattern << 24 | vertex.colour[0] << 16 | vertex.colour[1] << 8 | vertex.colour[2]};
  }

  // Each lot is in order of its planes' distance from the origin.
  std::map<long, std::multimap<float, Face>> faces_by_normal() const {
    std::map<long, std::multimap<float, Face>> lots;
    for (int i = 0; i < std::ssize(mesh_.indices); i += 3) {
      const Face face = face_at(i);
      const Vec3 way = face.normal * 200;
      lots[(std::lround(way.x) * 512 + std::lround(way.y)) * 512 + std::lround(way.z)].emplace(
          dot(face.normal, face.corners[0]), face);
    }
    return lots;
  }

  static std::optional<Vec3> middle_of_overlap(const Face& a, const Face& b) {
    std::vector<Vec3> left(b.corners.begin(), b.corners.end());
    for (int edge = 0; edge < 3; ++edge) {
      const Vec3 inward = cross(a.normal, a.corners[(edge + 1) % 3] - a.corners[edge]);
      std::vector<Vec3> kept;
      for (std::size_t i = 0; i < left.size(); ++i) {
        const Vec3 next = left[(i + 1) % left.size()];
        const float here = dot(left[i] - a.corners[edge], inward);
        const float there = dot(next - a.corners[edge], inward);
        if (here >= 0) kept.push_back(left[i]);
        if ((here < 0) != (there < 0)) kept.push_back(mix(left[i], next, here / (here - there)));
      }
      left = kept;
    }
    float area = 0;
    Vec3 sum;
    for (std::size_t i = 0; i < left.size(); ++i) {
      area += length(cross(left[i] - left[0], left[(i + 1) % left.size()] - left[0])) / 2;
      sum += left[i];
    }
    return area > least_area ? std::optional(sum / left.size()) : std::nullopt;
  }

  bool is_covered(Vec3 spot) const {
    const auto in_piece = [&](const gfx::Piece& piece) {
      if (!piece.solid || !piece.bounds.contains(spot)) return false;
      for (int i = 0; i < piece.index_count; i += 3) {
        const Face face = face_at(piece.first_index + i);
        if (dot(spot - face.corners[0], face.normal) > 0) return false;
      }
      return true;
    };
    return std::ranges::any_of(map_.solids,
                               [&](const Solid& solid) {
                                 return solid.drawn && solid.slope == Slope::none && solid.box.contains(spot);
                               }) ||
           std::ranges::any_of(map_.props,
                               [&](const Prop& prop) {
                                 return prop.kind == block_kind && solid_of_block(prop).box.contains(spot);
                               }) ||
           std::ranges::any_of(mesh_.pieces, in_piece);
  }

  const Map& map_;
  gfx::Mesh mesh_;
};

TEST(Scenery, NoTwoFacesFlicker) {
  for (const MapEntry& entry : maps()) {
    const Map map = entry.lay_out();
    for (const auto quality : {gfx::Quality::low, gfx::Quality::high}) {
      const auto places = FlickerSearch(map, quality).places();
      EXPECT_TRUE(places.empty()) << entry.id << " has " << places.size() << ": "
                                  << testing::PrintToString(places);
    }
  }
}

TEST(Scenery, BoxesThatShareAPlaneDoNotFlickerButPropsWould) {
  Map map{
      .solids = {{.box = {{0, 0, 0}, {2, 1, 1}}, .colour = 1}, {.box = {{1, 0, 0}, {3, 1, 1}}, .colour = 2}}};
  EXPECT_TRUE(FlickerSearch(map, gfx::Quality::low).places().empty());
  map.props = {{.kind = "hay", .at = {9, 0, 0}, .colour = 0xFF0000},
               {.kind = "hay", .at = {9.3f, 0, 0}, .colour = 0x00FF00}};
  EXPECT_FALSE(FlickerSearch(map, gfx::Quality::low).places().empty());
}

TEST(Scenery, EveryPropHasALook) {
  for (const MapEntry& entry : maps()) {
    for (const Prop& prop : entry.lay_out().props)
      EXPECT_TRUE(prop.kind == block_kind || props::find_kind(prop.kind) || props::lives(prop.kind))
          << prop.kind;
  }
}

TEST(Scenery, EverySolidThatStopsAShotHasSomethingDrawnOverIt) {
  for (const MapEntry& entry : maps()) {
    const Map map = entry.lay_out();
    std::vector<Box> drawn;
    for (const Prop& prop : map.props) {
      gfx::Mesh mesh;
      gfx::MeshKit kit(mesh, 0.5f);
      if (map.bounds.grown({4, 0, 4}).contains(prop.at)) props::build(kit, prop);
      if (!mesh.pieces.empty()) drawn.push_back(mesh.bounds().grown({0.12f, 0.12f, 0.12f}));
    }
    for (const Solid& solid : map.solids) {
      if (solid.drawn || solid.stops == Stops::bodies || solid.box.high.y <= 0) continue;
      const auto covers = [&](const Box& box) {
        return box.contains(solid.box.low) && box.contains(solid.box.high);
      };
      EXPECT_TRUE(std::ranges::any_of(drawn, covers)) << entry.id << " at " << place(solid.box.centre());
    }
  }
}

// Culling always takes some off these.
TEST(Scenery, EveryMapKeepsToItsShareOfTheTriangles) {
  for (const MapEntry& entry : maps()) {
    const Map map = entry.lay_out();
    EXPECT_LE(mesh_of(map, gfx::Quality::high).indices.size() / 3, 100'000U) << entry.id;
    EXPECT_LE(mesh_of(map, gfx::Quality::low).indices.size() / 3, 35'000U) << entry.id;
  }
}

}  // namespace
}  // namespace qm::shooter
