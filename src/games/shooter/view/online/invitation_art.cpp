#include "games/shooter/view/online/invitation_art.hpp"

#include "gfx/brush.hpp"

namespace qm::shooter::invitation_art {
namespace {

using namespace palette;
using gfx::Brush;

constexpr float outline = 6;

void draw_chain(Painter& painter, int) {
  const Placed tilted(painter, {}, 1.f, -gfx::full_turn / 8);
  const Brush brush(painter, outline);
  brush.both_sides([&] { brush.rod("M13-16H28C50-16 50 16 28 16H13", paper, 11); });
  brush.rod("M-19 0H19", corn, 11);
}

void draw_ticket(Painter& painter, int) {
  const Placed tilted(painter, {}, 1.f, -0.2f);
  const Brush brush(painter, outline);
  brush.solid("M-39-25H39V-9C28-9 28 9 39 9V25H-39V9C-28 9-28-9-39-9Z", corn);
  for (const float x : {-18.f, -6.f, 6.f, 18.f}) brush.line(Path::line({x, -9}, {x, 9}), ink, 6);
}

void draw_chatter(Painter& painter, int) {
  const Brush brush(painter, outline);
  brush.solid("M-24-35H24Q42-35 42-17V5Q42 23 24 23H22L24 41L2 23H-24Q-42 23-42 5V-17Q-42-35-24-35Z",
              light(leaf, 0.25f));
  for (const float x : {-20.f, 0.f, 20.f}) brush.dot({x, -6}, 6.5f, ink);
}

void draw_pigeon(Painter& painter, int) {
  const Brush brush(painter, 5);
  const Colour feathers = light(lake, 0.4f);
  brush.outlined("M33-22L45-15L33-10Z", corn);
  brush.solid("M-44-2L-20 0L6-10C4-36 36-36 36-14C36 14 18 26-4 24Q-22 22-42 16L-36 8Z", feathers);
  brush.outlined("M8 4C-14 10-30-14-28-40C-12-34 6-24 8 4Z", paper);
  brush.dot({23, -18}, 4, ink);
  brush.outlined(Path::rect({0, 20, 34, 23}, 3), paper);
  brush.line("M3 23L17 33L31 23", tomato, 4);
}

void draw_briefcase(Painter& painter, int) {
  const Brush brush(painter, outline);
  brush.rod("M-15-20V-29Q-15-35-9-35H9Q15-35 15-29V-20", paper, 7);
  brush.solid(Path::rect({-41, -19, 82, 56}, 10), light(dusk_middle, 0.4f));
  brush.ink("M-41 2Q0 16 41 2");
  brush.with_outline(4).outlined(Path::rect({-7, 1, 14, 16}, 3), corn);
}

void draw_branches(Painter& painter, int) {
  const Brush brush(painter, outline);
  brush.rod("M25-28L-27 0L25 28", paper, 8);
  brush.ball({-27, 0}, 15, corn);
  for (const float y : {-28.f, 28.f}) brush.ball({25, y}, 14, paper);
}

void draw_flag(Painter& painter, int variant) {
  constexpr Colour cloths[] = {tomato, lake, pig, leaf};
  const Colour cloth = cloths[variant % std::size(cloths)];
  const Path shape = Path::svg("M-46 0H46V118L0 100L-46 118Z");
  const Brush brush(painter, 4);
  brush.flat(shape.moved({2, 8}), ink.faded(0.2f));
  brush.solid(shape, cloth);
  brush.flat(Path::rect({-46, 0, 92, 13}), shade(cloth, 0.22f));
  for (int stitch = -3; stitch <= 3; ++stitch)
    brush.line(Path::line({12.f * stitch - 2.5f, 7}, {12.f * stitch + 2.5f, 7}), paper, 2.2f);
}

}  // namespace

const gfx::Art chain{draw_chain};
const gfx::Art ticket{draw_ticket};
const gfx::Art chatter{draw_chatter};
const gfx::Art pigeon{draw_pigeon};
const gfx::Art briefcase{draw_briefcase};
const gfx::Art branches{draw_branches};
const gfx::Art flag{draw_flag, {-52, -6, 104, 134}};

}  // namespace qm::shooter::invitation_art
