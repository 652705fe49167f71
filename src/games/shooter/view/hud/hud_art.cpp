#include "games/shooter/view/hud/hud_art.hpp"

#include "gfx/brush.hpp"

namespace qm::shooter::art {
namespace {

using gfx::Brush;
using palette::paper;

constexpr float outline = 5;
constexpr Colour steel = rgb(0xB8C2CC);
constexpr Colour spark_blue = rgb(0x7FDBFF);
constexpr Colour snout_pink = rgb(0xFF9DA8);
constexpr Colour meat = rgb(0xC8452F);
constexpr Colour fat = rgb(0xFFD9B8);

void paint_cup(Painter& painter, int /*variant*/) {
  const Brush brush(painter, outline);
  brush.solid(gfx::puff_shape({0, -29}, {27, 12}, 7), paper);
  brush.solid("M-30 -20 H30 L20 43 H-20 Z", palette::tomato);
  brush.outlined(Path::rect({-34, -26, 68, 10}, 5), palette::white);
  brush.flat("M-11 -4 H11 V30 L0 21 L-11 30 Z", palette::corn);
  brush.flat(gfx::star_shape({0, 8}, 5, 8, 3.5f), palette::tomato);
}

void paint_smoke(Painter& painter, int /*variant*/) {
  const Brush brush(painter, outline);
  brush.solid(gfx::puff_shape({12, -22}, {28, 18}, 7), rgb(0xF0ECF4));
  brush.outlined(Path::rect({-22, -16, 18, 14}, 3), steel);
  brush.solid(Path::rect({-33, -5, 40, 48}, 8), rgb(0x6F9B6A));
  brush.flat(Path::rect({-33, 11, 40, 14}), paper);
}

void paint_stake(Painter& painter, int /*variant*/) {
  const Brush brush(painter, outline);
  brush.solid("M-6 -8 L8 2 L-18 36 L-34 43 L-32 26 Z", palette::wood);
  brush.outlined("M30 -43 L-8 -14 L8 -9 L-2 16 L38 -18 L20 -22 Z", spark_blue);
}

void paint_heart(Painter& painter, int /*variant*/) {
  Brush(painter, outline).solid("M0 40 C-62 0 -40 -56 0 -22 C40 -56 62 0 0 40 Z", palette::tomato);
}

void paint_bacon(Painter& painter, int /*variant*/) {
  const Brush brush(painter, outline);
  const Path rasher =
      Path::svg("M-44 12 C-34 -6 -24 6 -14 -12 S8 -14 24 -38 L44 -12 C34 6 24 -4 14 14 S-8 14 -24 38 Z");
  brush.solid(rasher, meat);
  const gfx::Inside inside(painter, rasher);
  brush.line("M-40 20 C-28 2 -18 13 -7 -5 S14 -7 32 -32", fat, 7);
  brush.line("M-31 32 C-18 12 -9 22 3 4 S24 2 41 -22", fat, 3.5f);
}

void paint_snout(Painter& painter, int /*variant*/) {
  const Brush brush(painter, outline);
  brush.rod("M0 -40 V40 M-40 0 H40", palette::corn, 8);
  brush.solid(Path::ellipse({}, {29, 23}), snout_pink);
  brush.both_sides([&] { brush.spot({11, 0}, {5.5f, 10}, palette::ink); });
}

void paint_wall(Painter& painter, int /*variant*/) {
  const Brush brush(painter, outline);
  brush.solid(Path::rect({-16, -40, 26, 80}, 3), rgb(0xC9673F));
  brush.ink("M-16 -20 H10 M-16 20 H10");
  brush.rod("M-39 0 H39 M26 -13 L39 0 L26 13", palette::corn, 8);
}

void paint_crown(Painter& painter, int /*variant*/) {
  const Brush brush(painter, outline);
  brush.solid("M-34 30 L-42 -24 L-19 -3 L0 -34 L19 -3 L42 -24 L34 30 Z", palette::corn);
  brush.dot({0, 12}, 8, palette::tomato);
}

void paint_rosette(Painter& painter, int /*variant*/) {
  const Brush brush(painter, 4);
  brush.both_sides([&] { brush.solid("M2 6 L20 0 L32 40 L19 35 L11 44 Z", palette::lake); });
  brush.solid(gfx::puff_shape({0, -10}, {30, 30}, 12), palette::tomato);
  brush.ball({0, -10}, 18, palette::corn);
  brush.flat(gfx::star_shape({0, -10}, 5, 13, 6), paper);
}

void paint_shield(Painter& painter, int /*variant*/) {
  const Brush brush(painter, outline);
  brush.solid("M0 -42 Q16 -30 35 -31 C38 10 24 32 0 43 C-24 32 -38 10 -35 -31 Q-16 -30 0 -42 Z",
              palette::lake);
  brush.flat(gfx::star_shape({0, -1}, 5, 20, 9), paper);
}

void paint_dice(Painter& painter, int /*variant*/) {
  const Brush brush(painter, 4);
  const Placed tilted(painter, {}, 1, 0.25f);
  brush.solid(Path::rect({-34, -34, 68, 68}, 14), palette::white);
  for (const Vec2 pip : {Vec2{-17, -17}, {17, -17}, {0, 0}, {-17, 17}, {17, 17}})
    brush.dot(pip, 7, pip == Vec2{} ? palette::tomato : palette::ink);
}

void paint_compass(Painter& painter, int /*variant*/) {
  const Brush brush(painter, outline);
  brush.ball({}, 41, palette::corn);
  brush.dot({}, 30, paper);
  brush.flat("M19 -19 L8 8 L-8 -8 Z", palette::tomato);
  brush.flat("M-19 19 L8 8 L-8 -8 Z", palette::ink);
}

void paint_phone(Painter& painter, int /*variant*/) {
  const Brush brush(painter, 3);
  brush.outlined(Path::rect({-44, -25, 88, 50}, 9), palette::dark_wood);
  brush.wash(Path::rect({-36, -20, 72, 40}, 4),
             Paint::linear({0, -20}, {0, 20}, {{0, palette::lake}, {0.6f, paper}, {0.62f, palette::leaf}}));
  brush.stamp(snout, {}, 0.3f);
}

void paint_trigger(Painter& painter, int /*variant*/) {
  const Brush brush(painter, outline);
  const Placed tilted(painter, {}, 1, 0.7f);
  brush.solid("M-15 -6 C-15 -28 -7 -40 0 -46 C7 -40 15 -28 15 -6 Z", rgb(0xE8854A));
  brush.solid(Path::rect({-17, -6, 34, 42}, 3), palette::corn);
  brush.outlined(Path::rect({-19, 33, 38, 7}, 3), palette::corn);
}

void paint_sights(Painter& painter, int /*variant*/) {
  const Brush brush(painter, 4);
  brush.rod(Path::circle({}, 28).add(Path::svg("M0 -41 V-17 M0 41 V17 M-41 0 H-17 M41 0 H17")), paper, 8);
  brush.dot({}, 6, palette::tomato);
}

void paint_arrow(Painter& painter, int downward) {
  const Brush brush(painter, outline);
  brush.rod("M-28 37 H28", paper, 8);
  const Placed turned(painter, {0, -11}, 1, downward * gfx::pi);
  brush.outlined("M0 -31 L31 3 H13 V29 H-13 V3 H-31 Z", paper);
}

void paint_reload(Painter& painter, int /*variant*/) {
  const Brush brush(painter, outline);
  brush.rod(Path().arc({0, 3}, 30, 0.3f, 5.2f), paper, 12);
  brush.outlined("M38 -12 L24 -43 L4 -12 Z", paper);
}

void paint_swap(Painter& painter, int /*variant*/) {
  const Brush brush(painter, outline);
  for (const float turn : {0.f, gfx::pi}) {
    const Placed turned(painter, {}, 1, turn);
    brush.outlined("M-32 -27 H12 V-40 L41 -20 L12 0 V-13 H-32 Z", paper);
  }
}

void paint_vignette(Painter& painter, int /*variant*/) {
  const Colour white = palette::white;
  painter.fill(Path::rect({-50, -50, 100, 100}),
               Paint::radial({}, 70, {{0.45f, white.faded(0)}, {0.7f, white.faded(0.35f)}, {1, white}}));
}

void paint_egg_splat(Painter& painter, int variant) {
  const Brush brush(painter, 0.7f, 0.7f);
  gfx::Scatter scatter(variant + 3);
  Path white = gfx::puff_shape({0, -8}, {33, 27}, 7, variant);
  for (int i = 0; i < 4; ++i) {
    const float x = -24 + i * 15 + scatter.between(-3, 3);
    white.add(Path::rect({x - 3.5f, 0, 7, scatter.between(26, 46)}, 3.5f));
    white.add(Path::circle(gfx::direction(scatter.between(3.3f, 6.1f)) * 43, scatter.between(1.5f, 3.5f)));
  }
  brush.outlined(white, rgb(0xFFFBEF));
  const Vec2 yolk{scatter.between(-7, 7), -8};
  brush.solid(Path::ellipse(yolk, {15, 13}).add(Path::rect({yolk.x + 2, yolk.y, 5, 27}, 2.5f)),
              rgb(0xFFB81F));
  brush.spot(yolk - Vec2{5, 5}, {4, 2.5f}, palette::white.faded(0.8f));
}

}  // namespace

const gfx::Art cup{paint_cup, {-52, -55, 104, 104}};
const gfx::Art smoke{paint_smoke, {-50, -54, 104, 104}};
const gfx::Art stake{paint_stake};
const gfx::Art heart{paint_heart};
const gfx::Art bacon{paint_bacon, {-52, -52, 104, 104}};
const gfx::Art snout{paint_snout};
const gfx::Art wall{paint_wall};
const gfx::Art crown{paint_crown};
const gfx::Art rosette{paint_rosette};
const gfx::Art shield{paint_shield};
const gfx::Art dice{paint_dice};
const gfx::Art compass{paint_compass};
const gfx::Art phone{paint_phone};
const gfx::Art trigger{paint_trigger};
const gfx::Art sights{paint_sights};
const gfx::Art jump{paint_arrow};
const gfx::Art crouch{.paint = paint_arrow, .variant = 1};
const gfx::Art reload{paint_reload};
const gfx::Art swap{paint_swap};
const gfx::Art vignette{paint_vignette};
const gfx::Art egg_splat{paint_egg_splat};

}  // namespace qm::shooter::art
