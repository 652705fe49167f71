#include "fair/hub/hub_art.hpp"
#include "fair/hub/hub_layout.hpp"
#include "gfx/brush.hpp"

namespace qm::fair::art {
namespace {

using namespace palette;
using gfx::Brush;
using gfx::Inside;

constexpr float outline = 3;
constexpr Colour bamboo = rgb(0xE5B765);

struct Livery {
  Colour stripes;
  Colour board;
};

constexpr std::array<Livery, booth_variants> liveries{
    {{tomato, rgb(0x3F8F45)}, {rgb(0x4A63C8), rgb(0x2F2A6B)}, {leaf, rgb(0x8A4B2A)}, {pig, rgb(0xC23F4B)}}};

void draw_name_board(const Brush& brush, Colour paint) {
  brush.both_sides([&] { brush.rod("M120-400V-420", dark_wood, 9); });
  const Rect board = booth_parts::name.inset(-18, -8);
  brush.solid(Path::rect(board, 18), bamboo);
  brush.with_outline(1.6f).outlined(Path::rect(board.inset(7), 12), paint);
  brush.line(Path::line(board.at(0.06f, 0.17f), board.at(0.94f, 0.17f)), light(paint, 0.2f), 3);
}

void draw_awning(const Brush& brush, Colour stripe_colour) {
  constexpr int stripes = 9;
  constexpr Rect ridge{-168, -404, 336, 0};
  constexpr Rect eaves{-216, -362, 432, 0};
  for (const bool outlines : {true, false}) {
    for (int stripe = 0; stripe < stripes; ++stripe) {
      const Rect top = ridge.column(stripe, stripes);
      const Rect low = eaves.column(stripe, stripes);
      const Colour cloth = stripe % 2 == 0 ? stripe_colour : paper;
      const Path slope = Path::polygon({top.at(0, 0), top.at(1, 0), low.at(1, 0), low.at(0, 0)});
      const Path flap = Path()
                            .move_to(low.at(1, 0))
                            .curve_to(low.at(1, 0) + Vec2{0, 36}, low.at(0, 0) + Vec2{0, 36}, low.at(0, 0))
                            .close();
      if (outlines) {
        brush.outlined(Path(slope).add(flap), cloth);
      } else {
        brush.wash(slope, Paint::linear(top.origin(), {top.x, low.y},
                                        {{0, shade(cloth, 0.3f)}, {1, light(cloth, 0.1f)}}));
        brush.flat(flap, mix(cloth, wood, 0.18f));
      }
    }
  }
}

void draw_roof(Painter& painter, int variant) {
  const Brush brush(painter, outline);
  draw_name_board(brush, liveries[variant].board);
  draw_awning(brush, liveries[variant].stripes);
}

void draw_post(Painter& painter, int) {
  const Brush brush(painter, outline);
  brush.solid(Path::rect({176, -364, 16, 212}), bamboo);
  brush.line("M176-310h16M176-258h16M176-206h16", shade(bamboo, 0.5f), 2.6f);
}

void draw_chequered_cloth(const Brush& brush, Colour colour) {
  Path cloth = Path::svg("M-198-160H198Q206-160 207-150L209-102");
  for (int fold = 1; fold <= 10; ++fold)
    cloth.quad_to({229.9f - fold * 41.8f, -86}, {209 - fold * 41.8f, -102});
  cloth.line_to({-207, -150}).quad_to({-206, -160}, {-198, -160}).close();
  brush.outlined(cloth, paper);
  const Inside inside(brush, cloth);
  for (int band = -7; band <= 7; ++band) {
    brush.line(Path::line({band * 29.f, -170}, {band * 30.f, -80}), colour.faded(0.5f), 15);
  }
  brush.line("M-220-158H220M-220-129H220M-220-100H220", colour.faded(0.5f), 14.5f);
}

void draw_counter(Painter& painter, int variant) {
  const Brush brush(painter, outline);
  constexpr Rect front{-194, -110, 388, 110};
  brush.outlined(Path::rect(front, 4), dark_wood);
  for (int plank = 0; plank < 9; ++plank) {
    brush.flat(Path::rect(front.column(plank, 9, 3), 3), shade(wood, plank % 2 * 0.1f));
    brush.dot(front.column(plank, 9, 3).at(0.5f, 0.9f), 2, dark_wood);
  }
  brush.flat(Path::rect({front.x, front.y, front.w, 26}), ink.faded(0.25f));
  brush.both_sides([&] { brush.with_outline(1.8f).solid(gfx::star_shape({160, -48}, 5, 18, 9), corn); });
  draw_chequered_cloth(brush, liveries[variant].stripes);
}

}  // namespace

const gfx::Art booth_roof{draw_roof, {-220, -486, 440, 155}};
const gfx::Art booth_counter{draw_counter, {-213, -164, 426, 168}};
const gfx::Art booth_post{draw_post, {172, -368, 24, 220}};

}  // namespace qm::fair::art
