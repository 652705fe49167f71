#include "games/mines/view/art/meadow.hpp"

#include "games/mines/view/art/colours.hpp"
#include "games/mines/view/art/props.hpp"

namespace qm::mines::art {
namespace {

using namespace palette;
using gfx::Brush;

constexpr Colour sunlight = rgb(0xFFD27A);
constexpr Colour evening = rgb(0x10262E);
constexpr Colour mown = rgb(0x8FD060);
constexpr Colour hedge = rgb(0x235632);
constexpr Colour pennants[]{tomato, corn, lake, paper, rgb(0xF07FB0)};

// A prop stands `offset` from `anchor`, which is a share of the screen's width and height.
struct Placement {
  void (*paint)(const Brush& brush);
  Vec2 anchor;
  Vec2 offset;
  // A narrower field has no room for it.
  float least_width = 0;
  bool is_mirrored = false;
};

// From the back to the front.
constexpr Placement placements[]{
    {props::bush, {0, 0.2f}, {28, 86}, 800},
    {props::maize_patch, {1, 0.24f}, {-42, 136}, 800},
    {props::flowers, {0, 0.3f}, {168, 30}, 1000},
    {props::molehill, {1, 0.3f}, {-214, 20}, 1100},
    {props::pumpkins, {0, 0.34f}, {330, 0}, 1500},
    {props::bush, {1, 0.44f}, {-350, 0}, 1500, true},
    {props::warning_sign, {0, 0.52f}, {62, 20}, 800},
    {props::molehill, {0, 0.52f}, {122, 44}, 1000},
    {props::flowers, {1, 0.55f}, {-36, -10}, 800},
    {props::hen, {1, 0.6f}, {-70, 56}, 1000, true},
    {props::flowers, {0, 0.64f}, {30, 0}, 800},
    {props::molehill, {0, 0.74f}, {300, 0}, 1500, true},
    {props::flowers, {1, 0.76f}, {-290, 0}, 1300},
    {props::hay_bales, {0, 1}, {84, -56}},
    {props::wheelbarrow, {1, 1}, {-84, -58}, 0, true},
    {props::hen, {0, 1}, {76, -139}, 800},
    {props::flowers, {0, 1}, {206, -42}},
    {props::pumpkins, {1, 1}, {-218, -40}, 800},
    {props::molehill, {0.56f, 1}, {0, -46}},
};

void paint_stripes(const Brush& brush, Vec2 size) {
  constexpr float width = 84;
  const float slant = size.y * 0.36f;
  for (int stripe = 0; 2 * width * stripe < size.x + slant; ++stripe) {
    const float x = 2 * width * stripe;
    brush.flat(Path::polygon({{x, 0}, {x + width, 0}, {x + width - slant, size.y}, {x - slant, size.y}}),
               mown.faded(0.075f));
  }
}

// One tuft somewhere in each square of a grid, which spreads them without clumps.
void paint_tufts(const Brush& brush, Vec2 size) {
  constexpr int spacing = 76;
  const Path tuft = Path::svg("M-6 0Q-7-5-10-9Q-4-7-2-3Q-2-9 1-14Q3-8 2-3Q5-7 10-8Q6-4 6 0Z");
  gfx::Scatter scatter(11);
  for (int y = 0; y < size.y; y += spacing) {
    for (int x = 0; x < size.x; x += spacing) {
      const Vec2 foot = scatter.in({1.f * x, 1.f * y, spacing, spacing});
      const float height = scatter.between(0.6f, 1.1f);
      brush.flat(tuft.scaled({height, height}).moved(foot),
                 scatter.below(3) == 0 ? mown.faded(0.2f) : evening.faded(0.18f));
    }
  }
}

// A quiet backing for the bar of buttons.
void paint_hedge(const Brush& brush, float width, float foot) {
  gfx::Scatter scatter(3);
  brush.wash(
      Path::rect({0, 0, width, foot + 22}),
      Paint::linear({0, foot - 24}, {0, foot + 22}, {{0, evening.faded(0.6f)}, {1, evening.faded(0)}}));
  for (const float row : {foot - 30, foot - 66}) {
    for (int x = -scatter.below(40); x < width + 50; x += 76) {
      const Vec2 centre{1.f * x, row + scatter.between(-7, 4)};
      const Path crown = gfx::puff_shape(centre, {46, 28}, 11, x);
      const Colour green = mix(hedge, colours::meadow, scatter.between(0, 0.6f));
      brush.outlined(crown, mix(green, evening, 0.25f));
      brush.flat(gfx::puff_shape(centre - Vec2{4, 6}, {39, 21}, 10, x), green);
    }
  }
}

// `from` is its right-hand end.
void paint_bunting(const Brush& brush, Vec2 from, Vec2 to) {
  const auto along = [&](float share) { return mix(from, to, share) + Vec2{0, 26 * gfx::hop(share)}; };
  const Brush fine = brush.with_outline(1.4f);
  const int count = static_cast<int>(distance(from, to) / 29);
  brush.line(Path().move_to(from).quad_to(mix(from, to, 0.5f) + Vec2{0, 52}, to), colours::earth, 1.6f);
  for (int pennant = 0; pennant < count; ++pennant) {
    const Vec2 right = along((pennant + 0.14f) / count);
    const Vec2 left = along((pennant + 0.86f) / count);
    const Vec2 drop{2, 25};
    const Path cloth =
        Path::polygon({left, right, right + drop, mix(left, right, 0.5f) + drop * 0.68f, left + drop});
    brush.flat(cloth.moved({8, 20}), evening.faded(0.16f));
    fine.outlined(cloth, pennants[pennant % std::size(pennants)]);
  }
}

void paint_fence(const Brush& brush, Vec2 size) {
  const Colour timber = shade(wood, 0.12f);
  const int spans = std::max(1, static_cast<int>(size.x / 96));
  for (const float rise : {26.f, 8.f}) {
    brush.rod(Path::line({0, size.y - rise}, {size.x, size.y - rise}), timber, 7);
  }
  for (int post = 0; post < spans; ++post) {
    const Placed placed(brush, {size.x * (post + 0.5f) / spans, size.y}, 1, 0.05f * std::sin(post * 2.4f));
    brush.solid("M-7 8V-35L0-42L7-35V8Z", timber);
    brush.dot({0, -26}, 1.5f, dark_wood);
  }
}

void paint_props(const Brush& brush, Vec2 size) {
  for (const Placement& prop : placements) {
    if (size.x < prop.least_width) continue;
    const Placed placed(brush, prop.anchor * size + prop.offset, Vec2{prop.is_mirrored ? -1.f : 1.f, 1});
    prop.paint(brush);
  }
}

// The low sun comes from the upper left, and dims the props so that the plot stays the brightest thing.
void paint_light(const Brush& brush, Vec2 size) {
  const Path all = Path::rect({-1, -1, size.x + 2, size.y + 2});
  brush.wash(all, Paint::linear({}, size, {{0, sunlight.faded(0.14f)}, {0.6f, sunlight.faded(0)}}));
  brush.wash(all, Paint::radial(size * Vec2{0.46f, 0.44f}, length(size) * 0.58f,
                                {{0.3f, evening.faded(0.03f)}, {1, evening.faded(0.36f)}}));
}

}  // namespace

void paint_meadow(Painter& painter, Vec2 size) {
  constexpr float bar_height = 56;
  const Brush brush(painter, 2.2f, 0.3f);
  brush.flat(Path::rect({-1, -1, size.x + 2, size.y + 2}), colours::meadow);
  const float scale = std::max(std::min(size.x / 560, size.y / 720), 0.1f);
  const Vec2 field = size / scale;
  const float hedge_foot = std::min(bar_height / scale + 6, field.y / 5);
  const Placed scaled(painter, {}, scale);
  paint_stripes(brush, field);
  paint_tufts(brush, field);
  paint_props(brush, field);
  for (const float side : {1.f, -1.f}) {
    const Placed corner(painter, {side > 0 ? 0 : field.x, hedge_foot}, Vec2{side, 1});
    paint_bunting(brush, {std::min(field.x * 0.46f, 330.f), -20}, {-10, 44});
  }
  paint_hedge(Brush(painter, 1.5f, 0.7f), field.x, hedge_foot);
  paint_fence(brush, field);
  paint_light(brush, field);
}

}  // namespace qm::mines::art
