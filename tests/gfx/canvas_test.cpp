#include "gfx/canvas.hpp"

#include <gtest/gtest.h>

#include "gfx/particles.hpp"
#include "gfx/shelf_packer.hpp"
#include "platform/desktop/offscreen.hpp"

namespace qm::gfx {
namespace {

constexpr Colour red = rgb(0xFF0000);

// A square whose red channel is its variant.
constexpr Art swatch{[](Painter& painter, int variant) {
  painter.fill(Path::rect({-50, -50, 100, 100}), rgb(variant << 16));
}};

class CanvasTest : public testing::Test {
 protected:
  void begin(float scale = 1) {
    canvas.begin_frame(scale);
    canvas.layer("black", canvas.screen(), [this](Painter& painter) {
      ++layers_painted;
      painter.fill(Path::rect(canvas.screen()), rgb(0));
    });
  }

  FrameStats end() {
    const FrameStats stats = canvas.end_frame();
    picture = window->picture();
    return stats;
  }

  int red_at(std::size_t x, std::size_t y) const { return picture.pixels[(y * picture.width + x) * 4]; }

  std::unique_ptr<platform::Offscreen> window = platform::Offscreen::open({.size = {400, 320}}).value();
  Canvas canvas{*window};
  platform::Picture picture;
  int layers_painted = 0;
};

TEST_F(CanvasTest, ShapesSpritesAndTextShareOneDrawCall) {
  begin();
  for (int i = 0; i < 50; ++i) {
    canvas.circle({20, 20}, 10, {.fill = red});
    canvas.sprite(swatch.with(200), {100, 100}, {.scale = 0.2f});
    canvas.text("Vovô", {200, 200}, {});
  }
  EXPECT_EQ(end().draw_calls, 2);
  EXPECT_EQ(red_at(20, 20), 255);
  EXPECT_EQ(red_at(11, 11), 0);
  EXPECT_EQ(red_at(100, 100), 200);
}

TEST_F(CanvasTest, SpritesArePaintedSharpAtEveryScale) {
  for (const int scale : {1, 2, 4}) {
    begin(scale);
    canvas.sprite(swatch.with(255), {0, 0});
    end();
    EXPECT_EQ(red_at(50 * scale - 1, 10), 255);
    EXPECT_EQ(red_at(std::size_t{50} * scale, 10), 0);
  }
}

TEST_F(CanvasTest, AFullAtlasStartsAgainInMidFrameWithoutSpoilingThePicture) {
  begin();
  for (int i = 1; i <= 40; ++i) {
    const auto shrunk = canvas.zoomed({i * 8.f, 4}, 0.01f);
    canvas.sprite(swatch.with(i * 5), {i * 8.f, 4}, {.scale = 6});
  }
  EXPECT_GT(end().draw_calls, 2);
  for (std::size_t i = 1; i <= 40; ++i) EXPECT_EQ(red_at(i * 8, 4), i * 5);
}

TEST_F(CanvasTest, ClipsAndOpacityEndWithTheirScope) {
  begin();
  {
    const auto clip = canvas.clipped({10, 10, 20, 20});
    const auto fade = canvas.faded(0.5f);
    canvas.box({0, 0, 100, 100}, {.fill = red});
  }
  canvas.box({200, 0, 100, 100}, {.fill = red});
  end();
  EXPECT_NEAR(red_at(10, 29), 128, 1);
  EXPECT_EQ(red_at(9, 29) + red_at(10, 30), 0);
  EXPECT_EQ(red_at(250, 50), 255);
}

TEST_F(CanvasTest, ALayerIsPaintedOnceAndAgainAfterTheContextIsLost) {
  for (int frame = 0; frame < 3; ++frame) begin(), end();
  EXPECT_EQ(layers_painted, 1);
  canvas.reset_graphics();
  begin();
  EXPECT_EQ(layers_painted, 2);
}

TEST(ShelfPacker, PlacesNeverOverlapOrLeaveTheSquare) {
  ShelfPacker packer(256);
  Jitter jitter;
  std::vector<Rect> placed;
  for (int i = 0; i < 300; ++i) {
    const Vec2 size{std::floor(jitter.between(1, 40)), std::floor(jitter.between(1, 40))};
    const auto spot = packer.place(size.x, size.y);
    if (!spot) continue;
    const Rect area{static_cast<float>(spot->x), static_cast<float>(spot->y), size.x, size.y};
    EXPECT_EQ(area.intersection({0, 0, 256, 256}), area);
    EXPECT_TRUE(std::ranges::none_of(placed, [area](Rect other) { return other.overlaps(area); }));
    placed.push_back(area);
  }
  EXPECT_GT(placed.size(), 80U);
}

TEST(Particles, AreCappedAndExpire) {
  Particles particles;
  particles.burst({}, {.count = 1000});
  EXPECT_EQ(particles.count(), 140U);
  particles.advance(1);
  EXPECT_EQ(particles.count(), 0U);
}

}  // namespace
}  // namespace qm::gfx
