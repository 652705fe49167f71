#include "games/orbita/rules/amulet.hpp"
#include "games/orbita/view/art/colours.hpp"
#include "games/orbita/view/art/pictures.hpp"
#include "gfx/art_checks.hpp"

namespace qm::orbita::art {
namespace {

// So small that only the silhouette and the main colours are left.
platform::Picture glimpse(const gfx::Art& art, Colour ground) {
  constexpr float side = 16;
  return gfx::painted({side, side}, [&](Painter& painter) {
    painter.fill(Path::rect({0, 0, side, side}), ground);
    gfx::Brush(painter, 0).stamp(art, {side / 2, side / 2}, side / art.bounds.w);
  });
}

// The share of pixels whose colours are plainly different.
float difference(const platform::Picture& one, const platform::Picture& other) {
  constexpr int plain = 96;
  int different = 0;
  for (std::size_t pixel = 0; pixel < one.pixels.size(); pixel += 4) {
    int gap = 0;
    for (std::size_t at = pixel; at < pixel + 3; ++at) gap += std::abs(one.pixels[at] - other.pixels[at]);
    if (gap > plain) ++different;
  }
  return 1.f * different / (one.width * one.height);
}

TEST(AmuletArt, EveryAmuletHasAPictureThatFitsItsBounds) {
  for (const auto& entry : amulets()) EXPECT_TRUE(gfx::fits_its_bounds(amulet(entry.id))) << entry.id;
}

TEST(AmuletArt, AnUnknownIdHasNoPicture) {
  EXPECT_FALSE(amulet("horseshoe"));
  EXPECT_FALSE(amulet(""));
}

TEST(AmuletArt, NoTwoLookAlikeAtAGlanceOnBlueOrOnIvory) {
  for (const Colour ground : {colours::blue, colours::ivory}) {
    std::vector<std::pair<std::string_view, platform::Picture>> seen;
    for (const auto& entry : amulets()) {
      ASSERT_TRUE(amulet(entry.id)) << entry.id;
      const platform::Picture picture = glimpse(amulet(entry.id), ground);
      for (const auto& [id, other] : seen) {
        EXPECT_GT(difference(picture, other), 0.2f) << entry.id << " and " << id;
      }
      seen.emplace_back(entry.id, picture);
    }
  }
}

}  // namespace
}  // namespace qm::orbita::art
