#include <cstdlib>

#include "games/orbita/rules/guardians.hpp"
#include "games/orbita/rules/ornaments.hpp"
#include "games/orbita/rules/setup.hpp"
#include "games/orbita/view/art/pictures.hpp"
#include "games/orbita/view/art/pieces.hpp"
#include "gfx/art_checks.hpp"

namespace qm::orbita::art {
namespace {

using gfx::expect_all_fit;

constexpr int moods = 3;
// Five columns and the stray.
constexpr int ball_variants = 6;
constexpr int thumbnail_side = 48;

// The middle of a picture, `units` across.
platform::Picture thumbnail(const gfx::Art& picture, float units = 100) {
  const Vec2 size{thumbnail_side, thumbnail_side};
  return gfx::painted(
      size, [&](Painter& painter) { gfx::Brush(painter, 0).stamp(picture, size / 2, size.x / units); });
}

// The share of the pixels in which some channel differs by more than a sixth of its range.
float difference(const platform::Picture& a, const platform::Picture& b) {
  int differing = 0;
  for (std::size_t pixel = 0; pixel < a.pixels.size(); pixel += 4) {
    bool differs = false;
    for (std::size_t at = pixel; at < pixel + 4; ++at) differs |= std::abs(a.pixels[at] - b.pixels[at]) > 42;
    differing += differs;
  }
  return 1.f * differing / (a.width * a.height);
}

void expect_all_differ(const auto& table, const auto& picture_of, float least_difference) {
  std::vector<platform::Picture> earlier;
  for (const auto& entry : table) {
    ASSERT_TRUE(picture_of(entry.id)) << entry.id;
    const platform::Picture picture = thumbnail(picture_of(entry.id));
    for (std::size_t other = 0; other < earlier.size(); ++other) {
      EXPECT_GT(difference(picture, earlier[other]), least_difference) << entry.id << ", " << table[other].id;
    }
    earlier.push_back(picture);
  }
}

void expect_variants_differ(const gfx::Art& picture, int variants) {
  ASSERT_TRUE(picture);
  for (int variant = 1; variant < variants; ++variant) {
    for (int other = 0; other < variant; ++other) {
      EXPECT_GT(difference(thumbnail(picture.with(variant)), thumbnail(picture.with(other))), 0)
          << "variants " << other << " and " << variant;
    }
  }
}

void expect_table_drawn(const auto& table, const auto& picture_of, int variants = 1) {
  for (const auto& entry : table) {
    SCOPED_TRACE(entry.id);
    expect_all_fit({picture_of(entry.id)}, variants);
    expect_variants_differ(picture_of(entry.id), variants);
  }
  EXPECT_FALSE(picture_of("tractor"));
}

TEST(OrbitaArt, EveryGuardianIsDrawnInEveryMood) { expect_table_drawn(guardians(), guardian, moods); }
TEST(OrbitaArt, EveryFinishIsDrawnInEveryColumn) { expect_table_drawn(finishes(), ball, ball_variants); }
TEST(OrbitaArt, EveryGlobeIsDrawn) { expect_table_drawn(globes(), globe); }
TEST(OrbitaArt, EveryEngravingIsDrawn) { expect_table_drawn(engravings(), engraving); }

// The window of a frame covers 58% of a thumbnail.
TEST(OrbitaArt, NoTwoGuardiansLookAlike) { expect_all_differ(guardians(), guardian, 0.4f); }

TEST(OrbitaArt, NoTwoGlobesOrEngravingsLookAlike) {
  expect_all_differ(globes(), globe, 0.25f);
  expect_all_differ(engravings(), engraving, 0.25f);
}

TEST(OrbitaArt, FinishesCanBeToldApartInEveryColumnAndAsStrays) {
  for (int variant = 0; variant < ball_variants; ++variant) {
    SCOPED_TRACE(variant);
    expect_all_differ(finishes(), [&](std::string_view id) { return ball(id).with(variant); }, 0.15f);
  }
}

TEST(OrbitaArt, NoOrnamentCoversTheNumberOfABall) {
  // The largest square on a ball's face.
  constexpr float number_side = 39;
  for (const auto& finish : finishes()) {
    for (int variant = 0; variant < ball_variants; ++variant) {
      const platform::Picture face = thumbnail(ball(finish.id).with(variant), number_side);
      EXPECT_GT(std::ranges::min(face.pixels), 170) << finish.id << ", variant " << variant;
    }
  }
}

TEST(OrbitaArt, PiecesFitTheirBounds) {
  expect_all_fit({mark, star, twinkle, coin, hand, swap, target, reroll, tongs, book, sum, calendar, seed,
                  cabinet, logbook, share, snore});
}

TEST(OrbitaArt, FacesFitTheirBoundsAndChangeWithTheirMood) {
  for (const auto& [face, variants] : {std::pair{sun, 4}, {guide, 2}, {shopkeeper, 3}}) {
    expect_all_fit({face}, variants);
    expect_variants_differ(face, variants);
  }
}

}  // namespace
}  // namespace qm::orbita::art
