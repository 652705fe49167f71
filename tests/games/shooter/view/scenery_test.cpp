#include "games/shooter/view/world/scenery.hpp"

#include <gtest/gtest.h>

#include <iomanip>
#include <map>
#include <set>
#include <sstream>

#include "games/shooter/each_map.hpp"
#include "games/shooter/rules/paths/ways.hpp"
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

ON_EACH_MAP(MapScenery);

TEST_P(MapScenery, NoTwoFacesFlicker) {
  const Map map = entry.lay_out();
  for (const auto quality : {gfx::Quality::low, gfx::Quality::high}) {
    const auto places = FlickerSearch(map, quality).places();
    EXPECT_TRUE(places.empty()) << entry.id << " has " << places.size() << ": "
                                << testing::PrintToString(places);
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

TEST_P(MapScenery, EveryPropHasALook) {
  for (const Prop& prop : entry.lay_out().props)
    EXPECT_TRUE(prop.kind == block_kind || props::find_kind(prop.kind) || props::lives(prop.kind))
        << prop.kind;
}

// How near the line through a point comes to a triangle.
float miss_of(Vec3 point, Vec3 way, std::array<Vec3, 3> corners) {
  for (Vec3& corner : corners) corner = corner - point - way * dot(corner - point, way);
  float nearest = length(corners[0]);
  int turns = 0;
  for (int i = 0; i < 3; ++i) {
    const Vec3 edge = corners[(i + 1) % 3] - corners[i];
    const float share = clamp01(-dot(corners[i], edge) / std::max(dot(edge, edge), 1e-9f));
    nearest = std::min(nearest, length(corners[i] + edge * share));
    const float turn = dot(cross(corners[i], edge), way);
    turns += static_cast<int>(turn > 1e-6f) - static_cast<int>(turn < -1e-6f);
  }
  return std::abs(turns) == 3 ? 0 : nearest;
}

// The most by which a shot through a box misses a mesh, where that is more than `allowed`.
float widest_miss(const Box& box, const gfx::Mesh& mesh, float allowed) {
  constexpr std::array<Vec3, 7> ways{
      {{1, 0, 0}, {0, 0, 1}, {1, 0, 1}, {1, 0, -1}, {2, -1, 1}, {-1, -1, 2}, {-1, -1, -1}}};
  float widest = allowed;
  for (int i = 0; i < 27; ++i) {
    Vec3 point = box.low;
    for (int axis = 0, rest = i; axis < 3; ++axis, rest /= 3)
      point[axis] += box.size()[axis] * (rest % 3) / 2;
    for (const Vec3 way : ways) {
      float miss = length(box.size()) + 1;
      const Vec3 heading = normalised(way);
      for (int first = 0; first < std::ssize(mesh.indices) && miss > widest; first += 3)
        miss = std::min(miss, miss_of(point, heading, mesh.triangle(first)));
      widest = std::max(widest, miss);
    }
  }
  return widest;
}

void expect_shots_to_stop_at_props(const Map& map, gfx::Quality quality) {
  constexpr float allowed = 0.16f;
  std::vector<std::tuple<std::string_view, Box, gfx::Mesh>> drawn;
  for (const Prop& prop : map.props) {
    gfx::Mesh mesh;
    gfx::MeshKit kit(mesh, gfx::presets[static_cast<int>(quality)].stage_detail);
    if (map.bounds.grown({4, 0, 4}).contains(prop.at)) props::build(kit, prop);
    if (!mesh.pieces.empty())
      drawn.emplace_back(prop.kind, mesh.bounds().grown({allowed, allowed, allowed}), mesh);
  }
  for (const Solid& solid : map.solids) {
    if (solid.drawn || solid.stops == Stops::bodies || solid.box.high.y <= 0) continue;
    std::pair<float, std::string_view> best{100, "nothing"};
    for (const auto& [kind, bounds, mesh] : drawn) {
      if (best.first > allowed && bounds.contains(solid.box.low) && bounds.contains(solid.box.high))
        best = std::min(best, {widest_miss(solid.box, mesh, allowed), kind});
    }
    EXPECT_LE(best.first, allowed) << best.second << " of size " << place(solid.box.size()) << " on "
                                   << map.id << " at " << place(solid.box.centre());
  }
}

TEST_P(MapScenery, NoShotStopsInThinAir) {
  for (const auto quality : {gfx::Quality::low, gfx::Quality::high})
    expect_shots_to_stop_at_props(entry.lay_out(), quality);
}

// Where running jumps from every spot in play meet the unseen fence, at the height of the hips.
std::set<std::array<long, 3>> brushes_with_the_fence(const World& world) {
  constexpr int ticks = 90;
  const Box& bounds = world.map().bounds;
  const Ways ways(world);
  std::set<std::array<long, 3>> half_metres;
  for (SpotId id = 0; id < std::ssize(ways.spots()); ++id) {
    for (const Vec3 way : compass) {
      if (!ways.reachable(id) || bounds.contains(ways[id].at + way * (2 + 3 * ways[id].at.y))) continue;
      Body body{.position = ways[id].at, .velocity = way * build::run_speed};
      for (int tick = 0; tick < ticks; ++tick) {
        move(body, {way * build::run_speed, tick < 3, false}, world);
        const Vec3 ahead = body.position + way * 0.5f + up(0.8f);
        if (!bounds.contains(ahead))
          half_metres.insert({std::lround(ahead.x * 2), std::lround(ahead.y * 2), std::lround(ahead.z * 2)});
      }
    }
  }
  return half_metres;
}

TEST_P(MapScenery, SomethingIsDrawnWhereverTheFenceCanBeRunInto) {
  const World world(entry.lay_out());
  const gfx::Mesh mesh = mesh_of(world.map(), gfx::Quality::low);
  const Box inside = world.map().bounds.grown({-0.4f, 0, -0.4f});
  std::vector<Box> near_fence;
  for (int first = 0; first < std::ssize(mesh.indices); first += 3) {
    const auto [a, b, c] = mesh.triangle(first);
    const Box reach = Box{a, a}.joined({b, b}).joined({c, c}).grown({0.4f, 0.4f, 0.4f});
    if (!inside.contains(reach.low) || !inside.contains(reach.high)) near_fence.push_back(reach);
  }
  const auto brushes = brushes_with_the_fence(world);
  EXPECT_GT(brushes.size(), 100U);
  std::vector<std::string> bare;
  for (const auto& [x, y, z] : brushes) {
    const Vec3 at{x * 0.5f, y * 0.5f, z * 0.5f};
    if (std::ranges::none_of(near_fence, [&](const Box& box) { return box.contains(at); }))
      bare.push_back(place(at));
  }
  EXPECT_TRUE(bare.empty()) << entry.id << " has " << bare.size() << ": " << testing::PrintToString(bare);
}

// Culling always takes some off these.
TEST_P(MapScenery, EveryMapKeepsToItsShareOfTheTriangles) {
  const Map map = entry.lay_out();
  EXPECT_LE(mesh_of(map, gfx::Quality::high).indices.size() / 3, 100'000U) << entry.id;
  EXPECT_LE(mesh_of(map, gfx::Quality::low).indices.size() / 3, 35'000U) << entry.id;
}

}  // namespace
}  // namespace qm::shooter
