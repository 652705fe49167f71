#include "games/orbita/view/art/motifs.hpp"
#include "games/orbita/view/art/pieces.hpp"

namespace qm::orbita::art {
namespace {

using namespace motifs;

constexpr float outline = 3.2f;

void paint_book(Painter& painter, int) {
  const Brush brush(painter, outline);
  brush.solid(symmetric("M0-24H46V34H9Q6 39 0 39"), rgb(0xC2414B));
  brush.both_sides([&] { brush.with_outline(2.2f).solid("M0-26Q16-40 40-33V26Q16 20 0 31Z", ivory); });
  brush.line("M-32-19Q-20-22-8-16M-32-7Q-20-10-8-4M-32 5Q-20 2-8 8", shade(mist), 3.4f);
  brush.with_outline(1.6f).solid(gfx::star_shape({21, -5}, 5, 14, 7), gold);
}

// An abacus.
void paint_sum(Painter& painter, int) {
  const Brush brush(painter, outline);
  const Path frame = Path::rect({-40, -37, 80, 74}, 7);
  brush.flat(frame, deep);
  brush.line("M-40-20H40M-40 0H40M-40 20H40", pale_brass, 3);
  brush.rod(frame, brass, 7);
  const Brush fine = brush.with_outline(1.8f);
  for (const float x : {-24.f, -8.f, 24.f}) fine.ball({x, -20}, 7.6f, chips);
  for (const float x : {-24.f, 8.f, 24.f}) fine.ball({x, 0}, 7.6f, mult);
  for (const float x : {-24.f, -8.f, 8.f}) fine.ball({x, 20}, 7.6f, gold);
}

void paint_calendar(Painter& painter, int) {
  const Brush brush(painter, outline);
  brush.solid(Path::rect({-39, -35, 78, 79}, 9), ivory);
  brush.solid("M-39-14V-26Q-39-35-30-35H30Q39-35 39-26V-14Z", mult);
  brush.both_sides([&] { brush.with_outline(2.4f).rod("M19-43V-28", pale_brass, 6); });
  brush.with_outline(2).outlined(gfx::star_shape({0, 15}, 10, 22, 15), rgb(0xFF9A2E));
  brush.with_outline(0).ball({0, 15}, 12, starlight);
}

void paint_seed(Painter& painter, int) {
  const Brush brush(painter, outline);
  brush.rod("M0 0Q-3-12 2-22", palette::leaf, 5);
  brush.solid(gfx::leaf_shape({2, -20}, {38, -42}, 21, -3), good);
  brush.solid(gfx::leaf_shape({-1, -16}, {-35, -35}, 18, 3), palette::leaf);
  brush.solid(symmetric("M0-8C12 0 28 10 27 25C26 40 12 45 0 45"), rgb(0xC98545));
  draw_glint(brush, {0, 23}, 15, starlight);
}

void paint_cabinet(Painter& painter, int) {
  const Brush brush(painter, outline);
  const Brush fine = brush.with_outline(1.6f);
  brush.solid(symmetric("M0-46Q14-46 20-38H39V-30H36V46H26L22 39H0"), palette::wood);
  fine.outlined(Path::rect({-28, -28, 56, 59}, 3), deep);
  draw_jewel(fine, {-14, -13}, 11, 6, ruby);
  fine.solid(gfx::star_shape({14, -12}, 5, 12, 6), starlight);
  draw_small_coin(brush, {-14, 19}, 9);
  draw_small_ball(brush, {14, 19}, 9, columns[0]);
  fine.rod("M-28 2H28", palette::wood, 4);
  brush.dot({0, -38}, 3.4f, pale_brass);
}

void paint_logbook(Painter& painter, int) {
  const Brush brush(painter, outline);
  brush.solid(Path::rect({-38, 20, 62, 24}, 7), ivory);
  brush.solid(Path::rect({-40, -42, 66, 75}, 7), rgb(0x2FA88A));
  brush.line("M-28-40V31", ink.faded(0.4f), 3);
  brush.with_outline(1.6f).outlined(Path::rect({-20, -29, 34, 20}, 3), ivory);
  brush.line("M-14-15L-6-22L0-17L8-24", mult, 2.8f);
  brush.with_outline(2.4f).solid(gfx::leaf_shape({14, 22}, {44, -38}, 22, 4), white);
  brush.with_outline(1.6f).rod("M7 38Q20 8 35-18", brass, 2.4f);
}

// A paper plane.
void paint_share(Painter& painter, int) {
  const Brush brush(painter, outline);
  brush.outlined("M44-38L-16 10L-10 38L8 20Z", shade(glass, 0.35f));
  brush.outlined("M44-38L-45-4L-17 10Z", ivory);
  brush.outlined("M44-38L-5 16L27 32Z", ivory);
  brush.flat("M44-38L18 27.5L27 32Z", glass);
  brush.line("M-40 24L-31 19M-34 40L-23 31", chips, 4.5f);
}

}  // namespace

const gfx::Art book{paint_book};
const gfx::Art sum{paint_sum};
const gfx::Art calendar{paint_calendar};
const gfx::Art seed{paint_seed};
const gfx::Art cabinet{paint_cabinet};
const gfx::Art logbook{paint_logbook};
const gfx::Art share{paint_share};

}  // namespace qm::orbita::art
