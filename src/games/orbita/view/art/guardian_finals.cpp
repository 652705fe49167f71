#include "games/orbita/view/art/guardians.hpp"

namespace qm::orbita::art {
namespace {

using namespace motifs;

// The serpent of fire, whose eyes are its lamps.
void paint_boitata(Painter& painter, int mood) {
  constexpr Colour scales = rgb(0xF5701F);
  const Portrait bust(painter, mood, rgb(0x5A1426), ruby);
  bust.glow({0, -4}, 43, scales);
  const float heat = bust.beaten() ? 0.6f : 1;
  bust.both_sides([&] {
    draw_flame(bust, {31, 12}, 13 * heat, 0.3f);
    draw_flame(bust, {25, -21}, 17 * heat, 0.9f);
  });
  draw_flame(bust, {0, -33}, 21 * heat);
  for (const char* coil : {"M-32 30Q0 46 32 28", "M0 4C-4 20 24 16 20 27C14 36-14 32-24 24"}) {
    bust.rod(coil, scales, 12);
  }
  for (const Vec2 place : {Vec2{-21, 25}, {-10, 30}, {2, 32}, {14, 30}, {18, 21}})
    bust.flat(gfx::star_shape(place, 2, 4.4f, 3.4f), starlight);
  bust.solid(symmetric("M0-28C14-28 27-22 27-10C27 0 16 4 12 11Q8 16 0 16"), scales);
  bust.flat("M0-26L5-19L0-12L-5-19ZM0-10L3-6L0-2L-3-6Z", starlight);
  bust.eyes({.centre{14, -11},
             .radius = 7.4f,
             .skin = mult,
             .iris = rgb(0x35C6DE),
             .droop = 0.25f,
             .frown = 0.45f,
             .ball = rgb(0xFFF8C4)});
  bust.fine().rod("M0 11V20L-3 25M0 20L3 25", ruby, 1.4f);
  bust.both_sides([&] {
    bust.line("M2.6 4l1.4-1", ink, 1.6f);
    bust.with_outline(0.8f).outlined("M5 9L7 17L10 7Z", white);
  });
  bust.smile({0, 6.5f}, 12, 0.6f);
}

// One eye, and a mouth in its belly, where your balls have gone.
void paint_mapinguari(Painter& painter, int mood) {
  constexpr Colour fur = rgb(0xA8552F);
  constexpr Colour hide = rgb(0xE0B080);
  const Portrait bust(painter, mood, rgb(0x2C6B3C), emerald);
  bust.both_sides([&] { bust.ball({20, -34}, 6, fur); });
  bust.solid(symmetric("M0-47L4-41L10-45L11-39Q22-35 23-24L28-20L25-17L33-10L30-8L38 0L35 2L42 14V50H0"),
             fur);
  bust.both_sides([&] { bust.line("M25-6l3 5M20-2l2 5M19-27l2 5", shade(fur, 0.5f), 1.2f); });
  bust.fine().solid(symmetric("M0-34C20-34 22-8 10-3Q5 0 0 0"), hide);
  bust.look({.centre{0, -20}, .radius = 10, .skin = hide, .iris = emerald, .droop = 0.25f, .glance{0, 0.2f}});
  bust.fine().solid(symmetric("M0-29L9-34L16-35L14-30L6-27L0-25"), shade(fur, 0.4f));
  bust.both_sides([&] { bust.line("M2-4l1.4-1", ink, 1.8f); });
  const Path maw =
      symmetric(bust.beaten() ? "M0 10Q20 10 21 28Q10 32 0 31" : "M0 9Q14 9 24 4C26 28 14 37 0 37");
  bust.outlined(maw, mouth_red);
  {
    const Inside inside(bust, maw);
    bust.spot({0, 35}, {15, 9}, rose);
    draw_small_ball(bust, {-6, 24}, 6.5f, columns[0]);
    draw_small_ball(bust, {7, 25}, 6, columns[4]);
    bust.with_outline(0.9f).outlined(symmetric("M0 0H26L19 17L15 9L11 17L7 10L3.5 16L0 10"), white);
  }
  bust.both_sides([&] {
    bust.solid(gfx::puff_shape({35, 17}, {6, 9}, 7), shade(fur, 0.2f));
    bust.with_outline(0.9f).outlined("M32 10Q24 10 22 16L31 15Q24 17 23 23L31 20Q26 23 26 28L33 24Z", ivory);
  });
}

// His face is a dial and his moustache its hands, and the watch that he swings sends you to sleep.
void paint_clockmaker(Painter& painter, int mood) {
  const Portrait bust(painter, mood, rgb(0x1D6B7A), sapphire);
  bust.both_sides([&] {
    bust.fine().solid(gear_shape({30, 5}, 12, 9), silver);
    bust.fine().outlined(Path::circle({31, 6}, 3.4f), iron);
  });
  bust.solid(symmetric("M0 20C18 20 30 26 33 50H0"), rgb(0x5A2E82));
  bust.fine().solid(symmetric("M0 18H10L6 28L8 32L4 35L5 39L0 43"), white);
  draw_jewel(bust.fine(), {0, 29}, 4, 4, ruby);
  bust.fine().rod("M0-34V-45M-4-45H4", silver, 2.6f);
  bust.both_sides([&] {
    const Placed bell(bust, {21, -34}, 1, 0.66f);
    bust.ball({0, -10}, 2.2f, gold);
    bust.solid("M-12 3C-12-13 12-13 12 3Z", gold);
  });
  {
    const Placed dial(bust, {0, -7});
    bust.ball({}, 29, brass);
    bust.fine().outlined(Path::circle({}, 24.5f), ivory);
    around(bust, 12, [&](int hour) { bust.line("M0-22.6V-20", ink, hour % 3 == 0 ? 2 : 1); });
  }
  bust.fine().outlined(gear_shape({10, -13}, 10.5f, 12), copper);
  bust.look({.centre{-9, -12},
             .radius = 5.2f,
             .skin = pale_brass,
             .iris = sapphire,
             .droop = 0.4f,
             .frown = -0.35f,
             .glance{0.2f, 0.3f}});
  bust.look({.centre{10, -13}, .radius = 6.4f, .skin = pale_brass, .iris = sapphire});
  bust.line("M-16-21L-4-18", ink, 2.2f);
  bust.both_sides([&] {
    const Placed pointer(bust, {0, 1}, 1, bust.beaten() ? 0.7f : -0.1f);
    bust.flat("M0-2Q6 0 11-1L13-4L22-2L14 4L11 2Q6 4 0 2Z", ink);
  });
  bust.fine().ball({0, 0}, 3, gold);
  bust.smile({0, 9}, 5.5f, 0.5f);
  bust.with_outline(0.7f).rod("M0 29Q-8 30-15 22", gold, 1.2f);
  const Placed swinging(bust, {-22, 25}, 1.15f);
  bust.fine().ball({}, 8, gold);
  bust.dot({}, 5.8f, white);
  bust.line("M0 0c2-2 3 2 0 2.4c-4 0-3-6 .4-6c3 0 4 3 3.6 5", sapphire, 1.2f);
}

// Her cloak is the sky and her crown the moon. She holds up the three stars that she asks for.
void paint_night(Painter& painter, int mood) {
  constexpr Colour skin = rgb(0xA09CEB);
  constexpr Colour sky = rgb(0x211C5E);
  const Portrait bust(painter, mood, rgb(0x9A58B8), rgb(0xB877F0));
  bust.glow({0, -8}, 43, rgb(0xFFD6F0));
  const Path cloak = symmetric("M0-37C20-37 28-20 28-6C28 6 42 10 40 26L30 50H0");
  bust.outlined(cloak, sky);
  bust.wash(cloak, Paint::linear({0, -30}, {0, 44}, {{0, sky}, {1, rgb(0x3D3AA8)}}));
  bust.both_sides([&] {
    for (const Vec2 place : {Vec2{23, -10}, {26, 8}, {33, 18}, {18, 17}})
      draw_glint(bust, place, 3, starlight);
    bust.line("M22 0h.1M30 12h.1M25 20h.1M19-22h.1M26 29h.1", white, 1.1f);
  });
  bust.fine().solid(symmetric("M0 10H5V19L12 21L0 32"), skin);
  bust.solid(symmetric("M0-27C12-27 17-16 17-5C16 8 7 16 0 16"), skin);
  bust.both_sides([&] {
    bust.fine().solid("M0-29C14-31 22-18 18 2C16-10 6-14 0-24Z", rgb(0xE4E6FF));
    bust.line("M3.5-10.5Q8-13 12-10.5", sky, 1.2f);
    bust.fine().outlined(gfx::twinkle_shape({18, 7}, 4), starlight);
  });
  bust.human_eyes({7.5f, -4}, 4.1f, gold);
  bust.line("M-1.4 3Q0 4.2 1.4 3", sky, 1);
  bust.flat(symmetric(bust.beaten() ? "M0 7Q3 7 4 11H0" : "M0 8Q2 6.4 5.4 7.4Q3 11.6 0 11.4"), rgb(0x7A2260));
  bust.solid(symmetric("M0-36Q14-37 13-52C26-38 14-26 0-26"), rgb(0xFFF3C4));
  draw_glint(bust, {0, -45}, 7);
  bust.line("M-16 30L0 35L16 30", starlight, 1);
  for (const Vec2 place : {Vec2{-16, 30}, {0, 35}, {16, 30}}) {
    bust.glow(place, 11, starlight.faded(0.6f));
    bust.fine().solid(gfx::star_shape(place, 5, 7, 3.4f), starlight);
  }
}

constexpr NamedPainting paintings[]{{"boitata", paint_boitata},
                                    {"mapinguari", paint_mapinguari},
                                    {"clockmaker", paint_clockmaker},
                                    {"night", paint_night}};

}  // namespace

std::span<const motifs::NamedPainting> final_portraits() { return paintings; }

}  // namespace qm::orbita::art
