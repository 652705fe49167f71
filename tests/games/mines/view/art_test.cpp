#include <set>

#include "games/mines/view/art/cast.hpp"
#include "games/mines/view/art/colours.hpp"
#include "games/mines/view/art/icons.hpp"
#include "games/mines/view/art/meadow.hpp"
#include "games/mines/view/art/tiles.hpp"
#include "gfx/art_checks.hpp"

namespace qm::mines::art {
namespace {

using Pixels = std::vector<std::uint8_t>;

constexpr int moods = static_cast<int>(Mood::sooty) + 1;

// `area` of a picture, in its own units, at `side` pixels square.
Pixels view_of(const gfx::Art& picture, Rect area, float side = 48) {
  const float scale = side / std::max(area.w, area.h);
  return gfx::painted(
             {side, side},
             [&](Painter& painter) { gfx::Brush(painter, 0).stamp(picture, -area.origin() * scale, scale); })
      .pixels;
}

// As WCAG defines it.
float luminance(const Colour& colour) {
  const auto linear = [](float value) { return std::pow((value + 0.055f) / 1.055f, 2.4f); };
  return 0.2126f * linear(colour.r) + 0.7152f * linear(colour.g) + 0.0722f * linear(colour.b);
}

float contrast(float lighter, float darker) { return (lighter + 0.05f) / (darker + 0.05f); }

std::vector<float> luminances(const Pixels& pixels) {
  std::vector<float> all;
  for (std::size_t at = 0; at < pixels.size(); at += 4) {
    all.push_back(luminance({pixels[at] / 255.f, pixels[at + 1] / 255.f, pixels[at + 2] / 255.f, 1}));
  }
  return all;
}

float mean_luminance(const Pixels& pixels) {
  float sum = 0;
  for (const float one : luminances(pixels)) sum += one;
  return 4 * sum / pixels.size();
}

void expect_variants_fit_and_differ(std::initializer_list<gfx::Art> pictures, int variants) {
  gfx::expect_all_fit(pictures, variants);
  std::set<Pixels> seen;
  for (const gfx::Art& picture : pictures) {
    for (int variant = 0; variant < variants; ++variant) {
      EXPECT_TRUE(seen.insert(view_of(picture.with(variant), picture.bounds)).second)
          << "picture " << &picture - pictures.begin() << ", variant " << variant;
    }
  }
}

TEST(MinesArt, TilesFitAndVary) {
  expect_variants_fit_and_differ({sod}, tile_variants);
  gfx::expect_all_fit({dug}, tile_variants);
  std::set<Pixels> floors;
  for (int variant = 0; variant < tile_variants; ++variant)
    floors.insert(view_of(dug.with(variant), dug.bounds));
  // Bare ground has only the two tones of the chequer.
  EXPECT_EQ(floors.size(), 2u + tile_variants - plain_variants);
}

TEST(MinesArt, MarksSceneryAndDebrisFitAndVary) {
  expect_variants_fit_and_differ({cross, start_mark, crater}, 1);
  expect_variants_fit_and_differ({flag}, 2);
  expect_variants_fit_and_differ({clod, grass_blade, confetti}, 3);
  expect_variants_fit_and_differ({maize, pond_life}, 4);
}

TEST(MinesArt, TheCastFitsAndEveryMoodIsItsOwn) {
  expect_variants_fit_and_differ({docao}, moods);
  expect_variants_fit_and_differ({barriguinha}, 4);
}

TEST(MinesArt, IconsFitAndDiffer) {
  expect_variants_fit_and_differ(
      {icons::spade, icons::flag, icons::bulb, icons::stopwatch, icons::trophy, icons::calendar, icons::plot,
       icons::again, icons::film, icons::odds, icons::book, icons::shield, icons::die, icons::menu},
      1);
}

TEST(MinesArt, EvenVariantsAreTheLighterSquares) {
  for (const gfx::Art& tile : {sod, dug}) {
    for (int even = 0; even < tile_variants; even += 2) {
      EXPECT_GT(mean_luminance(view_of(tile.with(even), tile.bounds)),
                mean_luminance(view_of(tile.with(even + 1), tile.bounds)));
    }
  }
}

TEST(MinesArt, TurfIsDarkerThanEarthEvenAtEightPixels) {
  constexpr Rect cell{-50, -50, 100, 100};
  for (int variant = 0; variant < tile_variants; variant += 2) {
    const float lightest_turf = mean_luminance(view_of(sod.with(variant), cell, 8));
    const float darkest_earth = mean_luminance(view_of(dug.with(variant + 1), cell, 8));
    EXPECT_GT(contrast(darkest_earth, lightest_turf), 1.5f) << "variant " << variant;
  }
}

TEST(MinesArt, EveryNumberReadsOnEveryDugTile) {
  constexpr Rect under_the_number{-25, -25, 50, 50};
  for (int variant = 0; variant < tile_variants; ++variant) {
    const auto [darkest, lightest] =
        std::ranges::minmax(luminances(view_of(dug.with(variant), under_the_number)));
    EXPECT_EQ(darkest, lightest) << "a detail lies under the number in variant " << variant;
    for (const Colour& number : colours::numbers) EXPECT_GE(contrast(darkest, luminance(number)), 3.5f);
  }
}

TEST(MinesArt, TheMeadowCoversAnyScreenAndIsDarkerThanTheTurf) {
  for (const Vec2 size : gfx::screen_shapes) {
    const auto picture = gfx::painted(size, [&](Painter& painter) {
      painter.scale({0.25f, 0.25f});
      paint_meadow(painter, size * 4);
    });
    EXPECT_TRUE(gfx::is_opaque(picture)) << size.x << " by " << size.y;
    EXPECT_GT(contrast(luminance(colours::dark_turf), mean_luminance(picture.pixels)), 2);
  }
}

}  // namespace
}  // namespace qm::mines::art
