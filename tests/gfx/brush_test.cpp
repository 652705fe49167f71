#include "gfx/brush.hpp"

#include "gfx/art_checks.hpp"

namespace qm::gfx {
namespace {

TEST(Brush, OutlinesLieOutsideTheShape) {
  const auto picture = painted({40, 40}, [](Painter& painter) {
    Brush(painter, 3).solid(Path::rect({10, 10, 20, 20}), palette::leaf);
  });
  EXPECT_EQ(visible_part(picture), (Rect{7, 7, 26, 26}));
}

TEST(Brush, AThirdOfATurnMakesRedGreen) {
  const Colour turned = hue_shifted(rgb(0xFF0000).faded(0.5f), 1.f / 3);
  EXPECT_NEAR(turned.r, 0, 1e-4);
  EXPECT_NEAR(turned.g, 1, 1e-4);
  EXPECT_NEAR(turned.b, 0, 1e-4);
  EXPECT_EQ(turned.a, 0.5f);
}

TEST(Scatter, RepeatsForASeedAndStaysInRange) {
  Scatter first(9);
  Scatter second(9);
  constexpr Rect area{-5, 10, 20, 3};
  for (int draw = 0; draw < 500; ++draw) {
    const Vec2 point = first.in(area);
    EXPECT_EQ(point, second.in(area));
    EXPECT_EQ(point, area.clamp(point));
  }
  EXPECT_NE(Scatter(1).in(area), Scatter(2).in(area));
}

TEST(ArtChecks, NoticePaintOutsideTheBoundsAndEmptyPictures) {
  const Art disc{[](Painter& painter, int radius) { painter.fill(Path::circle({}, radius), palette::ink); }};
  EXPECT_TRUE(fits_its_bounds(disc.with(50)));
  EXPECT_FALSE(fits_its_bounds(disc.with(52)));
  EXPECT_FALSE(fits_its_bounds(disc.with(0)));
}

}  // namespace
}  // namespace qm::gfx
