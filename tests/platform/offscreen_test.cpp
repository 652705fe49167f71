#include "platform/desktop/offscreen.hpp"

#include <gtest/gtest.h>

#include "platform/desktop/cairo_surface.hpp"
#include "platform/gl.hpp"

namespace qm::platform {
namespace {

using Pixel = std::vector<int>;

Pixel pixel_at(const Picture& picture, std::ptrdiff_t x, std::ptrdiff_t y) {
  const auto first = picture.pixels.begin() + 4 * (y * picture.width + x);
  return {first, first + 4};
}

TEST(Offscreen, GivesAnOpaquePictureTopRowFirstAtThePixelRatio) {
  const auto screen = Offscreen::open({.size = {60, 40}, .pixel_ratio = 1.5f}).value();
  EXPECT_EQ(screen->display().size, (Vec2{60, 40}));
  const Gl& gl = screen->gl();
  gl.ClearColor(1, 0, 0, 0);
  gl.Clear(GL_COLOR_BUFFER_BIT);
  gl.Enable(GL_SCISSOR_TEST);
  gl.Scissor(0, 0, 90, 1);
  gl.ClearColor(0, 0, 1, 0);
  gl.Clear(GL_COLOR_BUFFER_BIT);

  const Picture picture = screen->picture();
  ASSERT_EQ(std::pair(picture.width, picture.height), std::pair(90, 60));
  EXPECT_EQ(pixel_at(picture, 89, 0), (Pixel{255, 0, 0, 255}));
  EXPECT_EQ(pixel_at(picture, 89, 59), (Pixel{0, 0, 255, 255}));
  GLint depth_bits = 0;
  gl.GetIntegerv(GL_DEPTH_BITS, &depth_bits);
  EXPECT_GE(depth_bits, 24);
}

TEST(Offscreen, RunsRepeat) {
  const auto first_seed = [] { return Offscreen::open({.size = {8, 8}}).value()->random_seed(); };
  EXPECT_EQ(first_seed(), first_seed());
}

TEST(CairoSurface, PaintsPremultipliedWithinTheClip) {
  const Gl unused;
  const auto surface = CairoSurface::make(unused);
  surface->begin(40, 40);
  surface->clip(Path::circle({20, 20}, 10));
  surface->fill(Path::rect({0, 0, 40, 40}), rgb(0xFF0000).faded(0.2f));
  EXPECT_EQ(pixel_at(surface->picture(), 20, 20), (Pixel{51, 0, 0, 51}));
  EXPECT_EQ(pixel_at(surface->picture(), 6, 20), (Pixel{0, 0, 0, 0}));
  EXPECT_TRUE(surface->has_glyph(U'ô'));
  EXPECT_FALSE(surface->has_glyph(U'🌽'));
}

}  // namespace
}  // namespace qm::platform
