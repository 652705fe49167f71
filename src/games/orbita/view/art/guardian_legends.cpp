#include "games/orbita/view/art/guardians.hpp"
#include "games/orbita/view/art/pieces.hpp"

namespace qm::orbita::art {
namespace {

using namespace motifs;

// Where her head should be there is a fire, which remembers the shape of it.
void paint_mule(Painter& painter, int mood) {
  constexpr Colour coat = rgb(0x8A5A3C);
  constexpr Colour blaze = rgb(0xFF9A2E);
  const Portrait bust(painter, mood, rgb(0x4B2E6B));
  bust.glow({0, -8}, 42, blaze.faded(0.6f));
  bust.rod("M4 38L-10 26L-20 31", coat, 7);
  bust.fine().solid("M-18 25L-26 25Q-30 31-24 38L-16 34Z", silver);
  bust.solid("M2 14L28 4Q34 22 46 30V50H-6Q-6 30 2 14Z", coat);
  bust.solid("M-8-22Q-16-36-8-49Q2-38 2-26Z", mult);
  bust.solid(
      "M2 16Q4 8 0 4Q-10 8-20 14C-36 20-43 2-33-5Q-20-14-12-23Q-4-28 3-27Q4-42 17-49Q19-36 14-26Q24-28 28-37"
      "Q33-26 27-18Q35-18 39-25Q41-12 32-6Q37-5 40-8Q38 3 29 7Z",
      mult);
  bust.flat(
      "M7 12Q8 2 2-2Q-10 2-18 8L-26-6Q-12-24 6-21Q8-34 14-41Q14-30 9-20Q18-20 25-26Q24-18 20-12Q28-12 34-16"
      "Q32-6 24-2L27 5Z",
      blaze);
  bust.flat("M11 11Q9 2 13-8Q15-3 18-3L22-7Q20 2 23 7Z", starlight);
  bust.flat("M-25-8C-16-4-14 6-20 12C-34 18-41 2-32-4Z", starlight);
  bust.line("M-32 2l2-2", mouth_red, 3);
  bust.ink(bust.beaten() ? "M-33 11Q-24 6-17 9" : "M-33 10Q-22 11-16 3");
  bust.look({.centre{-5, -12},
             .radius = 5.6f,
             .skin = blaze,
             .iris = rgb(0xB8321E),
             .droop = 0.26f,
             .frown = 0.35f});
  const float heat = bust.beaten() ? 2.4f : 4.4f;
  for (const Vec2 ember : {Vec2{-22, -25}, {-32, -16}}) draw_flame(bust.with_outline(5), ember, heat, 0.3f);
  bust.rod("M0 17Q16 20 30 7", emerald, 5);
  bust.fine().rod("M15 23C7 37 30 35 22 22", silver, 2.6f);
}

// The alligator witch, with a sleeping draught.
void paint_cuca(Painter& painter, int mood) {
  constexpr Colour scales = rgb(0x4FAE52);
  constexpr Colour robe = rgb(0x7440B5);
  const Portrait bust(painter, mood, rgb(0xD9739C));
  bust.solid(gfx::puff_shape({18, 0}, {19, 24}, 11), rgb(0xFFC93C));
  bust.solid("M-12 50Q-10 24 4 18H22Q34 26 36 50Z", robe);
  bust.solid("M2 10H22V24Q12 32 2 24Z", scales);
  for (const Vec2 bead : {Vec2{2, 26}, {7, 29}, {13, 30}, {19, 28}}) bust.fine().ball(bead, 2.2f, gold);
  bust.solid("M-33 6H20C20 20 0 18-26 15Q-33 13-33 6Z", rgb(0xCFE08A));
  bust.solid("M25-6C26-24-6-28-8-8Q-18-5-27-6C-30-13-40-10-39 0Q-39 7-30 8Q0 12 14 5C20 12 26 4 25-6Z",
             scales);
  bust.with_outline(0.8f).outlined("M-31 8l3 5l2-4.5ZM-21 9l3 5l2-4.6ZM-11 9.5l3 5l2-5ZM-1 9l3 4l2-5Z",
                                   white);
  bust.line("M-34-4l2-1M12 2Q16 3 17 6", ink, 1.6f);
  bust.line("M-20-1h.1M-14 1h.1M-13-3h.1", shade(scales, 0.35f), 2);
  {
    const Placed hat(bust, {11, -22}, 1, 0.18f);
    bust.solid("M-14 0Q-10-22 2-27Q16-30 22-18Q14-22 10-18L15 0Z", robe);
    bust.flat("M-14 0L-12.5-7H13.2L15 0Z", gold);
    bust.solid(Path::ellipse({}, {26, 3.6f}), robe);
  }
  for (const Vec2 centre : {Vec2{-3, -12}, {11, -10}})
    bust.look({.centre = centre,
               .radius = 5.8f,
               .skin = rgb(0xB877F0),
               .iris = gold,
               .droop = 0.42f,
               .glance{-0.4f, 0.4f}});
  bust.fine().solid("M-21 20H-15V25C-6 30-10 40-18 40S-30 30-21 25Z", glass);
  bust.flat("M-25 31H-11C-10 41-26 41-25 31Z", robe);
  bust.line("M-37-22h6l-6 7h6M-28-34h8l-8 9h8", white, 2);
}

// The forest's keeper has hair of flame, and leaves footprints that point the wrong way.
void paint_curupira(Painter& painter, int mood) {
  constexpr Colour skin = rgb(0xC4814A);
  const Portrait bust(painter, mood, rgb(0x2E8F4F));
  bust.solid(symmetric("M0 24C14 24 24 28 26 50H0"), skin);
  for (const Vec2 tip : {Vec2{24, 33}, {14, 41}, {0, 44}})
    bust.both_sides([&] { bust.fine().solid(gfx::leaf_shape({tip.x / 4, 24}, tip, 10), good); });
  bust.solid(
      "M-20 6C-34-4-34-18-33-28Q-28-22-24-23C-26-34-20-42-14-47Q-13-38-7-35C-5-44 2-49 10-51Q7-42 12-36"
      "Q18-42 27-42Q21-34 25-25Q30-25 35-30C36-14 32-2 20 6Z",
      rgb(0xF0462D));
  bust.flat("M-20-6Q-24-18-17-31Q-12-25-5-26Q-3-35 3-39Q3-29 10-26L17-31Q16-22 25-18L20-6Z", rgb(0xFFA51F));
  bust.both_sides([&] { bust.fine().solid("M18-1L27-3Q28 8 18 10Z", skin); });
  bust.solid(symmetric("M0-12L6-18L10-13L18-14C25 8 16 24 0 24"), skin);
  bust.human_eyes({9, 1}, 4.8f, rgb(0x2E8F4F));
  bust.both_sides([&] {
    bust.line("M5-7Q10-10 14-7", rgb(0x9C2418), 1.6f);
    bust.blush({13, 9}, 3.6f);
  });
  bust.line("M-2 8Q0 10 2 8", shade(skin, 0.5f), 1.2f);
  bust.grin({0, 14}, 6.5f);
  for (const Vec2 place : {Vec2{-33, 15}, {33, 15}}) {
    const Placed print(bust, place, Vec2{place.x > 0 ? -1.f : 1.f, place.x > 0 ? -1.f : 1.f});
    bust.flat("M-3-3Q3-6 3 0Q1 3 2 6Q-1 9-3 6Z", starlight);
    bust.line("M2-7h.1M-1-7.4h.1M-3.6-6h.1", starlight, 2.2f);
  }
}

// The river's singer, who draws everything down.
void paint_iara(Painter& painter, int mood) {
  constexpr Colour skin = rgb(0xBF8050);
  constexpr Colour hair = rgb(0x1F4A50);
  const Portrait bust(painter, mood, rgb(0x55CFD9));
  bust.solid("M18 36Q34 22 30 4Q21-2 23-15Q27-7 33-6Q36-14 45-15Q44-2 35 4Q42 22 32 38Z", emerald);
  bust.line("M32 2L27-6M33 2L39-8M31 13q2 3 5 0M29 20q3 3 6 0M26 26q3 3 7 0", shade(emerald, 0.4f), 1);
  const Placed seated(bust, {-4, 0});
  bust.solid(symmetric("M0-35C22-35 26-16 25-2C24 10 33 16 27 40H0"), hair);
  bust.solid(symmetric("M0 10H5V20Q20 22 21 44H0"), skin);
  bust.solid(symmetric("M0-26C14-26 18-14 17-3C16 9 7 16 0 16"), skin);
  bust.fine().solid("M4-30C-18-34-24-14-19 6C-16-8-2-12 4-22C8-14 16-10 19 2C24-14 18-30 4-30Z", hair);
  bust.line("M-4-28Q-16-24-19-12M-22 8Q-28 20-24 30M22 10Q27 18 24 28", emerald.faded(0.7f), 1.2f);
  bust.human_eyes({7.5f, -4}, 4.1f, rgb(0x1F7A55));
  bust.both_sides([&] { bust.blush({11, 3}, 3.4f); });
  bust.line("M-1.4 2.4Q0 3.6 1.4 2.4", shade(skin, 0.5f), 1);
  bust.grin({0, 7.5f}, 4.6f);
  for (const Vec2 bead : {Vec2{7, 21}, {4, 24}, {0, 25}})
    bust.both_sides([&] { bust.with_outline(0.7f).ball(bead, 1.7f, white); });
  bust.fine().outlined("M-50 30Q-38 24-28 30S-12 32-4 30S14 34 24 30S40 28 54 30V55H-50Z", rgb(0x2480B5));
  bust.stamp(mark, {4, 35}, 0.14f);
  bust.shine("M-14 35h8M14 35h6", 1.4f);
  bust.line("M-28-9V-19l6-2v9", white, 1.3f);
  bust.line("M-29.4-9h.1M-23.4-12h.1", white, 3.8f);
  const Placed lily(bust, {15, -27});
  around(bust, 7,
         [&](int) { bust.with_outline(0.9f).outlined(gfx::leaf_shape({}, {0, -11}, 6), rgb(0xFFC4DA)); });
  bust.fine().ball({}, 2.6f, gold);
}

// The prankster in his red cap rides a whirlwind, and has a stray to slip in.
void paint_saci(Painter& painter, int mood) {
  constexpr Colour skin = rgb(0x96603B);
  constexpr Colour hair = rgb(0x33211E);
  const Portrait bust(painter, mood, rgb(0xF5C445));
  for (const float reach : {36.f, 28.f}) bust.line(Path().arc({0, 2}, reach + 3, -0.3f, 0.6f), white, 1.8f);
  bust.solid(symmetric("M0 20C14 20 22 24 24 50H0"), mult);
  bust.fine().solid("M-6 16H6V22Q0 29-6 22Z", skin);
  bust.solid(gfx::puff_shape({0, -11}, {21, 13}, 14), hair);
  bust.both_sides([&] { bust.fine().ball({20, 1}, 4, skin); });
  bust.solid(symmetric("M0-15C12-15 19-12 19 1C19 14 10 21 0 21"), skin);
  bust.solid("M-20-19C-18-40 0-49 16-46C28-44 36-34 37-22C30-26 26-32 19-33Q21-26 20-19Z", palette::tomato);
  bust.rod("M-20-17Q0-25 20-17", rgb(0xC22D32), 5);
  bust.human_eyes({8, -1.5f}, 4.4f, palette::dark_wood);
  bust.line("M-12-9Q-8-11-4-9M4-10.5Q9-14 13-10", hair, 1.5f);
  bust.line("M-2.4 5.5Q0 7.4 2.4 5.5", shade(skin, 0.6f), 1.2f);
  bust.both_sides([&] { bust.blush({13, 7}, 3.4f); });
  if (bust.beaten()) {
    bust.smile({0, 12}, 6);
  } else {
    bust.ink("M-7 11Q1 17 8 10M7 8.6l2.4 2");
  }
  bust.rod("M-19 28Q-30 24-31 13", skin, 4.4f);
  bust.fine().solid(gfx::puff_shape({2, 41}, {30, 8}, 12), ivory);
  bust.line("M-14 39c4-6 10 0 5 2M4 39c5-7 12 0 6 2", shade(ivory, 0.35f), 1.1f);
  bust.fine().solid(gfx::leaf_shape({27, 25}, {35, 17}, 5), palette::leaf);
  draw_small_ball(bust, {-32, 2}, 7, moon_rock);
  draw_small_ball(bust, {-34, -17}, 5, moon_rock);
  bust.fine().solid(Path::ellipse({-31, 11}, {6, 3}), skin);
}

// He grows with the moon, and has outgrown his shirt.
void paint_werewolf(Painter& painter, int mood) {
  constexpr Colour fur = rgb(0x7C7F99);
  const Portrait bust(painter, mood, rgb(0x25306B));
  bust.glow({0, -8}, 42, starlight);
  bust.dot({0, -8}, 32, rgb(0xFFF3C4));
  bust.solid(symmetric("M0 16C20 14 34 22 38 50H0"), palette::tomato);
  bust.line("M-30 28H30M-30 36H30M-22 20V44M22 20V44", ink.faded(0.35f), 2.6f);
  bust.fine().solid(symmetric("M0 14H15L12 26L15 28L8 33L9 37L0 44"), light(fur, 0.5f));
  bust.both_sides([&] {
    bust.solid("M7-24Q14-40 27-46Q32-28 23-12Z", fur);
    bust.flat("M14-24Q18-34 25-39Q27-28 22-19Z", rose);
  });
  bust.solid(symmetric("M0-32L4-27L8-30L9-26Q22-24 24-11L32-4L27-2L34 7L26 8L28 15Q14 18 9 24H0"), fur);
  bust.eyes({.centre{11, -10}, .radius = 5.2f, .skin = fur, .iris = gold, .droop = 0.25f, .frown = 0.4f});
  bust.both_sides([&] { bust.fine().outlined("M4-14L19-22L17-18L21-17Z", shade(fur, 0.5f)); });
  bust.fine().outlined("M-11 10H11C10 26-10 26-11 10Z", mouth_red);
  bust.spot({0, bust.beaten() ? 22.f : 19.f}, {4.4f, bust.beaten() ? 6.f : 3.f}, rose);
  bust.both_sides([&] { bust.with_outline(0.8f).outlined("M5 12L7.5 19L10 12Z", white); });
  bust.fine().solid(symmetric("M0-8C6-8 6-2 12 2C19 12 6 17 0 11"), light(fur, 0.6f));
  bust.fine().solid("M-6 1Q0-2 6 1Q5 7 0 8Q-5 7-6 1Z", rgb(0x3A2C3C));
}

constexpr NamedPainting paintings[]{{"mule", paint_mule}, {"cuca", paint_cuca}, {"curupira", paint_curupira},
                                    {"iara", paint_iara}, {"saci", paint_saci}, {"werewolf", paint_werewolf}};

}  // namespace

std::span<const motifs::NamedPainting> legend_portraits() { return paintings; }

}  // namespace qm::orbita::art
