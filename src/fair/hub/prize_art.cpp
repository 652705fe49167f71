#include "fair/hub/hub_art.hpp"
#include "gfx/brush.hpp"

namespace qm::fair::art {
namespace {

using namespace palette;
using gfx::Brush;
using gfx::Inside;

// Of tissue paper, with a wick alight at its mouth.
void draw_balloon(Painter& painter, int variant) {
  const Brush brush(painter, 2, 0.25f);
  const char* const paper_bag = "M0-40L30-8L11 28H-11L-30-8Z";
  brush.outlined(paper_bag, festive(2 * variant));
  brush.flat("M0-40L-30-8H-11ZM0-40L30-8H11ZM-11-8H11L4 28H-4Z", festive(2 * variant + 1));
  {
    const Inside inside(painter, paper_bag);
    brush.glow({0, 16}, 36, rgb(0xFFF0B8).faded(0.9f));
  }
  brush.glow({0, 32}, 12, corn);
  brush.flat("M0 27Q7 34 0 39Q-7 34 0 27Z", paper);
}

// Saint John's mast, with its banner and ribbons.
void draw_mast(Painter& painter, int) {
  const Brush brush(painter, 1.8f, 0.2f);
  for (int ribbon = 0; ribbon < 8; ++ribbon) {
    const float reach = (ribbon - 3.5f) * 17;
    brush.line(Path::line({0, -92}, {0, -92}).curve_to({reach * 0.2f, -50}, {reach * 0.6f, -20}, {reach, -3}),
               festive(ribbon), 4);
  }
  brush.rod("M0-4V-150", paper, 6);
  for (int band = 0; band < 9; ++band)
    brush.line(Path::line({-2, -8.f - band * 16}, {2, -12.f - band * 16}), tomato, 4);
  brush.solid("M4-146H54L44-127L54-108H4Z", lake);
  brush.flat(gfx::star_shape({25, -127}, 5, 13, 6), corn);
  brush.solid(gfx::puff_shape({0, -92}, {17, 7}, 8), leaf);
  for (const float x : {-11.f, 0.f, 11.f}) brush.dot({x, -91}, 3.4f, x == 0 ? corn : rgb(0xFF9CC6));
  brush.ball({0, -153}, 5.5f, corn);
}

// The ox of the bumba-meu-boi: embroidered velvet over a dancer, whose legs show. The variant is the step.
void draw_ox(Painter& painter, int step) {
  const Brush brush(painter, 2.4f);
  constexpr Colour velvet = rgb(0x3B2C5E);
  brush.contact_shadow({0, -2}, 46);
  brush.rod(step == 0 ? "M-10-34L-18-6h8M8-34L14-12l8-2" : "M-10-34L-12-12l8 2M8-34L10-6h8", paper, 7);
  brush.rod("M-54-78Q-72-78-68-54", velvet, 4);
  brush.ball({-68, -51}, 5, corn);
  const char* const skirt = "M-55-62H49L56-26Q28-18 0-24Q-32-18-61-27Z";
  brush.outlined(skirt, tomato);
  {
    const Inside inside(painter, skirt);
    for (int stripe = 0; stripe < 10; ++stripe)
      brush.flat(Path::rect({-62 + stripe * 12.f, -64, 12, 48}), festive(stripe));
  }
  brush.solid("M-56-58Q-62-98-26-98Q0-94 16-106Q50-108 50-58Q0-48-56-58Z", velvet);
  brush.line("M-54-59Q0-49 48-59", corn, 4);
  brush.flat(gfx::star_shape({-4, -75}, 5, 15, 7), corn);
  for (const Vec2 at : {Vec2{-36, -76}, {26, -76}}) {
    brush.flat(gfx::puff_shape(at, {8, 8}, 6), rgb(0xFF9CC6));
    brush.dot(at, 3, paper);
  }
  const Placed head(painter, {54, -92}, 1, -0.12f);
  brush.both_sides([&] {
    brush.line("M28-40Q38-24 30-4", lake, 3);
    brush.solid("M8-16Q30-18 27-42Q20-28 6-26Z", paper);
    brush.outlined(gfx::leaf_shape({14, -8}, {32, -6}, 10), velvet);
  });
  brush.solid(Path::ellipse({0, -2}, {19, 23}), velvet);
  brush.solid(Path::ellipse({0, 15}, {16, 11}), rgb(0xFFB7B0));
  brush.flat(gfx::star_shape({0, -16}, 5, 6, 3), corn);
  brush.both_sides([&] {
    brush.eye({8, -4}, {5, 6});
    brush.dot({6, 15}, 2.2f, ink);
  });
}

void draw_firefly(Painter& painter, int) {
  const Brush brush(painter, 3);
  brush.glow({0, 16}, 34, rgb(0xE6FF7A));
  brush.outlined(Path::ellipse({0, 14}, {13, 19}), rgb(0xF1FF8F));
  brush.both_sides([&] {
    brush.outlined(gfx::leaf_shape({2, -10}, {38, 8}, 20), rgb(0xCFEFFF));
    brush.ink("M4-28Q8-40 17-40");
  });
  brush.ball({0, -17}, 12, rgb(0x6A5AA8));
  brush.both_sides([&] { brush.dot({5, -19}, 2.6f, paper); });
}

void draw_night(const Brush& brush) { brush.flat(Path::rect({-48, -48, 96, 96}, 20), dusk_top); }

void draw_lamp_string(Painter& painter, int) {
  const Brush brush(painter, 0);
  draw_night(brush);
  brush.line("M-46-24Q0 6 46-24", wood, 3);
  for (const int lamp : {-1, 0, 1}) {
    const Vec2 at{lamp * 28.f, lamp == 0 ? 6.f : 0.f};
    brush.glow(at, 22, festive(lamp + 1));
    brush.spot(at, {9, 12}, light(festive(lamp + 1)));
  }
}

void draw_starburst(Painter& painter, int) {
  const Brush brush(painter, 0);
  draw_night(brush);
  for (int ray = 0; ray < 12; ++ray) {
    const Vec2 way = gfx::direction(gfx::full_turn * ray / 12);
    brush.line(Path::line(way * 12, way * 30), light(festive(ray)), 4);
    brush.dot(way * 38, 3, paper);
  }
}

void draw_marquee(Painter& painter, int) {
  const Brush brush(painter, 3);
  brush.solid(Path::rect({-45, -30, 90, 60}, 10), tomato);
  brush.flat(gfx::star_shape({0, 1}, 5, 17, 8), corn);
  for (int lamp = 0; lamp < 10; ++lamp)
    brush.dot({lamp % 5 * 17.f - 34, lamp < 5 ? -22.f : 22.f}, 4.5f, paper);
}

}  // namespace

const gfx::Art balloon{draw_balloon, {-34, -45, 68, 90}};
const gfx::Art mast{draw_mast, {-64, -162, 128, 164}};
const gfx::Art ox{draw_ox, {-78, -142, 172, 154}};
const gfx::Art firefly{draw_firefly};
const gfx::Art lamp_string{draw_lamp_string};
const gfx::Art starburst{draw_starburst};
const gfx::Art marquee{draw_marquee};

}  // namespace qm::fair::art
