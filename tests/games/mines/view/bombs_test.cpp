#include "games/mines/view/art/bombs.hpp"

#include <algorithm>
#include <set>

#include "games/mines/view/art/bomb_parts.hpp"
#include "games/mines/view/sounds.hpp"
#include "gfx/art_checks.hpp"
#include "platform/desktop/offscreen.hpp"

namespace qm::mines {
namespace {

using Pixels = std::vector<std::uint8_t>;

Pixels thumbnail(const gfx::Art& art) {
  return gfx::painted(
             {20, 20},
             [&](Painter& painter) { gfx::Brush(painter, 0).stamp(art, {10, 10}, 20 / art.bounds.w); })
      .pixels;
}

// The mean gap between channels, out of 255.
double difference(const Pixels& one, const Pixels& other) {
  double sum = 0;
  for (std::size_t i = 0; i < one.size(); ++i) sum += std::abs(one[i] - other[i]);
  return sum / one.size();
}

TEST(Bombs, AreFoundByTheIdsThatSavesKeep) {
  std::vector<std::string_view> ids;
  for (const Bomb& bomb : bombs()) {
    ids.push_back(bomb.id);
    EXPECT_EQ(&find_bomb(bomb.id), &bomb);
  }
  EXPECT_EQ(ids, (std::vector<std::string_view>{"gas", "cup", "grenade", "shock", "egg"}));
  EXPECT_EQ(find_bomb("").id, "gas");
  EXPECT_EQ(find_bomb("dynamite").id, "gas");
}

TEST(Bombs, EachHasAListedSoundOfItsOwn) {
  std::set<const audio::Effect*> unused(sounds::all().begin(), sounds::all().end());
  for (const Bomb& bomb : bombs()) EXPECT_EQ(unused.erase(bomb.sound), 1) << bomb.id;
}

TEST(Bombs, PicturesStainsAndSpritesFitTheirBounds) {
  for (const Bomb& bomb : bombs()) {
    SCOPED_TRACE(bomb.id);
    gfx::expect_all_fit({bomb.picture, bomb.stain});
  }
  using namespace bomb_parts;
  gfx::expect_all_fit({glow, shock_wave, droplet, spark, jet, starburst, pull_ring, ball_lightning,
                       beer_splash, yolk_splash, feather, whiff});
  gfx::expect_all_fit({puff, fireball, shrapnel, clod, shell_half}, 2);
  gfx::expect_all_fit({bomb_parts::lightning, confetto}, 3);
}

TEST(Bombs, PicturesAndStainsDifferAtTwentyPixels) {
  for (const Bomb& one : bombs()) {
    for (const Bomb& other : bombs().first(&one - bombs().data())) {
      EXPECT_GT(difference(thumbnail(one.picture), thumbnail(other.picture)), 20)
          << one.id << ", " << other.id;
      EXPECT_GT(difference(thumbnail(one.stain), thumbnail(other.stain)), 10) << one.id << ", " << other.id;
    }
  }
}

// Eight cells square, with the blast in the middle.
class BlastTest : public testing::Test {
 protected:
  static constexpr float cell = 20;
  static constexpr Vec2 middle{4 * cell, 4 * cell};
  static constexpr int frames = 40;

  gfx::FrameStats draw(const Bomb& bomb, float progress, int variety) {
    canvas.begin_frame(1);
    canvas.layer("black", canvas.screen(),
                 [this](Painter& painter) { painter.fill(Path::rect(canvas.screen()), rgb(0)); });
    const auto placed = canvas.placed(middle, cell / 100);
    bomb.draw_blast(canvas, progress, variety);
    return canvas.end_frame();
  }

  Pixels frame(const Bomb& bomb, float progress, int variety = 0) {
    draw(bomb, progress, variety);
    return window->picture().pixels;
  }

  // In cells, across or down, to the furthest pixel that is lit.
  float reach() {
    platform::Picture picture = window->picture();
    for (std::size_t i = 0; i < picture.pixels.size(); i += 4)
      picture.pixels[i + 3] = picture.pixels[i] | picture.pixels[i + 1] | picture.pixels[i + 2];
    const Rect lit = gfx::visible_part(picture).moved(-middle);
    return lit.w <= 0 ? 0 : std::max({-lit.x, -lit.y, lit.right(), lit.bottom()}) / cell;
  }

  std::unique_ptr<platform::Offscreen> window = platform::Offscreen::open({.size = middle * 2}).value();
  gfx::Canvas canvas{*window};
};

TEST_F(BlastTest, EachShowsAtOnceAndLeavesNothing) {
  for (const Bomb& bomb : bombs()) {
    SCOPED_TRACE(bomb.id);
    draw(bomb, 0, 0);
    EXPECT_GT(reach(), 0.5f);
    for (const int variety : {-7, 0, 1, 9999}) {
      draw(bomb, 1, variety);
      EXPECT_EQ(reach(), 0);
    }
  }
}

TEST_F(BlastTest, EachIsItsOwnInMidCourse) {
  for (const float progress : {0.15f, 0.4f, 0.65f}) {
    std::vector<Pixels> others{frame(bombs().front(), 1)};
    for (const Bomb& bomb : bombs()) {
      const Pixels own = frame(bomb, progress);
      for (const Pixels& other : others)
        EXPECT_GT(difference(own, other), 1) << bomb.id << " at " << progress;
      others.push_back(own);
    }
  }
}

TEST_F(BlastTest, AMomentDependsOnlyOnProgressAndVariety) {
  for (const Bomb& bomb : bombs()) {
    const Pixels first = frame(bomb, 0.3f, 4);
    EXPECT_GT(difference(frame(bomb, 0.3f, 6), first), 1) << bomb.id;
    frame(bomb, 0.8f, 4);
    EXPECT_EQ(difference(frame(bomb, 0.3f, 4), first), 0) << bomb.id;
  }
}

TEST_F(BlastTest, EachKeepsToItsReachAndItsBudgetOfQuads) {
  const int backdrop = draw(bombs().front(), 1, 0).triangles;
  for (const Bomb& bomb : bombs()) {
    float furthest = 0;
    int most_quads = 0;
    for (int step = 0; step < 3 * frames; ++step) {
      const gfx::FrameStats stats = draw(bomb, 1.f * (step % frames) / frames, step / frames);
      most_quads = std::max(most_quads, (stats.triangles - backdrop) / 2);
      furthest = std::max(furthest, reach());
    }
    EXPECT_LE(most_quads, 60) << bomb.id;
    EXPECT_GE(furthest, 2.5f) << bomb.id;
    EXPECT_LE(furthest, 3.3f) << bomb.id;
  }
}

}  // namespace
}  // namespace qm::mines
