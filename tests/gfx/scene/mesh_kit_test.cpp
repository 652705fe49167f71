#include "gfx/scene/mesh_kit.hpp"

#include <gtest/gtest.h>

#include <functional>

#include "gfx/scene/light_volume.hpp"
#include "gfx/tween.hpp"

namespace qm::gfx {
namespace {

constexpr Finish white{rgb(0xFFFFFF)};
using Build = std::function<void(MeshKit&)>;

Mesh mesh_of(const Build& build, float detail = 1, const Transform& frame = {}) {
  Mesh mesh;
  MeshKit kit(mesh, detail);
  const auto placed = kit.placed(frame);
  build(kit);
  return mesh;
}

// Only a closed surface whose faces look outward gives its true volume wherever it stands.
float volume_of(const Mesh& mesh) {
  double sum = 0;
  for (int i = 0; i < std::ssize(mesh.indices); i += 3) {
    const auto [a, b, c] = mesh.triangle(i);
    sum += dot(a, cross(b, c));
  }
  return sum / 6;
}

struct Case {
  const char* name;
  float volume;
  Build build;
};

const std::vector<Case> shapes{
    {"box", 6, [](MeshKit& kit) { kit.box({}, {1, 2, 3}, white); }},
    {"bevelled box", 5.9f, [](MeshKit& kit) { kit.box({}, {1, 2, 3}, white, 0.1f); }},
    {"ball", 4 * pi / 3, [](MeshKit& kit) { kit.ball({}, 1, white); }},
    {"ellipsoid", 4 * pi / 3, [](MeshKit& kit) { kit.ellipsoid({}, {2, 1, 0.5f}, white); }},
    {"capsule", 4 * pi / 3 + 5 * pi, [](MeshKit& kit) { kit.capsule({}, {3, 0, 4}, 1, white); }},
    {"cylinder", 2 * pi, [](MeshKit& kit) { kit.cylinder({}, up(-2), 1, white); }},
    {"cone", pi, [](MeshKit& kit) { kit.cone({}, {3, 0, 0}, 1, 0, white); }},
    {"torus", 2 * pi * pi * 3, [](MeshKit& kit) { kit.torus({}, {1, 1, 0}, 3, 1, white); }},
    {"lathe", 2 * pi, [](MeshKit& kit) { kit.lathe({{0, 0}, {1, 0}, {1, 2}, {0, 2}}, white); }},
    {"tube", pi * 10.4f, [](MeshKit& kit) { kit.tube({{0, 0, 0}, {0, 1, 5}, {0, 0, 9.8f}}, 1, 1, white); }},
    {"concave slab", 6,
     [](MeshKit& kit) { kit.slab({{0, 0}, {2, 0}, {2, 1}, {1, 1}, {1, 2}, {0, 2}}, 2, white); }},
    {"clockwise slab", 5.9f,
     [](MeshKit& kit) { kit.slab({{0, 2}, {1, 2}, {1, 1}, {2, 1}, {2, 0}, {0, 0}}, 2, white, 0.1f); }},
};

TEST(MeshKit, EveryShapeIsClosedAndLooksOutwardEvenInAMirror) {
  for (const Case& shape : shapes) {
    for (const Transform& frame : {Transform{}, at({3, -2, 5}).turned(1).scaled({-1, 1, 1})})
      EXPECT_NEAR(volume_of(mesh_of(shape.build, 1, frame)) / shape.volume, 1, 0.04f) << shape.name;
  }
}

TEST(MeshKit, LessDetailGivesFewerTrianglesForMuchTheSameShape) {
  const Build ball = [](MeshKit& kit) { kit.ball({}, 0.5f, white); };
  EXPECT_LT(mesh_of(ball, 0.25f).indices.size() * 4, mesh_of(ball).indices.size());
  for (const Case& shape : shapes)
    EXPECT_GT(volume_of(mesh_of(shape.build, 0.25f)) / shape.volume, 0.8f) << shape.name;
}

TEST(MeshKit, ShapesWithNoSizeAddNoTriangles) {
  const Mesh mesh = mesh_of([](MeshKit& kit) {
    kit.box({}, {}, white, 1);
    kit.ball({}, 0, white);
    kit.ellipsoid({}, {}, white);
    kit.cone({}, {}, 0, 0, white);
    kit.lathe({}, white);
    kit.tube({Vec3{}}, 1, 1, white);
    kit.slab({{1, 1}, {1, 1}, {1, 1}}, 1, white);
    kit.face({{0, 0, 0}, {1, 1, 1}, {2, 2, 2}}, white);
  });
  EXPECT_TRUE(mesh.indices.empty());
  EXPECT_TRUE(mesh.pieces.empty());
}

TEST(MeshKit, ASheetFacesWhoeverSeesItsRowsRunRightAndUp) {
  const std::vector<Vec3> points{{0, 0, 0}, {1, 0, 0}, {2, 0, 0}, {1, 1, 0}, {1, 1, 0}, {1, 1, 0}};
  const Mesh mesh = mesh_of([&](MeshKit& kit) { kit.sheet(points, 3, white, false); });
  ASSERT_EQ(mesh.indices.size(), 6u);
  for (const MeshVertex& vertex : mesh.vertices) EXPECT_EQ(vertex.normal(), (Vec3{0, 0, 1}));
  for (const int first : {0, 3}) {
    const auto [a, b, c] = mesh.triangle(first);
    EXPECT_GT(cross(b - a, c - a).z, 0);
  }
}

TEST(MeshKit, AStatueHasEachPartWhereItsBoneWentAndInItsNewFinish) {
  const std::array bones{Transform{}, at(up(3))};
  const auto statue = [&](MeshKit& kit) {
    const auto posed = kit.posed(bones);
    const auto gilded = kit.refinished([](Finish finish) { return Finish{finish.colour, Pattern::gilt}; });
    const auto bone = kit.on_bone(1);
    kit.box({}, {1, 1, 1}, white);
  };
  const Mesh mesh = mesh_of(statue, 1, Transform{}.scaled(2));
  EXPECT_EQ(mesh.bounds().centre(), up(6));
  EXPECT_EQ(mesh.vertices.front().pattern, std::to_underlying(Pattern::gilt));
}

TEST(MeshKit, TheInkHullIsTheLargerPiecesInsideOut) {
  Mesh mesh = mesh_of([](MeshKit& kit) {
    kit.box({}, {2, 2, 2}, white);
    kit.box({2, 0, 0}, {0.1f, 0.1f, 0.1f}, white);
  });
  add_ink_hull(mesh, 0.1f);
  EXPECT_NEAR(volume_of(mesh), 0.001f, 1e-4f);
  EXPECT_EQ(std::ranges::count(mesh.vertices, MeshVertex::ink, &MeshVertex::role), 8);
}

// A long hut with a doorway at its west end, and a lamp in a closed room at its east.
LightVolume hut_light() {
  const Mesh mesh = mesh_of([](MeshKit& kit) {
    kit.box(up(-1), {40, 2, 40}, white);
    kit.box(up(3), {20, 0.2f, 6}, white);
    for (const float z : {-3.f, 3.f}) kit.box({0, 1.5f, z}, {20, 3, 0.2f}, white);
    for (const float x : {5.f, 10.f}) kit.box({x, 1.5f, 0}, {0.2f, 3, 6}, white);
    kit.ball({7.5f, 2, 0}, 0.1f, {.colour = white.colour, .glow = 1});
  });
  return bake_light(mesh, {{-16, 0, -8}, {16, 6, 8}}, 100'000);
}

TEST(LightVolume, DaylightFadesIndoorsAndNeitherItNorLamplightPassesAWall) {
  const LightVolume light = hut_light();
  EXPECT_GT(light.nearest({-15, 1.5f, 6}).sky, 240);
  EXPECT_GT(light.nearest({-9, 1.5f, 0}).sky, light.nearest({-4, 1.5f, 0}).sky + 50);
  EXPECT_EQ(light.nearest({7.5f, 1.5f, 2}).sky, 0);
  EXPECT_GT(light.nearest({7, 1.5f, 1}).lamp, 100);
  EXPECT_EQ(light.nearest({4, 1.5f, 0}).lamp, 0);
}

TEST(LightVolume, ClearanceIsTheDistanceToTheNearestSurface) {
  const LightVolume light = hut_light();
  const auto metres = [&](Vec3 at) {
    return light.nearest(at).clearance / 255.f * LightVolume::clearance_cells * light.cell;
  };
  EXPECT_NEAR(metres({-14, 1, 0}), 1, 0.08f);
  // A wall thinner than a cell is known by one of its faces, which may be the far one.
  EXPECT_NEAR(metres({0, 1.5f, 3.5f}), 0.5f, 0.12f);
}

}  // namespace
}  // namespace qm::gfx
