#include "fair/hub/fairground.hpp"

#include "fair/hub/hub_art.hpp"
#include "gfx/brush.hpp"

namespace qm::fair {
namespace {

using namespace palette;
using gfx::Brush;
using gfx::Scatter;

constexpr Colour far_hills = rgb(0x84466F);
constexpr Colour near_hills = rgb(0x573566);
constexpr Colour treeline = rgb(0x38305A);
constexpr Colour dusk_grass = rgb(0x3F5A55);
constexpr Colour trodden_earth = rgb(0x9A5C48);
constexpr Colour lamplight = rgb(0xFFD27A);

void draw_sky(const Brush& brush, Rect sky, Scatter& scatter) {
  brush.wash(
      Path::rect(sky.inset(-2)),
      Paint::linear({}, {0, sky.h}, {{0, dusk_top}, {0.5f, dusk_middle}, {0.84f, dusk_horizon}, {1, corn}}));
  for (int star = 0; star < sky.w * sky.h / 5000; ++star) {
    const Vec2 at = scatter.in({0, 0, sky.w, sky.h * 0.58f});
    brush.dot(at, scatter.between(0.7f, 1.7f), paper.faded(1 - at.y / (sky.h * 0.62f)));
  }
  for (int cloud = 0; cloud * 250 < sky.w; ++cloud) {
    const Placed placed(brush, scatter.in({cloud * 250.f, sky.h * 0.56f, 160, sky.h * 0.16f}),
                        Vec2{1, 0.42f});
    brush.flat(gfx::cloud_shape({}, scatter.between(70, 110)), rgb(0xFFB08A).faded(0.35f));
  }
}

void draw_moon(const Brush& brush) {
  brush.glow({}, 110, paper.faded(0.3f));
  brush.flat("M6-36C-38-38-48 26-4 36C12 39 28 31 35 18C0 28-20-14 6-36Z", rgb(0xFFF0B8));
  brush.line("M-25 0q4 5 9 1M-13 18q6 4 11 0", wood, 1.8f);
  brush.blush({-22, 11}, 4.5f);
}

// A ridge that rolls across the whole width, filled down to the horizon.
Path ridge(float width, float horizon, float height, float wavelength, Scatter& scatter) {
  Vec2 last{-scatter.between(0, wavelength), horizon - height};
  Path path = Path::line({last.x, horizon + 2}, last);
  for (int crest = 0; last.x < width; ++crest) {
    const Vec2 next{last.x + wavelength,
                    horizon - height * scatter.between(0.8f, 1.1f) * (crest % 2 == 0 ? 0.5f : 1)};
    path.curve_to(last + Vec2{wavelength / 2, 0}, next - Vec2{wavelength / 2, 0}, next);
    last = next;
  }
  return path.line_to({last.x, horizon + 2}).close();
}

void draw_palm(const Brush& brush, Vec2 foot, float scale) {
  const Placed placed(brush, foot, scale);
  brush.line("M0 0Q8-44 2-88", treeline, 5);
  for (const Vec2 tip : {Vec2{-38, -76}, {-32, -106}, {2, -118}, {36, -108}, {42, -76}}) {
    brush.flat(gfx::leaf_shape({2, -88}, tip, 10, -tip.x * 0.25f), treeline);
  }
}

void draw_chapel(const Brush& brush) {
  constexpr Colour wall = rgb(0xF3CDBB);
  constexpr Colour trim = rgb(0x5D72B8);
  brush.flat("M-300 150C-190 110-150-8 0-8S190 110 300 150Z", near_hills);
  brush.flat("M-10 0H10C30 30-30 40 0 84H-34C-50 40 0 30-10 0Z", mix(near_hills, lamplight, 0.25f));
  brush.glow({0, -50}, 120, lamplight.faded(0.3f));
  brush.line("M0-150V-176M-8-167H8", paper, 3.4f);
  brush.solid("M-17-80V-124H17V-80Z", wall);
  brush.solid("M-23-122L0-152L23-122Z", tomato);
  brush.solid("M-48 0V-58L0-92L48-58V0Z", wall);
  brush.rod("M-54-55L0-93L54-55", tomato, 5);
  brush.flat("M-48-10H48V0H-48Z", trim);
  const Path arch = Path::svg("M-1 0V-1.7C-1-3 1-3 1-1.7V0Z");
  const Brush fine = brush.with_outline(1.4f);
  fine.outlined(arch.scaled({13, 15}), lamplight);
  fine.outlined(arch.scaled({7, 7}).moved({0, -100}), lamplight);
  fine.outlined(Path::circle({0, -61}, 7.5f), lamplight);
  brush.both_sides([&] { fine.outlined(arch.scaled({6, 8}).moved({31, -24}), lamplight); });
}

void draw_treeline(const Brush& brush, float width, float horizon, float chapel_x, Scatter& scatter) {
  for (int clump = 0; clump * 58 < width + 58; ++clump) {
    const Vec2 at{clump * 58.f, horizon};
    if (clump % 6 == 5 && std::abs(at.x - chapel_x) > 90) draw_palm(brush, at, scatter.between(0.8f, 1.1f));
    brush.flat(gfx::puff_shape(at, {40, scatter.between(14, 30)}, 9, at.x), treeline);
  }
}

void draw_ground(const Brush& brush, Rect ground, Scatter& scatter) {
  brush.flat(Path::rect({-2, ground.y, ground.w + 4, ground.h + 2}), dusk_grass);
  const Path yard =
      Path::ellipse(ground.at(0.5f, 0.86f), {std::max(ground.w * 0.62f, 520.f), ground.h * 0.68f});
  brush.line(yard, mix(dusk_grass, trodden_earth, 0.4f), 18);
  brush.wash(yard, Paint::linear(ground.at(0, 0.2f), ground.at(0, 1),
                                 {{0, shade(trodden_earth, 0.3f)}, {1, trodden_earth}}));
  for (int bit = 0; bit < ground.w * ground.h / 2400; ++bit) {
    const Vec2 at = scatter.in({0, ground.y + ground.h * 0.3f, ground.w, ground.h * 0.7f});
    if (bit % 3 == 0) {
      brush.spot(at, {scatter.between(6, 16), 2.4f}, ink.faded(0.12f));
    } else {
      const Colour confetti = art::festive(bit);
      brush.line(Path::line(at, at + scatter.in({1, -2, 4, 4})), confetti.faded(0.5f), 2.6f);
    }
  }
}

void draw_fence(const Brush& brush, float width, float foot) {
  const Colour timber = mix(wood, near_hills, 0.45f);
  brush.rod(Path::line({-9, foot - 28}, {width + 9, foot - 28}), shade(timber), 5);
  for (int picket = 0; picket * 30 < width + 30; ++picket) {
    const Placed placed(brush, {picket * 30.f, foot}, 1, std::sin(picket * 2.1f) * 0.05f);
    brush.outlined("M-7 0V-38L0-47L7-38V0Z", timber);
    brush.line("M-5-3V-37L0-44", mix(timber, lamplight, 0.3f), 2);
  }
}

void draw_pool_of_light(const Brush& brush, float radius, Colour colour) {
  const Placed flattened(brush, {}, Vec2{1, 0.36f});
  brush.glow({}, radius, colour);
}

void draw_firelight(const Brush& brush) {
  draw_pool_of_light(brush, 330, pig.faded(0.85f));
  brush.glow({0, -100}, 220, pig.faded(0.45f));
}

void draw_booth_light(const Brush& brush) {
  draw_pool_of_light(brush, 400, lamplight.faded(0.7f));
  brush.spot({0, 2}, {226, 16}, ink.faded(0.3f));
}

void draw_wheel_stand(const Brush& brush) {
  brush.glow(art::wheel_hub, art::wheel_radius * 1.4f, rgb(0xFF9DB4).faded(0.25f));
  brush.rod(Path::line({-76, 0}, art::wheel_hub).line_to({76, 0}).add(Path::line({-52, -62}, {52, -62})),
            rgb(0x6A5AA8), 9);
}

}  // namespace

void paint_fairground(Painter& painter, const HubLayout& layout) {
  const Placed scaled(painter, {}, layout.unit);
  const Brush brush(painter, 2, 0.35f);
  const Vec2 size = layout.size / layout.unit;
  const float horizon = layout.horizon / layout.unit;
  const auto at = [&](const Spot& spot, void (*draw)(const Brush&)) {
    const Placed placed(painter, spot.at / layout.unit, spot.scale / layout.unit);
    draw(brush);
  };
  Scatter scatter(24);
  draw_sky(brush, {0, 0, size.x, horizon}, scatter);
  at(layout.moon, draw_moon);
  brush.flat(ridge(size.x, horizon, 96, 230, scatter), far_hills);
  brush.flat(ridge(size.x, horizon, 52, 300, scatter), near_hills);
  at(layout.chapel, draw_chapel);
  at(layout.wheel, draw_wheel_stand);
  draw_treeline(brush, size.x, horizon, layout.chapel.at.x / layout.unit, scatter);
  draw_ground(brush, {0, horizon, size.x, size.y - horizon}, scatter);
  draw_fence(brush, size.x, horizon + 34);
  for (const Spot& booth : layout.booths) at(booth, draw_booth_light);
  at(layout.bonfire, draw_firelight);
}

}  // namespace qm::fair
