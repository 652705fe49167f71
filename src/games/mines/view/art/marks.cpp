#include "games/mines/view/art/colours.hpp"
#include "games/mines/view/art/tiles.hpp"
#include "gfx/brush.hpp"

// What a game leaves on the tiles, and what flies off them.
namespace qm::mines::art {
namespace {

using namespace palette;
using gfx::Brush;

constexpr Colour pennant_red = rgb(0xF5362C);
constexpr Colour scorch = rgb(0x3A2620);

void paint_flag(Painter& painter, int variant) {
  const Brush brush(painter, 4.5f);
  brush.spot({-3, 0}, {24, 7}, ink.faded(0.28f));
  brush.with_outline(3).solid("M-22 1Q-20-7-8-7Q4-7 6 1Q-8 6-22 1Z", wood);
  // The stick leans back, which brings the cloth over the middle of the cell.
  const Placed leaning(painter, {-8, -3}, 1, -0.2f);
  const Path cloth =
      Path::svg(variant % 2 == 0 ? "M0-66Q14-69 27-64Q42-58 58-57L44-40L54-19Q38-19 25-24Q12-28 0-24Z"
                                 : "M0-66Q14-60 28-62Q44-65 58-61L45-42L56-23Q40-25 26-22Q12-20 0-24Z");
  brush.outlined(cloth, pennant_red);
  {
    const gfx::Inside inside(painter, cloth);
    brush.flat(cloth.moved({0, 35}), shade(pennant_red, 0.2f));
    brush.flat(cloth.moved({0, -33}), light(pennant_red, 0.3f));
  }
  brush.with_outline(3.5f).rod("M0-2V-66", paper, 7);
}

void paint_cross(Painter& painter, int) {
  const char* strokes = "M-27-27Q2-3 27 27M27-27Q-2-3-27 27";
  const Brush brush(painter, 0);
  brush.line(strokes, paper, 19);
  brush.line(strokes, ink, 11);
}

// A ring of dashes round a dot, because a cross would read as a wrong flag.
void paint_start_mark(Painter& painter, int) {
  const Brush brush(painter, 0);
  Path dashes;
  for (int dash = 0; dash < 4; ++dash) {
    const float middle = gfx::full_turn * (dash + 0.5f) / 4;
    dashes.add(Path().arc({0, -5}, 27, middle - 0.46f, middle + 0.46f));
  }
  dashes.add(Path::circle({0, -5}, 5));
  brush.line(dashes.moved({0.5f, 2}), colours::meadow.faded(0.75f), 14);
  brush.line(dashes, white, 10);
}

void paint_crater(Painter& painter, int) {
  const Brush brush(painter, 3, 0.2f);
  gfx::Scatter scatter(5);
  Path rays;
  for (int corner = 0; corner < 26; ++corner) {
    const float reach = corner % 2 == 0 ? scatter.between(54, 65) : 43;
    rays.line_to(gfx::direction(gfx::full_turn * corner / 26) * reach);
  }
  brush.wash(rays.close(), Paint::radial({}, 66, {{0.6f, scorch.faded(0.85f)}, {1, scorch.faded(0.3f)}}));
  brush.solid(gfx::puff_shape({}, {41, 39}, 13), mix(colours::soil, wood, 0.35f));
  const Path hole = gfx::puff_shape({0, -1}, {31, 28}, 11, 1);
  brush.flat(hole, ink);
  const gfx::Inside inside(painter, hole);
  brush.spot({4, 11}, {31, 25}, mix(scorch, colours::soil, 0.35f));
}

void paint_clod(Painter& painter, int variant) {
  constexpr const char* lumps[]{"M-12-2Q-11-11-1-11Q11-12 12-1Q13 9 2 11Q-12 12-12-2Z",
                                "M-12 5Q-10-5-2-10Q8-10 12 3Q9 10-1 9Q-9 11-12 5Z",
                                "M-12-3Q-5-9 6-8Q13-5 12 3Q5 9-7 8Q-13 5-12-3Z"};
  const Brush brush(painter, 2, 0.35f);
  brush.solid(lumps[variant % 3], mix(colours::soil, wood, 0.55f));
  if (variant % 3 == 0) brush.flat("M-12-2Q-11-11-1-11Q11-12 12-1L7-4L3 0L-2-4L-6 0Z", colours::turf);
}

void paint_grass_blade(Painter& painter, int variant) {
  constexpr Colour greens[]{colours::turf, light(colours::turf), colours::dark_turf};
  const int kind = variant % 3;
  Brush(painter, 1.2f, 0.7f).outlined(gfx::leaf_shape({0, 14}, {0, -14}, 7, 3.f * (kind - 1)), greens[kind]);
}

void paint_confetti(Painter& painter, int variant) {
  constexpr const char* scraps[]{"M-10-13H10V13L0 5L-10 13Z", "M-3-14C14-4-4 2 10 9L3 14C-14 4 4-2-10-9Z",
                                 "M0-13L10 0L0 13L-10 0Z"};
  Brush(painter, 0).flat(scraps[variant % 3], white);
}

}  // namespace

const gfx::Art flag{paint_flag, {-29, -80, 77, 88}};
const gfx::Art cross{paint_cross, {-37, -37, 74, 74}};
const gfx::Art start_mark{paint_start_mark, {-34, -38, 68, 68}};
const gfx::Art crater{paint_crater, {-65, -65, 130, 130}};
const gfx::Art clod{paint_clod, {-15, -14, 30, 28}};
const gfx::Art grass_blade{paint_grass_blade, {-8, -16, 16, 32}};
const gfx::Art confetti{paint_confetti, {-11, -15, 22, 30}};

}  // namespace qm::mines::art
