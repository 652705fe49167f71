#include "games/orbita/view/art/scenery.hpp"

#include <set>

#include "games/orbita/view/art/colours.hpp"
#include "gfx/art_checks.hpp"

namespace qm::orbita::art {
namespace {

constexpr int rooms = 4;

// The pictures that the game's text lies over.
std::vector<platform::Picture> backdrops(Vec2 size) {
  std::vector pictures{gfx::painted(size, [&](Painter& painter) { paint_shop(painter, size); })};
  for (int room = 0; room < rooms; ++room) {
    pictures.push_back(gfx::painted(size, [&](Painter& painter) { paint_room(painter, size, room); }));
  }
  return pictures;
}

std::vector<platform::Picture> all_scenery(Vec2 size) {
  std::vector pictures = backdrops(size);
  pictures.push_back(gfx::painted(size, [&](Painter& painter) { paint_hill(painter, size); }));
  for (int page = 0; page < story_pages; ++page) {
    pictures.push_back(gfx::painted(size, [&](Painter& painter) { paint_story_page(painter, size, page); }));
  }
  return pictures;
}

// WCAG's contrast ratio between ivory and the picture's brightest pixel.
float least_contrast(const platform::Picture& picture) {
  const auto luminance = [](float red, float green, float blue) {
    const auto linear = [](float value) { return std::pow((value + 0.055f) / 1.055f, 2.4f); };
    return 0.2126f * linear(red) + 0.7152f * linear(green) + 0.0722f * linear(blue);
  };
  float brightest = 0;
  for (std::size_t at = 0; at < picture.pixels.size(); at += 4) {
    const std::uint8_t* pixel = &picture.pixels[at];
    brightest = std::max(brightest, luminance(pixel[0] / 255.f, pixel[1] / 255.f, pixel[2] / 255.f));
  }
  return (luminance(colours::ivory.r, colours::ivory.g, colours::ivory.b) + 0.05f) / (brightest + 0.05f);
}

TEST(OrbitaScenery, EveryPictureIsItsOwnAndCoversAnyScreen) {
  for (const Vec2 size : gfx::screen_shapes) {
    std::set<std::vector<std::uint8_t>> seen;
    for (const platform::Picture& picture : all_scenery(size)) {
      SCOPED_TRACE(testing::Message() << "picture " << seen.size() << " at " << size.x << " by " << size.y);
      EXPECT_TRUE(gfx::is_opaque(picture));
      EXPECT_TRUE(seen.insert(picture.pixels).second);
    }
  }
}

TEST(OrbitaScenery, LargeIvoryTextCanBeReadAnywhereOnABackdrop) {
  for (const Vec2 size : gfx::screen_shapes) {
    for (const platform::Picture& picture : backdrops(size)) EXPECT_GT(least_contrast(picture), 3);
  }
}

TEST(OrbitaScenery, ARoomOrPageOutOfRangeIsTheNearestOne) {
  constexpr Vec2 size{64, 36};
  const auto pixels = [&](auto paint, int index) {
    return gfx::painted(size, [&](Painter& painter) { paint(painter, size, index); }).pixels;
  };
  EXPECT_EQ(pixels(paint_room, -1), pixels(paint_room, 0));
  EXPECT_EQ(pixels(paint_room, rooms), pixels(paint_room, rooms - 1));
  EXPECT_EQ(pixels(paint_story_page, story_pages), pixels(paint_story_page, story_pages - 1));
}

}  // namespace
}  // namespace qm::orbita::art
