#include "gfx/scene/renderer.hpp"

#include <gtest/gtest.h>

#include "platform/desktop/offscreen.hpp"
#include "platform/gl.hpp"

namespace qm::gfx {
namespace {

constexpr Colour red = rgb(0xFF0000);
constexpr Colour green = rgb(0x00FF00);
constexpr Colour blue = rgb(0x0000FF);
constexpr Vec2 middle{160, 160};

// It shows its dye, whatever the light.
constexpr Model lantern{[](MeshKit& kit, int /*variant*/) {
  kit.ball({}, 0.5f, {.colour = palette::white, .glow = 1, .dyed = true});
}};
constexpr Model snowball{[](MeshKit& kit, int /*variant*/) { kit.ball({}, 0.5f, {rgb(0xC0C0C0)}); }};

class RendererTest : public testing::Test {
 protected:
  RendererTest() { renderer.set_quality(Quality::low, 1); }

  // From the origin, looking north.
  FrameStats scene(const Stage* stage, const std::function<void()>& draw, const Grade& grade = {}) {
    return frame([&] {
      renderer.begin(canvas.screen(), {}, stage, 0);
      draw();
      renderer.end(grade);
    });
  }

  FrameStats frame(const std::function<void()>& draw) {
    canvas.begin_frame(1);
    canvas.box(canvas.screen().inset(-2), {.fill = blue});
    draw();
    const FrameStats stats = canvas.end_frame();
    picture = window->picture();
    EXPECT_EQ(window->gl().GetError(), GLenum{GL_NO_ERROR});
    return stats;
  }

  Colour seen(Vec2 at) const {
    const auto* pixel =
        &picture
             .pixels[(static_cast<std::size_t>(at.y) * picture.width + static_cast<std::size_t>(at.x)) * 4];
    return rgb(pixel[0] << 16 | pixel[1] << 8 | pixel[2]);
  }
  Colour seen_at(Vec3 point) const { return seen(renderer.project(point).value_or(Vec2{})); }

  std::unique_ptr<platform::Offscreen> window = platform::Offscreen::open({.size = middle * 2}).value();
  Canvas canvas{*window};
  Renderer renderer{*window, canvas};
  platform::Picture picture;
  int stages_built = 0;
  // A roof shades the left half of the ground, and a wall closes the view.
  Stage yard{"yard", {{-8, -2, -12}, {8, 4, 2}}, {.toward_sun = {0, 1, 0.4f}}, [this](MeshKit& kit) {
               ++stages_built;
               const Finish grey{rgb(0xC0C0C0)};
               kit.box(up(-2), {30, 1, 30}, grey);
               kit.box({-4, 2, -4}, {8, 0.2f, 12}, grey);
               kit.box({0, 0, -10}, {30, 6, 1}, grey);
             }};
};

TEST_F(RendererTest, ScenesDrawInOrderWithTheCanvasAtEveryQualityAndScale) {
  for (const Quality quality : {Quality::low, Quality::medium, Quality::high}) {
    renderer.set_quality(quality, quality == Quality::low ? 0.5f : 1);
    frame([&] {
      renderer.begin({0, 0, 320, 200}, {}, &yard, 0);
      renderer.draw(lantern, at({0, 0, -2}), {.dye = red});
      renderer.end();
      canvas.box({150, 90, 8, 8}, {.fill = green});
    });
    EXPECT_EQ(seen({170, 110}), red);
    EXPECT_EQ(seen({154, 94}), green);
    EXPECT_EQ(seen({160, 202}), blue);
  }
}

TEST_F(RendererTest, TheCanvasMayDrawWhileASceneIsBeingGathered) {
  scene(nullptr, [&] {
    canvas.box({0, 0, 20, 20}, {.fill = green});
    renderer.draw(lantern, at({0, 0, -2}), {.dye = red});
    canvas.box({20, 0, 20, 20}, {.fill = green});
  });
  EXPECT_EQ(seen(middle), red);
  EXPECT_EQ(seen({10, 10}), green);
  EXPECT_EQ(seen({30, 10}), green);
  EXPECT_EQ(seen({300, 10}), blue);
}

TEST_F(RendererTest, RigidDrawsShareACallAndThoseOutOfViewCostNothing) {
  const FrameStats none = scene(nullptr, [] {});
  const FrameStats behind = scene(nullptr, [&] { renderer.draw(lantern, at({0, 0, 3})); });
  const FrameStats many = scene(nullptr, [&] {
    for (int i = 0; i < 30; ++i) renderer.draw(lantern, at({0, 0, -3.f - i}), {.outlined = true});
  });
  EXPECT_EQ(behind.triangles, none.triangles);
  EXPECT_EQ(many.draw_calls, none.draw_calls + 1);
}

TEST_F(RendererTest, FarModelsHaveFewerTriangles) {
  renderer.set_quality(Quality::high, 1);
  const int empty = scene(&yard, [] {}).triangles;
  const auto triangles_at = [&](float z) {
    return scene(&yard, [&] { renderer.draw(lantern, at({0, 0, z})); }).triangles - empty;
  };
  EXPECT_LT(triangles_at(-40) * 4, triangles_at(-2));
}

TEST_F(RendererTest, ABeaconShowsFromAfarButNeitherCloseUpNorThroughAWall) {
  const auto green_pixels = [&](float z) {
    scene(&yard, [&] { renderer.draw(snowball, at({0, 0, z}), {.outlined = true, .beacon = green}); });
    int count = 0;
    for (int x = 0; x < picture.width; ++x) count += seen({1.f * x, middle.y}) == green;
    return count;
  };
  for (const Quality quality : {Quality::low, Quality::medium, Quality::high}) {
    renderer.set_quality(quality, 1);
    EXPECT_EQ(green_pixels(-4), 0);
    EXPECT_GE(green_pixels(-9), 2);
    EXPECT_EQ(green_pixels(-11), 0);
  }
}

TEST_F(RendererTest, BonesMoveAndHideParts) {
  const auto posed = [&](const Transform& bone) {
    scene(nullptr, [&] {
      renderer.draw(lantern, at({20, 0, -3}), {.bones = {&bone, 1}, .dye = red, .outlined = true});
    });
    return seen(middle);
  };
  EXPECT_EQ(posed(at({-20, 0, 0})), red);
  EXPECT_EQ(posed(at({-20, 0, 0}).scaled(0)), blue);
}

TEST_F(RendererTest, TheRoofShadesBothTheGroundAndWhatStandsOnIt) {
  scene(&yard, [&] {
    for (const float x : {-2.5f, 2.5f}) renderer.draw(snowball, at({x, 0, -5}));
  });
  EXPECT_LT(seen_at({-2, -1.5f, -4}).r + 0.1f, seen_at({2, -1.5f, -4}).r);
  EXPECT_LT(seen_at({-2.5f, 0.2f, -5}).r + 0.04f, seen_at({2.5f, 0.2f, -5}).r);
  EXPECT_GT(seen_at({-2.5f, 0.2f, -5}).r, 0.55f);
}

TEST_F(RendererTest, WhatIsInHandShowsThroughTheWorldWhereFromHandSays) {
  const Vec3 held{0.5f, -0.5f, -2};
  scene(&yard, [&] {
    renderer.draw(lantern, at({0, 0, -0.7f}), {.dye = green});
    renderer.draw(lantern, at(held).scaled(0.1f), {.dye = red, .in_hand = true});
  });
  EXPECT_GT(seen_at(renderer.from_hand(held)).r, 0.95f);
  EXPECT_FALSE(renderer.project({0, 0, 1}));
}

TEST_F(RendererTest, NearBlotsCoverFarOnesInWhateverOrderTheyCame) {
  scene(&yard, [&] {
    renderer.billboard({0, 0, -2}, 0.2f, {Blot::disc, red, 0, 0});
    renderer.billboard({0, 0, -4}, 1, {Blot::square, green});
    renderer.decal({2, -1.5f, -4}, up(), 0.6f, {Blot::disc, blue});
    renderer.billboard({3, 0, -12}, 1, {Blot::square, green});
  });
  EXPECT_LT(seen(middle).g, 0.05f);
  EXPECT_LT(seen_at({0.6f, 0, -4}).r, 0.05f);
  EXPECT_LT(seen_at({2, -1.5f, -4}).r, 0.05f);
  EXPECT_GT(seen_at({3, 0, -12}).r, 0.4f);
}

TEST_F(RendererTest, ALightColoursWhatIsNearAndTheGreyGradeDrainsIt) {
  const Vec3 spot{-2, -1.5f, -4};
  const auto lit = [&] { renderer.light(spot + up(0.5f), 2, red); };
  scene(&yard, lit);
  EXPECT_GT(seen_at(spot).r, seen_at(spot).g + 0.25f);
  scene(&yard, lit, {.grey = 1});
  EXPECT_EQ(seen_at(spot).r, seen_at(spot).g);
}

TEST_F(RendererTest, WhatIsKeptIsTheSameAfterALostContextOrAnUnseenFrame) {
  const auto draw = [&] {
    renderer.begin(canvas.screen(), {}, &yard, 0);
    renderer.draw(snowball, at({1, 0, -4}), {.outlined = true});
    renderer.end();
    renderer.portrait(lantern, {}, {10, 10, 60, 40}, {}, red);
  };
  frame(draw);
  const platform::Picture first = picture;
  EXPECT_GT(seen({40, 30}).r, seen({40, 30}).g + 0.9f);
  canvas.reset_graphics();
  window->set_drawing(false);
  frame(draw);
  window->set_drawing(true);
  frame(draw);
  EXPECT_EQ(stages_built, 2);
  EXPECT_TRUE(picture.pixels == first.pixels);
}

TEST_F(RendererTest, PortraitsAreSprites) {
  const auto draw = [&] {
    for (int i = 0; i < 6; ++i) renderer.portrait(lantern.with(i), {}, {i * 50.f, 0, 48, 48}, {}, red);
  };
  frame(draw);
  EXPECT_EQ(frame(draw).draw_calls, 1);
  EXPECT_EQ(seen({274, 24}), red);
  EXPECT_EQ(seen({252, 2}), blue);
}

}  // namespace
}  // namespace qm::gfx
