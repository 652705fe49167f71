#include "games/mines/view/art/bomb_parts.hpp"
#include "games/mines/view/art/colours.hpp"

namespace qm::mines::bomb_parts {
namespace {

using namespace gfx;
using namespace palette;

constexpr Rect stain_bounds{-66, -66, 132, 132};

// Flung round the rim, where the bomb's picture does not hide them.
void draw_specks(const Brush& brush, int count, float radius, const Colour& colour) {
  Scatter scatter(count);
  for (int speck = 0; speck < count; ++speck) {
    const Vec2 way = direction(full_turn * (speck + scatter.between(0, 0.7f)) / count);
    const Vec2 at = way * scatter.between(50, 60);
    brush.dot(at, radius * scatter.between(0.5f, 1), colour);
  }
}

void draw_scorch(Painter& painter, int) {
  const Brush brush(painter, 0);
  brush.flat(burst_shape(17, 44, 65, 3), soot.faded(0.4f));
  brush.flat(puff_shape({}, {42, 42}, 11), soot.faded(0.55f));
  brush.glow({}, 50, flame_orange.faded(0.8f));
  draw_specks(brush, 9, 4, soot.faded(0.7f));
  draw_specks(brush, 6, 3, flame_orange);
}

void draw_puddle(Painter& painter, int) {
  const Brush brush(painter, 1.6f, 0.9f);
  brush.outlined(splat_shape(7, 42, 62, 5), beer.faded(0.85f));
  for (const Vec2 at : {Vec2{-39, 24}, {38, 12}, {-34, -32}}) brush.outlined(puff_shape(at, {9, 7}, 6), foam);
  Scatter scatter(2);
  for (int piece = 0; piece < 11; ++piece) {
    const Placed fallen(painter, direction(piece * 2.4f) * scatter.between(46, 58), 1, piece * 1.1f);
    brush.flat(Path::rect({-5, -3, 10, 6}), hue_shifted(tomato, piece * 0.23f));
  }
}

void draw_crater(Painter& painter, int) {
  const Brush brush(painter, 2, 0.7f);
  brush.flat(burst_shape(11, 42, 65, 8), colours::soil.faded(0.55f));
  brush.solid(puff_shape({}, {46, 44}, 13), wood);
  const Path pit = Path::ellipse({}, {40, 38});
  brush.flat(pit, shade(colours::soil, 0.2f));
  draw_specks(brush, 10, 4.5f, colours::soil);
  const Inside in_pit(painter, pit);
  brush.flat(pit.moved({5, 8}), light(colours::soil, 0.3f));
}

// Lightning burns a fern into the ground.
void draw_fern_burn(Painter& painter, int) {
  const Brush brush(painter, 0);
  brush.glow({}, 64, soot.faded(0.9f));
  for (int branch = 0; branch < 7; ++branch) {
    const Placed turned(painter, {}, Vec2{1, branch % 2 == 0 ? 1.f : -1.f} * (1 - branch % 3 * 0.08f),
                        branch * 0.9f);
    const char* fern = "M8 0L24-5L33 4L46-3L52 2L62-1M33 4L41 15L51 16M46-3L52-13";
    brush.line(fern, soot.faded(0.75f), 4.5f);
    brush.line("M8 0L24-5L33 4L46-3", electric_cyan.faded(0.8f), 1.6f);
  }
}

void draw_fried_mess(Painter& painter, int) {
  const Brush brush(painter, 1.6f, 0.8f);
  brush.outlined(splat_shape(8, 46, 63, 11), light(stink, 0.35f).faded(0.85f));
  brush.outlined(splat_shape(6, 36, 53, 4), yolk);
  brush.shine("M-38-6Q-39-16-33-22", 3.5f);
  draw_specks(brush, 7, 4.5f, yolk);
  brush.outlined("M-52 30L-40 32L-43 42L-48 38ZM40-44L52-40L45-31ZM36 44L47 39L45 51Z", eggshell);
}

}  // namespace

Path splat_shape(int lobes, float inner, float outer, std::uint32_t seed) {
  Scatter scatter(seed);
  const float step = full_turn / lobes;
  Path path;
  path.move_to({inner, 0});
  for (int lobe = 0; lobe < lobes; ++lobe) {
    const float start = lobe * step;
    const float reach = mix(inner, outer, scatter.between(0.45f, 1));
    const auto at = [&](float share, float radius) { return direction(start + share * step) * radius; };
    path.curve_to(at(0.35f, inner), at(0.2f, reach), at(0.5f, reach));
    path.curve_to(at(0.8f, reach), at(0.65f, inner), at(1, inner));
  }
  return path.close();
}

Path burst_shape(int points, float inner, float outer, std::uint32_t seed) {
  Scatter scatter(seed);
  Path path;
  for (int point = 0; point < points; ++point) {
    const float reach =
        mix(inner, outer, point % 2 == 0 ? scatter.between(0.8f, 1) : scatter.between(0.35f, 0.7f));
    path.line_to(direction(full_turn * point / points) * inner);
    path.line_to(direction(full_turn * (point + scatter.between(0.35f, 0.65f)) / points) * reach);
  }
  return path.close();
}

constexpr Art gas_stain{draw_scorch, stain_bounds};
constexpr Art cup_stain{draw_puddle, stain_bounds};
constexpr Art grenade_stain{draw_crater, stain_bounds};
constexpr Art shock_stain{draw_fern_burn, stain_bounds};
constexpr Art egg_stain{draw_fried_mess, stain_bounds};

}  // namespace qm::mines::bomb_parts
