#include "games/orbita/view/art/guardians.hpp"

namespace qm::orbita::art {
namespace {

using namespace motifs;

// Half curled, round a ball that he means to keep.
void paint_armadillo(Painter& painter, int mood) {
  constexpr Colour armour = rgb(0x7F8AA8);
  constexpr Colour skin = rgb(0xE8B99C);
  const Portrait bust(painter, mood, rgb(0xE58B3F));
  for (const float radius : {38.f, 31.f, 24.f}) {
    const Placed shell(bust, {0, 8});
    bust.solid(Path::circle({}, radius), armour);
    around(bust, 22,
           [&](int) { bust.line(Path::line({0, radius - 6}, {0, radius - 1}), shade(armour, 0.45f), 0.9f); });
  }
  bust.both_sides([&] {
    bust.solid(gfx::leaf_shape({9, -10}, {26, -42}, 16), skin);
    bust.flat(gfx::leaf_shape({12, -16}, {24, -38}, 7), rose);
  });
  draw_small_ball(bust, {0, 33}, 11, columns[0]);
  bust.solid(symmetric("M0-19C24-19 24 2 12 10Q7 14 6 21Q4 25 0 25"), skin);
  bust.fine().solid(symmetric("M0-20Q10-20 14-15Q5-10 4 4L0 7"), armour);
  bust.line("M-8-13H8M-5-7H5M-4-1H4M0-19V-13", shade(armour, 0.5f), 0.9f);
  bust.eyes({.centre{11, -3}, .radius = 4.4f, .skin = skin});
  bust.fine().solid(Path::ellipse({0, 21}, {5.4f, 4}), rose);
  bust.both_sides([&] {
    bust.dot({2, 21}, 1, ink);
    bust.solid(Path::ellipse({13, 32}, {6, 5.4f}), skin);
    bust.line("M8 30h4M8 34h4", ink, 1);
  });
}

void paint_hare(Painter& painter, int mood) {
  constexpr Colour fur = rgb(0xC99660);
  const Portrait bust(painter, mood, rgb(0x8CC956));
  bust.line("M-38-8h10M-41 0h12M-38 8h8", white.faded(0.8f), 2);
  bust.solid(symmetric("M0 22C14 22 22 30 23 50H0"), fur);
  bust.solid(gfx::leaf_shape({-6, -8}, {-19, -51}, 17, -2), fur);
  bust.flat(gfx::leaf_shape({-8, -15}, {-18, -46}, 7, -2), rose);
  bust.solid("M3-12C2-30 8-44 18-45C30-46 40-34 41-22C32-22 24-28 20-33C20-24 18-16 14-10Z", fur);
  bust.flat("M8-16Q8-32 15-38Q16-26 11-16Z", rose);
  bust.solid("M-16 22Q0 30 16 22L2 39ZM-14 24L-33 17L-29 25L-34 30Z", mult);
  bust.solid(symmetric("M0-17C14-17 18-6 19 3L26 8L22 11L25 15C18 25 8 27 0 27"), fur);
  bust.eyes({.centre{9, -1}, .radius = 5.6f, .skin = fur, .glance{0, 0.1f}});
  bust.fine().outlined("M-4 16H4V25H-4Z", white);
  bust.line("M0 18V25", ink, 0.9f);
  bust.both_sides([&] {
    bust.fine().outlined("M0 10C12 6 16 20 6 20Q1 20 0 16Z", ivory);
    bust.line("M11 13L28 10M11 16L27 18", ink, 0.7f);
  });
  bust.fine().solid("M-4 8H4L0 13Z", rose);
  bust.fine().rod("M26 15L28 10", gold, 3);
  bust.ball({24, 23}, 10, gold);
  bust.dot({24, 23}, 7.4f, white);
  bust.flat("M24 23V15.6Q31 16 31.4 23Z", mult);
  bust.ink("M24 17V23H29");
}

// She keeps every pair apart.
void paint_jaguar(Painter& painter, int mood) {
  constexpr Colour fur = rgb(0xF5B03C);
  const Portrait bust(painter, mood, rgb(0x1F7A55));
  bust.both_sides([&] { bust.fine().solid(gfx::leaf_shape({22, 26}, {41, -8}, 13, 2), palette::leaf); });
  bust.solid(symmetric("M0 10H20Q30 28 30 50H0"), fur);
  bust.spot({0, 36}, {10, 16}, ivory);
  bust.both_sides([&] {
    bust.ball({23, -28}, 9, fur);
    bust.dot({23, -27}, 5, palette::dark_wood);
  });
  bust.solid(symmetric("M0-32C20-32 29-18 30-4C33 12 16 23 0 23"), fur);
  bust.both_sides([&] {
    for (const Vec2 place : {Vec2{9, -24}, {20, -19}, {24, 0}, {20, 9}}) {
      bust.dot(place, 2.8f, rgb(0xC9701E));
      bust.line(Path::svg("M-1-3Q-4-1-2.5 2M1.5-2.6L3-.5M2.4 2L.5 3").moved(place), ink, 1.4f);
    }
    for (const Vec2 place : {Vec2{0, -27}, {2.5f, -18}, {0, -13}, {26, -10}}) bust.dot(place, 1.3f, ink);
  });
  bust.eyes(
      {.centre{12.5f, -8}, .radius = 6, .skin = fur, .iris = rgb(0x7FC23C), .droop = 0.3f, .frown = 0.4f});
  bust.fine().outlined(Path::ellipse({0, 17}, {8, 6}), ivory);
  bust.both_sides([&] {
    if (!bust.beaten()) bust.with_outline(0.9f).outlined("M4 14L7 22L10 13Z", white);
    bust.fine().outlined("M0 3C14-2 20 15 8 16Q2 16 0 11Z", ivory);
    bust.line("M7 8h.1M10 10h.1M7 12h.1", ink, 1.2f);
  });
  bust.fine().solid("M-6 1Q0-1 6 1L0 8Z", rgb(0xC9605A));
  bust.both_sides([&] {
    draw_small_ball(bust, {25, 22}, 8, columns[0]);
    bust.solid(Path::ellipse({17, 33}, {9, 7}), fur);
    bust.line("M14 27l-1 4M20 27l-1 4", ink, 1.1f);
    bust.dot({16, 35}, 1.3f, ink);
  });
}

void paint_anteater(Painter& painter, int mood) {
  constexpr Colour fur = rgb(0xB39A82);
  constexpr Colour dark_fur = rgb(0x4A3838);
  const Portrait bust(painter, mood, rgb(0xC3D95C));
  const char* body = "M-4 50C-8 34 4 16 2-4L28-16C32 4 48 14 44 50Z";
  bust.solid(body, fur);
  {
    const Inside inside(bust, body);
    bust.flat("M-6 2Q16 18 46 12V22Q20 28-6 40Z", ivory);
    bust.flat("M-6 7Q16 22 46 16Q20 24-6 34Z", dark_fur);
  }
  bust.ball({9, -31}, 5, fur);
  if (!bust.beaten()) bust.fine().rod("M-35 5C-42 16-26 12-29 20C-32 32-12 33-12 20", rose, 2.4f);
  bust.solid(
      "M29-14C30-32 10-36-2-26C-14-16-28-14-38-1C-41 5-35 8-31 5C-22-4-12-4 0 0L5 5L8 2L14 7L16 2L22 "
      "4L23-1Q29-5 29-14Z",
      fur);
  bust.fine().solid(Path::ellipse({-36, 1}, {4, 3.6f}), dark_fur);
  bust.line("M-24-11l2 3M-18-14l2 3M-12-17l2 3M26 28l3 5M19 33l2 5", shade(fur, 0.5f), 1);
  bust.ball({25, -28}, 6, fur);
  bust.dot({25, -28}, 2.8f, rose);
  bust.look({.centre{7, -17}, .radius = 6.4f, .skin = fur, .glance{-0.4f, 0.4f}});
  bust.blush({16, -7}, 4.4f);
  draw_small_ball(bust, {-20, 20}, 7.5f, columns[1]);
  bust.with_outline(0.9f).outlined("M2 30Q-8 28-11 35L0 34Q-7 36-7 41L3 38Z", ivory);
  bust.solid(Path::ellipse({7, 35}, {9, 6.5f}), fur);
}

// Enormous and unbothered, with the target on her head.
void paint_capybara(Painter& painter, int mood) {
  constexpr Colour fur = rgb(0xB87A48);
  const Portrait bust(painter, mood, rgb(0x7FD0C4));
  bust.solid(symmetric("M0 0H22Q38 16 38 50H0"), fur);
  bust.both_sides([&] { bust.solid(Path::ellipse({21, -23}, {5, 6}), shade(fur, 0.35f)); });
  bust.ball({0, -36}, 12, mult);
  bust.dot({0, -36}, 8, ivory);
  bust.dot({0, -36}, 4, mult);
  bust.solid(symmetric("M0-25C16-25 23-22 25-8C32 10 28 29 0 29"), fur);
  bust.fine().solid(symmetric("M0-5C13-5 15 0 16 12C17 24 8 26 0 26"), rgb(0x7D5238));
  bust.eyes({.centre{17, -11}, .radius = 4.6f, .skin = fur, .droop = 0.52f, .glance{0, 0.4f}});
  bust.both_sides([&] {
    bust.line("M4 4L8 1", ink, 3);
    bust.blush({22, 4}, 4);
  });
  bust.ink("M0 7V17");
  bust.smile({0, 16}, 7, 0.4f);
  bust.line("M-5-20v3M0-21v4M5-20v3", shade(fur, 0.4f), 1);
  bust.fine().outlined("M-50 33Q-40 28-30 33S-12 35-4 33S14 36 24 33S40 30 50 33V55H-50Z", palette::lake);
  bust.shine("M-14 39h9M4 40h7", 1.4f);
  bust.fine().solid(gfx::leaf_shape({6, 18}, {28, 22}, 7), good);
}

// Dressed for the dance, in the white hat that hides his blowhole, and juggling a pair.
void paint_boto(Painter& painter, int mood) {
  constexpr Colour skin = rgb(0xF79BB4);
  const Portrait bust(painter, mood, rgb(0x2480B5));
  bust.solid("M24 0Q32-8 41-6Q36 2 37 16Z", shade(skin, 0.15f));
  const char* body =
      "M4 50Q6 26-6 13Q-20 9-35 8Q-40 5-36 2Q-41-4-33-4Q-22-3-17-6C-22-30 16-36 27-10Q40 16 28 50Z";
  bust.solid(body, skin);
  {
    const Inside inside(bust, body);
    bust.flat("M-40 2Q-12 5 2 5Q20 20 15 50H-40Z", light(skin, 0.65f));
  }
  bust.ink(bust.beaten() ? "M-36 2Q-12 2 0 3Q6 4 8 8" : "M-36 2Q-12 5 0 4Q7 3 9-1");
  bust.solid("M20 14C28 12 32 24 24 34Q20 24 17 21Z", skin);
  bust.fine().solid("M2 20L-8 17L-5 28L9 12L12 23Z", blue);
  bust.fine().ball({2, 20}, 2.2f, blue);
  bust.look({.centre{3, -8}, .radius = 5.4f, .skin = skin, .iris = sapphire});
  bust.blush({15, -1}, 4.4f);
  bust.shine("M-14-12Q-13-18-8-21", 2);
  draw_small_ball(bust, {-31, -12}, 6.5f, columns[3]);
  draw_small_ball(bust, {-27, -25}, 6, columns[3]);
  bust.fine().outlined("M-50 30Q-38 22-28 30Q-20 36-12 33Q-4 42 10 38Q24 40 30 30L50 26V55H-50Z", glass);
  const Placed hat(bust, {11, -25}, 1, 0.25f);
  bust.solid("M-15 0L-13-17Q-6-21 0-17Q6-21 13-17L15 0Z", white);
  bust.flat("M-15 0L-14.2-7H14.2L15 0Z", blue);
  bust.solid("M-25-3Q0 3 25-3Q24 6 0 6Q-24 6-25-3Z", white);
}

// He has made off with the jewels.
void paint_tamarin(Painter& painter, int mood) {
  constexpr Colour mane = rgb(0xF58A1F);
  constexpr Colour skin = rgb(0xD9AC96);
  const Portrait bust(painter, mood, rgb(0x3D5FC4));
  bust.solid(symmetric("M0 16H14Q24 30 24 50H0"), mane);

  const Path ruff = symmetric(
      "M0-39Q10-46 22-40L18-37Q30-36 35-25L30-26Q38-16 37-4L33-8Q36 4 30 14L28 8Q26 20 16 25L16 19Q10 27 0 "
      "30");
  bust.solid(ruff, mane);
  bust.flat(ruff.scaled({0.76f, 0.76f}).moved({0, -2}), rgb(0xFFB93C));
  bust.both_sides(
      [&] { bust.line("M0-25V-36M7-26Q12-33 19-32M21-16Q27-13 28-7M18 2Q21 8 19 13", mane, 1.4f); });
  bust.fine().solid(symmetric("M0-18C8-28 22-20 17-6Q15-2 12 0C15 10 8 15 0 15"), skin);
  bust.eyes({.centre{8, -11}, .radius = 5, .skin = skin, .iris = palette::dark_wood, .glance{-0.3f, 0.1f}});
  bust.both_sides([&] { bust.line("M1.4-1l1-1", ink, 1.5f); });
  bust.smile({0, 5}, 7, 0.9f);
  draw_jewel(bust.fine(), {-20, 23}, 10, 6, ruby);
  draw_jewel(bust.fine(), {20, 23}, 10, 4, emerald);
  bust.both_sides([&] { bust.fine().solid(gfx::puff_shape({17, 32}, {5.5f, 3}, 6), skin); });
  draw_glint(bust, {-25, 16}, 6);
}

constexpr NamedPainting paintings[]{{"armadillo", paint_armadillo}, {"hare", paint_hare},
                                    {"jaguar", paint_jaguar},       {"anteater", paint_anteater},
                                    {"capybara", paint_capybara},   {"boto", paint_boto},
                                    {"tamarin", paint_tamarin}};

}  // namespace

std::span<const motifs::NamedPainting> mammal_portraits() { return paintings; }

}  // namespace qm::orbita::art
