#include "games/orbita/view/art/guardians.hpp"
#include "games/orbita/view/art/pieces.hpp"

namespace qm::orbita::art {
namespace {

using namespace motifs;

// She is nibbling a mark away.
void paint_moth(Painter& painter, int mood) {
  constexpr Colour wing = rgb(0xC9A6E8);
  constexpr Colour fur = rgb(0xF2DDB8);
  const Portrait bust(painter, mood, rgb(0x3F3482));
  bust.both_sides([&] {
    bust.solid("M6 8C24 0 42 8 36 22C30 36 12 34 6 20Z", shade(wing, 0.2f));
    bust.solid("M8 4C12-16 30-32 48-30C50-14 42 6 24 10Z", wing);
    bust.fine().outlined(Path::circle({35, -15}, 6.4f), starlight);
    bust.dot({35, -15}, 3.2f, palette::dusk_middle);
    bust.line("M24 16L31 19M21 22L26 26", ivory, 1.6f);
    bust.fine().solid(gfx::leaf_shape({5, -20}, {21, -48}, 11, -4), straw);
    bust.line("M4-17Q7-36 19-46M7-29l-3-4M7-29l5-1M10-35l-2-5M10-35l6-1", palette::dark_wood, 0.9f);
  });
  bust.solid(Path::ellipse({0, 32}, {14, 18}), palette::dusk_middle);
  bust.solid(gfx::puff_shape({0, 12}, {18, 10}, 11), rgb(0xA87BD0));
  bust.solid(gfx::puff_shape({0, -7}, {18, 15}, 15), fur);
  bust.eyes({.centre{9, -8}, .radius = 6.6f, .skin = fur, .iris = palette::dusk_middle, .glance{0, 0.2f}});
  bust.smile({0, 3}, 3.4f);
  {
    const Inside bitten(bust, "M-16 12H-3Q-3 20 3 19Q4 26 10 24Q12 28 16 27V46H-16Z");
    bust.dot({0, 28}, 13.4f, ink);
    bust.stamp(mark, {0, 28}, 0.28f);
  }
  bust.line("M7 18h.1M11 20h.1M10 15h.1", gold, 2);
  bust.both_sides([&] { bust.fine().ball({13, 32}, 3.2f, fur); });
}

// One ball is all that her beak will hold.
void paint_rhea(Painter& painter, int mood) {
  constexpr Colour down = rgb(0xC4C0C4);
  const Portrait bust(painter, mood, rgb(0xE8705F));
  bust.solid(gfx::puff_shape({14, 38}, {29, 17}, 13), rgb(0x8C8590));
  bust.line("M18 28q6 0 9 5M14 34q6 0 9 5", shade(down, 0.6f), 1.2f);
  bust.rod("M-2 34C-8 14 18 12 11-14", down, 11);
  bust.fine().solid("M-10 22L-3 25L0 20L4 25L10 23Q8 40-2 44Q-12 38-10 22Z", rgb(0x45404E));
  for (const Vec2 tip : {Vec2{2, -49}, {14, -49}, {25, -43}})
    bust.fine().solid(gfx::leaf_shape({8, -30}, tip, 7, 2), rgb(0x5C5666));
  bust.solid(Path::ellipse({6, -20}, {20, 17}), down);
  bust.fine().solid("M2-10Q-8 4-28 7Q-28 1-20-3L-6-12Z", rgb(0xD9A05B));
  draw_small_ball(bust, {-25, -5}, 7.5f, columns[0]);
  bust.fine().solid("M4-10C0-22-18-22-36-15Q-34-10-22-11Z", straw);
  bust.line("M-16-16h3", ink, 1.2f);
  for (const Vec2 centre : {Vec2{-4, -27}, {12, -24}}) {
    bust.line(Path::svg("M1-6l1-5M4-5l3-4M6-2l4-2").moved(centre), ink, 1.2f);
    bust.look(
        {.centre = centre, .radius = 6.6f, .skin = rgb(0x8FB8DE), .droop = 0.36f, .glance{-0.4f, 0.3f}});
  }
  bust.blush({16, -11}, 4);
}

// He picks only the finest.
void paint_toucan(Painter& painter, int mood) {
  constexpr Colour plumage = rgb(0x34304A);
  constexpr Colour bill = rgb(0xFFA51F);
  const Portrait bust(painter, mood, rgb(0x4FC4A0));

  bust.solid("M-2 50C-8 30 0 10 2-10C2-36 34-36 36-10C42 10 42 30 36 50Z", plumage);
  bust.fine().solid("M4-20C14-30 29-22 27-6C30 14 18 28 2 26C-4 14 2 0 4-20Z", white);
  bust.line("M2 27Q14 30 22 21", mult, 2.6f);
  bust.line("M30 14Q22 28 27 40", light(plumage, 0.25f), 1.4f);
  bust.solid("M7-9L6 3C-8 4-22-1-37 2C-28-10-10-12 7-9Z", rgb(0xF5701F));
  const char* upper = "M8-26C-16-36-44-28-45-2C-30-12-10-10 7-8Z";
  bust.solid(upper, bill);
  {
    const Inside inside(bust, upper);
    bust.spot({-41, -11}, {11, 15}, plumage);
    bust.line("M8-27C-6-32-20-31-30-26", mult, 4);
    bust.shine("M-22-22Q-12-25-2-22", 1.8f);
  }
  bust.line("M8-25L6 2", ink, 3.4f);
  bust.dot({18, -14}, 8, bill);
  bust.look({.centre{18, -14}, .radius = 5.2f, .skin = bill, .iris = sapphire, .glance{-0.4f, 0.2f}});
  bust.rod("M-36 26Q-10 40 30 40", palette::wood, 4);
  bust.fine().solid(gfx::leaf_shape({-14, 33}, {-6, 18}, 8), good);
  bust.fine().solid("M-32 12L-35 26L-29 23L-26 28L-23 14ZM-22 12L-15 24L-21 23L-25 27Z", sapphire);
  draw_small_coin(bust, {-27, 9}, 8);
}

// He is in no hurry, and sees no reason why you should be.
void paint_tortoise(Painter& painter, int mood) {
  constexpr Colour skin = rgb(0xA9B860);
  constexpr Colour shell = rgb(0x6B4A30);
  const Portrait bust(painter, mood, rgb(0xF0A9A0));
  const char* dome = "M-40 24C-42-50 42-50 40 24Z";
  bust.solid(dome, shell);
  {
    const Inside inside(bust, dome);
    const Placed back(bust, {0, 3});
    around(bust, 9, [&](int) {
      bust.fine().outlined("M-7-19L-11-28L-8-38H8L11-28L7-19Z", palette::wood);
      bust.spot({0, -28}, {4.6f, 4}, straw);
    });
  }
  bust.rod("M-40 22Q0 36 40 22", straw, 5);
  bust.solid(Path::rect({-12, 12, 24, 36}, 8), skin);
  bust.line("M-8 30Q0 34 8 30M-8 36Q0 40 8 36", shade(skin, 0.45f), 1.1f);
  bust.solid(symmetric("M0-16C14-16 19-8 19 2C26 14 16 25 0 25"), skin);
  bust.eyes({.centre{9.5f, 1},
             .radius = 5.6f,
             .skin = shade(skin, 0.15f),
             .droop = 0.5f,
             .frown = -0.15f,
             .glance{0, 0.4f}});
  bust.both_sides([&] {
    bust.fine().solid("M3-8Q12-14 21-3Q12-7 3-8Z", white);
    bust.dot({2, 10}, 0.9f, ink);
  });
  bust.smile({0, 15}, 11, 0.5f);
  bust.rod("M-28 34V8", palette::wood, 2);
  bust.ball({-30, 6}, 10, mult);
  bust.line("M-35 6h10", white, 3.6f);
  bust.solid(Path::ellipse({-24, 28}, {7, 6}), skin);
}

void paint_spider(Painter& painter, int mood) {
  constexpr Colour fur = rgb(0x7B4FB8);
  const Portrait bust(painter, mood, rgb(0x4FA3A8));
  around(bust, 10, [&](int) {
    bust.line("M0 0V-43M0-40Q11-33 23.5-32.4M0-30Q8-25 17.6-24.3", white.faded(0.55f), 0.8f);
  });
  bust.both_sides([&] {
    bust.rod("M12-8L27-31L35-22M15-2L35-13L40-3M15 5L34 6L37 17M12 11L24 20L12 31", fur, 3.4f);
    for (const Vec2 knee : {Vec2{27, -31}, {35, -13}, {34, 6}, {24, 20}})
      bust.fine().ball(knee, 2.6f, palette::pig);
  });
  bust.line("M0-42V-30", white, 1.4f);
  bust.solid(gfx::puff_shape({0, -20}, {17, 16}, 16), shade(fur, 0.3f));
  bust.line("M-7-29L0-25L7-29M-9-23L0-19L9-23", palette::pig, 2.2f);
  bust.solid(gfx::puff_shape({0, 2}, {20, 16}, 18), fur);
  bust.eyes({.centre{8, 1}, .radius = 6.4f, .skin = fur, .iris = mult, .droop = 0.15f, .frown = 0.2f});
  bust.eyes({.centre{14, -9}, .radius = 2.6f, .skin = fur});
  bust.eyes({.centre{4, -10}, .radius = 2.2f, .skin = fur});
  bust.both_sides([&] { bust.with_outline(0.8f).outlined("M2 13L4.5 18L6 12Z", white); });
  bust.smile({0, 11.5f}, 7.5f, 0.4f);
  for (const float x : {-11.f, 11.f, 0.f}) draw_small_ball(bust, {x, 32}, 6, columns[3]);
  bust.with_outline(0.5f).rod("M-13 26l3 12M-2 26l4 12M13 26l-3 12", white, 0.8f);
}

// His tongue takes back what you would throw away.
void paint_frog(Painter& painter, int mood) {
  constexpr Colour skin = rgb(0x6CC644);
  const Portrait bust(painter, mood, rgb(0xC9529E));
  bust.solid(Path::ellipse({0, 40}, {40, 11}), rgb(0x1F7A55));
  bust.solid(Path::ellipse({0, 26}, {23, 22}), skin);
  bust.both_sides([&] { bust.ball({18, -22}, 13, skin); });
  const Path head = symmetric("M0-20C22-20 36-10 36 2C36 16 18 21 0 21");
  bust.solid(head, skin);
  bust.both_sides([&] { bust.dot({18, -21}, 11, skin); });
  bust.fine().solid("M-29 4Q0 14 29 4C28 36-28 36-29 4Z", rgb(0xF7F0A8));
  bust.eyes({.centre{18, -23}, .radius = 8.4f, .skin = skin, .iris = rgb(0xF5701F), .glance{0, 0.2f}});
  bust.both_sides([&] {
    bust.dot({3.5f, -6}, 1.1f, ink);
    bust.spot({27, -3}, {4.6f, 3}, rose);
    bust.fine().rod("M19 33L11 37M19 33V39M19 33L26 34", palette::pig, 3);
  });
  bust.line("M-3-15h.1M3-16h.1M1-12h.1", shade(skin, 0.3f), 2.6f);
  bust.fine().outlined("M-29 3Q0 13 29 3Q0 21-29 3Z", mouth_red);
  if (bust.beaten()) return bust.fine().rod("M6 12Q9 16 8 22", rose, 6);
  bust.fine().rod("M2 11C8 26 22 28 29 20", rose, 4.4f);
  draw_small_ball(bust, {31, 15}, 7, moon_rock);
}

void paint_rain_cloud(Painter& painter, int mood) {
  constexpr Colour vapour = rgb(0xAEB9D6);
  const Portrait bust(painter, mood, rgb(0x41598F));
  const Vec2 hidden_sun = bust.beaten() ? Vec2{20, -33} : Vec2{24, -26};
  bust.fine().solid(gfx::star_shape(hidden_sun, 10, 20, 13), rgb(0xFF9A2E));
  bust.fine().ball(hidden_sun, 12, gold);
  for (const float x : {-3.f, 5.f}) bust.bead_eye(hidden_sun + Vec2{x, -3}, 1.6f);
  for (const Vec2 drop : {Vec2{-27, 22}, {-17, 31}, {15, 33}, {26, 23}, {-8, 38}})
    bust.with_outline(0.9f).solid(Path::svg("M1-6C6 2 2 4 0 4S-6 1 1-6Z").moved(drop), rgb(0x7FD8FF));
  if (!bust.beaten()) bust.fine().solid("M-3 14H9L5 25H11L-1 42L1 30H-6Z", starlight);
  bust.solid(
      "M-26 15C-42 16-46-6-31-10C-35-28-18-32-12-28C-4-40 16-34 17-20C28-24 35-15 32-8C46-2 40 16 26 15"
      "Q20 22 10 18Q0 23-10 18Q-20 22-26 15Z",
      vapour);
  bust.eyes({.centre{11, -6},
             .radius = 6,
             .skin = shade(vapour, 0.2f),
             .iris = blue,
             .droop = 0.4f,
             .frown = 0.3f,
             .glance{0, 0.3f}});
  bust.both_sides([&] {
    bust.blush({22, 4}, 5);
    bust.fine().solid(gfx::puff_shape({12, -14}, {7, 2}, 7), white);
  });
  bust.smile({0, 9}, 6.5f, -0.8f);
}

constexpr NamedPainting paintings[]{{"moth", paint_moth},
                                    {"rhea", paint_rhea},
                                    {"toucan", paint_toucan},
                                    {"tortoise", paint_tortoise},
                                    {"spider", paint_spider},
                                    {"frog", paint_frog},
                                    {"rain_cloud", paint_rain_cloud}};

}  // namespace

std::span<const motifs::NamedPainting> creature_portraits() { return paintings; }

}  // namespace qm::orbita::art
