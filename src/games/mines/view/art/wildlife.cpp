#include "games/mines/view/art/colours.hpp"
#include "games/mines/view/art/tiles.hpp"
#include "gfx/brush.hpp"

// What grows and swims in the cells that a shape leaves out.
namespace qm::mines::art {
namespace {

using namespace palette;
using gfx::Brush;

constexpr Colour ripe_leaf = rgb(0xA9B840);
constexpr Colour young_leaf = rgb(0x4E9A45);
constexpr Colour lily_pink = rgb(0xFFB3CC);
constexpr Colour ripple = light(colours::water, 0.55f);

void paint_cob(const Brush& brush, Vec2 foot, float lean) {
  const Placed placed(brush, foot, 1, lean);
  brush.solid(Path::ellipse({0, -18}, {8, 17}), corn);
  brush.line("M-2.5-31V-10M2.5-31V-10M-6-25H6M-7-18H7", shade(corn, 0.2f), 1.2f);
  brush.outlined("M0 2Q-13-3-11-19Q-3-14 0-7Q3-14 11-19Q13-3 0 2Z", light(young_leaf, 0.25f));
}

void paint_maize(Painter& painter, int variant) {
  const Brush brush(painter, 2.5f, 0.3f);
  const bool is_tall = variant % 4 < 2;
  const float top = is_tall ? -34 : -27;
  const Colour green = mix(young_leaf, ripe_leaf, is_tall ? 0.35f : 0.75f);
  const Placed turned(painter, {}, Vec2{variant % 2 == 0 ? 1.f : -1.f, 1});
  brush.contact_shadow({0, 41}, 28);
  brush.rod(Path::svg("M0 0V-13M0 0Q-3-8-9-9M0 0Q3-8 9-9").moved({0, top}), light(corn), 3);
  brush.solid("M0 36Q-12 4-44 24Q-26 19 0 42Z", shade(green, 0.1f));
  brush.solid("M0 30Q16 2 45 22Q24 18 0 40Z", shade(green, 0.1f));
  brush.solid("M0 8Q-16-26-45-4Q-22-7 0 19Z", green);
  brush.solid(Path::svg("M0 18Q14-14 41 2Q19 3 0 29Z").moved({0, top}), green);
  brush.solid(Path::svg("M0 11Q-10-10-32-1Q-14 3 0 20Z").moved({0, top}), green);
  brush.rod(Path::line({0, 40}, {0, top}), green, 6);
  paint_cob(brush, {3, is_tall ? 17.f : 24.f}, 0.55f);
}

void paint_lily_pad(const Brush& brush) {
  brush.spot({1, 8}, {37, 26}, shade(colours::water, 0.15f));
  brush.solid(Path().arc({}, 33, 0.85f, 0.35f + gfx::full_turn).line_to({2, 2}).close().scaled({1, 0.76f}),
              leaf);
  brush.outlined("M-8-2Q-26-4-27-18Q-19-19-15-14Q-15-24-8-29Q-1-24-1-14Q3-19 11-18Q10-4-8-2Z", lily_pink);
  brush.spot({-8, -8}, {5, 4}, corn);
}

void paint_ripple(const Brush& brush) {
  brush.line("M-32-9Q-23-1-14-9Q-5-1 4-9M-4 11Q5 19 14 11Q23 19 32 11", ripple, 4);
}

void paint_duck(const Brush& brush) {
  brush.line(Path::ellipse({0, 20}, {38, 10}), ripple, 3);
  brush.outlined("M24-20Q35-21 38-16Q33-10 23-11Z", pig);
  brush.solid("M-33-6Q-22 2-8-2L2-6C-8-34 30-40 27-14Q26-7 21-3C33 8 26 23 8 23H-10Q-32 21-33-6Z", paper);
  brush.with_outline(2).outlined("M-18 6Q-4 1 7 7Q5 16-5 16Q-14 15-18 6Z", shade(paper, 0.08f));
  brush.bead_eye({16, -19}, 3);
}

void paint_reeds(const Brush& brush) {
  brush.line(Path::ellipse({0, 28}, {27, 7}), ripple, 3);
  brush.outlined(gfx::leaf_shape({-5, 28}, {-31, -6}, 8, 4).add(gfx::leaf_shape({5, 28}, {32, 0}, 8, -4)),
                 young_leaf);
  brush.rod("M-3 28L-10-36M4 28L14-25", leaf, 3);
  brush.rod("M-7.4-12L-9.2-28M11-1L12.8-17", wood, 9);
}

void paint_pond_life(Painter& painter, int variant) {
  constexpr void (*kinds[])(const Brush&){paint_lily_pad, paint_ripple, paint_duck, paint_reeds};
  kinds[variant % 4](Brush(painter, 2.5f, 0.3f));
}

}  // namespace

const gfx::Art maize{paint_maize, {-49, -52, 98, 101}};
const gfx::Art pond_life{paint_pond_life, {-41, -41, 83, 79}};

}  // namespace qm::mines::art
