#include "fair/hub/fairground.hpp"
#include "fair/hub/hub_art.hpp"
#include "gfx/art_checks.hpp"

namespace qm::fair {
namespace {

using gfx::expect_all_fit;

TEST(HubArt, FitsItsBounds) {
  using namespace art;
  expect_all_fit({pennant, bulb, halo, twinkle, wheel, firewood, flame, popcorn_cart, sign, booth_post});
  expect_all_fit({lantern}, lantern_variants);
  expect_all_fit({gondola}, gondola_variants);
  expect_all_fit({booth_roof, booth_counter}, booth_variants);
  for (int who = 0; who <= static_cast<int>(Fairgoer::piglet); ++who) {
    for (const Step step : {Step::standing, Step::left, Step::right}) {
      expect_all_fit({fairgoer(static_cast<Fairgoer>(who), step, step == Step::left)});
    }
  }
}

TEST(HubArt, TheFairgroundCoversScreensOfEveryShape) {
  for (const Vec2 size : gfx::screen_shapes) {
    const auto paint = [size](Painter& painter) { paint_fairground(painter, lay_out_hub(size, 4)); };
    EXPECT_TRUE(gfx::is_opaque(gfx::painted(size, paint))) << size.x;
  }
}

void expect_booths_in_the_clear(Vec2 size, int count) {
  SCOPED_TRACE(testing::Message() << count << " booths on " << size.x << " by " << size.y);
  const HubLayout layout = lay_out_hub(size, count);
  ASSERT_EQ(std::ssize(layout.booths), count);
  std::vector<Rect> taken{layout.sign.to_screen(art::sign.bounds)};
  for (const Spot& spot : layout.booths) {
    const Rect booth = spot.to_screen(booth_parts::whole).inset(0.5f);
    EXPECT_TRUE(booth.x >= 0 && booth.y >= 0 && booth.right() <= size.x && booth.bottom() <= size.y);
    for (const Rect other : taken) EXPECT_FALSE(booth.overlaps(other));
    taken.push_back(booth);
  }
}

TEST(HubLayout, BoothsStayOnScreenAndClearOfEachOtherAndTheSign) {
  for (const float width : {360, 390, 640, 768, 844, 1280, 1680}) {
    for (const float height : {360, 390, 640, 720, 844, 1024}) {
      for (int count = 2; count <= 4; ++count) expect_booths_in_the_clear({width, height}, count);
    }
  }
}

}  // namespace
}  // namespace qm::fair
