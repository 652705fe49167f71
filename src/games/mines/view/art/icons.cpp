#include "games/mines/view/art/icons.hpp"

#include "games/mines/view/art/colours.hpp"
#include "gfx/brush.hpp"

namespace qm::mines::icons {
namespace {

using namespace palette;
using gfx::Brush;

constexpr float outline = 6;
constexpr Colour steel = rgb(0xD5DEE6);
constexpr Colour glass = rgb(0xDDF3FA);

void draw_spade(Painter& painter, int) {
  const Brush brush(painter, 5.5f);
  const Placed tilted(painter, {-1, 1}, 1, gfx::pi / 4);
  brush.rod("M0 4V-42M-12-43H12", light(wood), 10);
  brush.solid("M-22 2H22V24Q20 44 0 53Q-20 44-22 24Z", steel);
  brush.ink("M0 2V24");
}

void draw_flag(Painter& painter, int) {
  const Brush brush(painter, outline);
  brush.solid("M-26-36Q-8-42 8-35Q24-29 41-33L25-11L41 12Q24 17 8 10Q-8 4-26 9Z", tomato);
  brush.shine("M-14-27Q-5-29 4-25", 5);
  brush.rod("M-29 38V-38", paper, 9);
}

void draw_bulb(Painter& painter, int) {
  const Brush brush(painter, outline);
  brush.solid(Path::rect({-13, 18, 26, 24}, 8), steel);
  brush.solid("M-14 21C-15 8-31 4-31-14C-31-52 31-52 31-14C31 4 15 8 14 21Z", corn);
  brush.line("M0 19V2M-9-7L0 2L9-7", shade(pig), 5);
  brush.shine("M-19-16Q-18-28-7-31", 6);
}

void draw_stopwatch(Painter& painter, int) {
  const Brush brush(painter, outline);
  brush.rod("M0-26V-38M-9-39H9M24-19L31-26", corn, 8);
  brush.outlined(Path::circle({0, 9}, 34), paper);
  brush.flat(Path().move_to({0, 9}).arc({0, 9}, 27, -gfx::pi / 2, -0.2f).close(), tomato);
  brush.line("M0-15V9L22 4", ink, 6);
  brush.dot({0, 9}, 6, ink);
}

void draw_trophy(Painter& painter, int) {
  const Brush brush(painter, 5);
  brush.with_outline(4.5f).rod("M-24-28H-40Q-42-4-18-1M24-28H40Q42-4 18-1", corn, 6);
  brush.solid("M-27-40H27Q29 4 6 12Q5 24 14 29H-14Q-5 24-6 12Q-29 4-27-40Z", corn);
  brush.solid(Path::rect({-23, 30, 46, 12}, 4), light(wood));
  brush.shine("M-15-29Q-15-13-9-5", 6);
}

void draw_calendar(Painter& painter, int) {
  const Brush brush(painter, outline);
  brush.solid(Path::rect({-37, -32, 74, 73}, 9), paper);
  brush.flat("M-37-11V-23Q-37-32-28-32H28Q37-32 37-23V-11Z", tomato);
  brush.with_outline(4).rod("M-18-41V-27M18-41V-27", steel, 7);
  brush.with_outline(3.5f).outlined(gfx::star_shape({0, 16}, 5, 18, 9), corn);
}

void draw_plot(Painter& painter, int) {
  const Brush brush(painter, outline);
  brush.outlined(Path::rect({-39, -39, 78, 78}, 10), ink);
  for (const Vec2 corner : {Vec2{-39, -39}, {2, -39}, {-39, 2}}) {
    brush.flat(Path::rect({corner.x, corner.y, 37, 37}, 8), shade(colours::turf, 0.3f));
    brush.flat(Path::rect({corner.x, corner.y, 37, 30}, 8), light(colours::turf, 0.15f));
  }
  brush.flat(Path::rect({2, 2, 37, 37}, 8), colours::earth);
  brush.line("M14 16L22 11V31", colours::numbers[0], 7);
}

void draw_again(Painter& painter, int) {
  Path arrow;
  arrow.arc({0, 3}, 38, 0.35f, 5.5f).line_to({37, -34}).line_to({39, 2}).line_to({3, 0});
  arrow.arc({0, 3}, 22, 5.5f, 0.35f).close();
  Brush(painter, outline).outlined(arrow, paper);
}

void draw_film(Painter& painter, int) {
  const Brush brush(painter, outline);
  brush.outlined(Path::rect({-39, -36, 78, 72}, 5), shade(dark_wood, 0.6f));
  for (int hole = 0; hole < 8; ++hole) {
    brush.flat(Path::rect({-35.f + 19.5f * (hole % 4), hole < 4 ? -34.f : 24.f, 11.5f, 10}, 2), paper);
  }
  brush.flat(Path::rect({-36, -19, 72, 38}, 4), light(lake, 0.15f));
  brush.flat("M-10-14L16 0L-10 14Z", white);
}

void draw_odds(Painter& painter, int) {
  const Brush brush(painter, outline);
  brush.rod("M18 18L36 36", corn, 13);
  brush.outlined(Path::circle({-9, -9}, 34), glass);
  brush.line("M2-26L-20 8", ink, 7);
  brush.dot({-22, -20}, 7.5f, tomato);
  brush.dot({4, 2}, 7.5f, tomato);
}

void draw_book(Painter& painter, int) {
  const Brush brush(painter, 5);
  brush.outlined(Path::rect({-44, -23, 88, 57}, 5), tomato);
  brush.both_sides([&] {
    brush.with_outline(4).outlined("M2-24Q16-37 37-32V21Q16 17 2 28Z", paper);
    brush.line("M11-15Q19-20 29-19M11-2Q19-7 29-6M11 11Q19 6 29 7", wood, 4.5f);
  });
}

void draw_shield(Painter& painter, int) {
  const Brush brush(painter, outline);
  brush.solid("M0-42Q16-30 36-30C38 6 28 30 0 42C-28 30-38 6-36-30Q-16-30 0-42Z", leaf);
  brush.with_outline(3.5f).rod("M-17 0L-5 13L18-14", white, 10);
}

void draw_die(Painter& painter, int) {
  const Brush brush(painter, outline);
  const Placed tilted(painter, {}, 1, 0.2f);
  brush.solid(Path::rect({-35, -35, 70, 70}, 14), paper);
  for (const Vec2 pip : {Vec2{-18, -18}, {17, -18}, {-18, 17}, {17, 17}}) brush.dot(pip, 7.5f, ink);
  brush.dot({-0.5f, -0.5f}, 8, tomato);
}

void draw_menu(Painter& painter, int) {
  Brush(painter, outline).rod("M-29-28H29M-29 0H29M-29 28H29", paper, 13);
}

}  // namespace

const gfx::Art spade{draw_spade};
const gfx::Art flag{draw_flag};
const gfx::Art bulb{draw_bulb};
const gfx::Art stopwatch{draw_stopwatch};
const gfx::Art trophy{draw_trophy};
const gfx::Art calendar{draw_calendar};
const gfx::Art plot{draw_plot};
const gfx::Art again{draw_again};
const gfx::Art film{draw_film};
const gfx::Art odds{draw_odds};
const gfx::Art book{draw_book};
const gfx::Art shield{draw_shield};
const gfx::Art die{draw_die};
const gfx::Art menu{draw_menu};

}  // namespace qm::mines::icons
