#include "games/mines/view/art/bomb_parts.hpp"
#include "games/mines/view/art/colours.hpp"

namespace qm::mines::bomb_parts {
namespace {

using namespace gfx;
using namespace palette;

constexpr Rect within(float radius) { return {-radius, -radius, 2 * radius, 2 * radius}; }

void draw_glow(Painter& painter, int) { Brush(painter, 0).glow({}, 50, white); }

void draw_shock_wave(Painter& painter, int) {
  const Brush brush(painter, 0);
  brush.wash(Path::circle({}, 170),
             Paint::radial({}, 170, {{0.7f, white.faded(0)}, {1, white.faded(0.55f)}}));
  // A darker edge lets it show on paper.
  brush.line(Path::circle({}, 169), shade(white, 0.3f), 11);
  brush.line(Path::circle({}, 169), white, 7);
}

void draw_puff(Painter& painter, int variant) {
  const Brush brush(painter, 3.4f, 0.5f);
  const Path cloud = puff_shape({}, {48, 45}, 7 + variant, variant);
  constexpr Colour underside = rgb(0xDDD3D2);
  brush.outlined(cloud, underside);
  const Inside on_cloud(painter, cloud);
  brush.flat(cloud.moved({-7, -11}), white);
  brush.line("M-4 14Q10 22 19 8Q31 6 29-7", underside, 4);
}

void draw_droplet(Painter& painter, int) {
  const Brush brush(painter, 2.4f, 0.5f);
  brush.solid("M-20 0C-8-3 0-11 8-11C22-11 22 11 8 11C0 11-8 3-20 0Z", white);
}

void draw_spark(Painter& painter, int) { Brush(painter, 2, 0.6f).outlined(twinkle_shape({}, 20), white); }

void draw_confetto(Painter& painter, int variant) {
  const Brush brush(painter, 1.4f, 0.8f);
  if (variant == 0) return brush.rod("M-20 3C-14-14-8-8-6 0S2 12 6 0S16-10 20 0", white, 5);
  brush.outlined(Path::rect({-16, -7, 32, 14}, 2), white);
}

void draw_fireball(Painter& painter, int variant) {
  const Brush brush(painter, 3.4f, 0.75f);
  brush.outlined(puff_shape({}, {62, 60}, 8 + variant, variant), flame_red);
  brush.flat(puff_shape({-3, -5}, {53, 50}, 8, variant + 1), flame_orange);
  brush.flat(puff_shape({-8, -12}, {32, 29}, 6, variant + 2), flame_yellow);
}

void draw_jet(Painter& painter, int) {
  const Brush brush(painter, 3, 0.75f);
  const Path tongue = Path::svg("M0 0C4-24 34-26 66-20L52-12Q84-12 112 0Q84 12 56 12L70 21C34 26 4 24 0 0Z");
  brush.outlined(tongue, flame_orange);
  brush.flat(tongue.scaled({0.68f, 0.62f}), flame_yellow);
  brush.flat(tongue.scaled({0.36f, 0.34f}), white);
}

void draw_starburst(Painter& painter, int) {
  const Brush brush(painter, 6);
  brush.outlined(burst_shape(14, 112, 220, 1), flame_red);
  brush.flat(burst_shape(14, 92, 180, 1), flame_orange);
  brush.flat(burst_shape(12, 68, 140, 2), flame_yellow);
  brush.flat(burst_shape(10, 36, 82, 3), white);
}

void draw_shrapnel(Painter& painter, int variant) {
  Brush(painter, 3)
      .solid(variant == 0 ? "M-17-8L4-13L18 2L-2 5L-9 13Z" : "M-12-11L11-13L14 9L-10 13Z",
             variant == 0 ? steel : army_green);
}

void draw_clod(Painter& painter, int variant) {
  const Brush brush(painter, 2.6f);
  if (variant == 0) brush.outlined("M-12-4L-15-19L-5-11L0-21L5-11L14-18L12-4Z", colours::turf);
  brush.solid("M-16-3L-8-10L9-9L17 0L10 13L-9 14Z", light(colours::soil, 0.12f));
}

void draw_pull_ring(Painter& painter, int) {
  const Brush brush(painter, 2.6f);
  brush.rod("M4 0H26", steel, 4);
  brush.rod(Path::circle({-10, 0}, 15), corn, 5);
}

// A zigzag that thins to a point, as a shape to fill.
Path bolt_shape(std::span<const Vec2> corners, float half_width) {
  Path path;
  const auto side = [&](std::size_t corner) {
    return Vec2{0.35f, 1} * half_width * (1 - corner / (corners.size() - 1.f));
  };
  for (std::size_t corner = 0; corner < corners.size(); ++corner)
    path.line_to(corners[corner] - side(corner));
  for (std::size_t corner = corners.size(); corner-- > 0;) path.line_to(corners[corner] + side(corner));
  return path.close();
}

void draw_lightning(Painter& painter, int variant) {
  Scatter scatter(variant);
  const auto zigzag = [&](Vec2 from, Vec2 to, int bends, float swing) {
    std::vector<Vec2> corners{from};
    for (int bend = 1; bend <= bends; ++bend) {
      const float along = (bend + scatter.between(-0.3f, 0.3f)) / (bends + 1);
      corners.push_back(mix(from, to, along) +
                        Vec2{0, scatter.between(0.4f, 1) * (bend % 2 == 0 ? swing : -swing)});
    }
    corners.push_back(to);
    return corners;
  };
  const auto trunk = zigzag({}, {270, 0}, 7, 24);
  const Path limbs[] = {bolt_shape(trunk, 12),
                        bolt_shape(zigzag(trunk[2 + variant % 2 * 2], {205, 68}, 3, 14), 6),
                        bolt_shape(zigzag(trunk[variant == 0 ? 5 : 3], {235, -66}, 3, 13), 5)};
  const Brush brush(painter, 0);
  for (const Path& limb : limbs) brush.line(limb, electric_blue, 12);
  for (const Path& limb : limbs) brush.line(limb, electric_cyan, 5);
  for (const Path& limb : limbs) brush.flat(limb, white);
}

void draw_ball_lightning(Painter& painter, int) {
  const Brush brush(painter, 0);
  const Path ball = burst_shape(12, 48, 96, 6);
  brush.line(ball, electric_blue, 10);
  brush.flat(ball, electric_cyan);
  brush.flat(ball.scaled({0.72f, 0.72f}), white);
}

void draw_beer_splash(Painter& painter, int) {
  const Brush brush(painter, 4, 0.5f);
  const Path splash = splat_shape(8, 112, 186, 7);
  // A head of foam all round the edge.
  brush.outlined(puff_shape({}, {138, 138}, 17), foam);
  brush.with_outline(3).outlined(splash, beer);
  brush.flat(splash.scaled({0.72f, 0.72f}), light(beer, 0.4f));
  for (int bubble = 0; bubble < 14; ++bubble)
    brush.line(Path::circle(direction(bubble * 2.4f) * (30 + bubble * 4.f), 4 + bubble % 3 * 2), foam, 2.5f);
}

void draw_yolk_splash(Painter& painter, int) {
  const Brush brush(painter, 4, 0.5f);
  brush.solid(splat_shape(7, 122, 185, 12), eggshell);
  brush.solid(splat_shape(5, 74, 104, 9), yolk);
  brush.shine("M-42-10Q-40-34-18-42", 9);
}

void draw_feather(Painter& painter, int) {
  const Brush brush(painter, 2.2f, 0.3f);
  brush.solid("M-20 4C-18-10-4-15 6-14L5-8L13-14Q24-12 32-6C26 4 16 9 6 10L5 5L-1 11Q-14 11-20 4Z", white);
  brush.line("M-31 8Q-4-3 21-5", wood, 2.4f);
}

void draw_whiff(Painter& painter, int) {
  Brush(painter, 2.6f, 0.3f).rod("M0 42C-20 26 18 16 0 0C-18-16 20-26 0-42", stink, 8);
}

}  // namespace

constexpr Art glow{draw_glow};
constexpr Art shock_wave{draw_shock_wave, within(175)};
constexpr Art puff{draw_puff, within(66)};
constexpr Art droplet{draw_droplet, {-24, -15, 47, 30}};
constexpr Art spark{draw_spark, within(23)};
constexpr Art confetto{draw_confetto, {-25, -13, 50, 26}};
constexpr Art fireball{draw_fireball, within(82)};
constexpr Art jet{draw_jet, {-4, -28, 120, 56}};
constexpr Art starburst{draw_starburst, within(226)};
constexpr Art shrapnel{draw_shrapnel, {-21, -17, 43, 34}};
constexpr Art clod{draw_clod, {-20, -25, 41, 43}};
constexpr Art pull_ring{draw_pull_ring, {-32, -22, 64, 44}};
constexpr Art lightning{draw_lightning, {-12, -76, 290, 152}};
constexpr Art ball_lightning{draw_ball_lightning, within(102)};
constexpr Art beer_splash{draw_beer_splash, within(195)};
constexpr Art yolk_splash{draw_yolk_splash, within(190)};
constexpr Art feather{draw_feather, {-34, -18, 70, 33}};
constexpr Art whiff{draw_whiff, {-14, -50, 28, 100}};

}  // namespace qm::mines::bomb_parts
