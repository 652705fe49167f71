#include "games/farm/view/art/backdrops.hpp"
#include "games/farm/view/art/creatures.hpp"
#include "games/farm/view/art/items.hpp"
#include "games/farm/view/art/props.hpp"
#include "games/farm/view/art/upgrade_icons.hpp"

namespace qm::farm::art {
namespace {

constexpr Colour wall_wood = rgb(0x8B5631);
constexpr Colour beam_wood = rgb(0x6E4124);
constexpr Colour sunlight = rgb(0xFFE9A0);
constexpr float floor_depth = 64;

void draw_planks(const Brush& brush, Vec2 size) {
  constexpr float plank_width = 92;
  Scatter scatter(7);
  brush.flat(Path::rect(Rect{0, 0, size.x, size.y}.inset(-8)), wall_wood);
  for (int plank = 0; plank * plank_width < size.x; ++plank) {
    const Rect board{plank * plank_width, -2, plank_width + 2, size.y + 4};
    const Colour tone = light(wall_wood, scatter.between(0, 0.06f));
    brush.flat(Path::rect(board), tone);
    brush.line(Path::line(board.at(0, 0), board.at(0, 1)), shade(tone, 0.3f), 3);
    brush.line(Path::line(board.at(0.04f, 0), board.at(0.04f, 1)), light(tone, 0.07f), 2);
    for (int streak = 0; streak < size.y / 170; ++streak) {
      brush.line(Path::svg("M0 0q5 40 0 80").moved(scatter.in(board.inset(14))), shade(tone, 0.1f), 2);
    }
    brush.line(Path::ellipse(scatter.in(board.inset(24)), {5, 10}), shade(tone, 0.14f), 2.4f);
  }
}

void draw_floor_and_beam(const Brush& brush, Vec2 size) {
  const float skirting = size.y - floor_depth;
  brush.outlined(Path::rect({-10, skirting, size.x + 20, floor_depth + 10}), light(wall_wood, 0.16f));
  brush.flat(Path::rect({0, skirting, size.x, 12}), ink.faded(0.16f));
  Scatter scatter(3);
  for (int stalk = 0; stalk < size.x / 22; ++stalk) {
    const Vec2 at = scatter.in({0, skirting + 20, size.x, floor_depth - 24});
    brush.line(Path::line(at, at + scatter.in({8, -6, 14, 12})), straw.faded(0.6f), 2.2f);
  }
  brush.flat(Path::rect({0, 30, size.x, 16}), ink.faded(0.18f));
  brush.solid(Path::rect({-20, -10, size.x + 40, 44}), beam_wood);
}

void draw_window(const Brush& brush) {
  brush.wash("M-56-60H56L520 520H160L-56 60Z",
             Paint::linear({}, {330, 460}, {{0, sunlight.faded(0.3f)}, {1, sunlight.faded(0)}}));
  brush.solid(Path::rect({-66, -70, 132, 140}, 6), pale_wood);
  const Path pane = Path::rect({-54, -58, 108, 116}, 2);
  brush.outlined(pane, rgb(0xA8E0F7));
  {
    const Inside outdoors(brush, pane);
    brush.glow({-26, -30}, 60, white);
    brush.dot({-26, -30}, 15, corn);
    brush.flat(puff_shape({30, -22}, {22, 8}, 7), white);
    brush.spot({40, 56}, {70, 40}, home_land.foliage);
    brush.spot({-30, 66}, {80, 38}, home_land.grass);
  }
  brush.with_outline(1.6f).rod("M0-57V57M-53 0H53", pale_wood, 5);
  brush.solid(Path::rect({-76, 64, 152, 14}, 4), pale_wood);
  brush.stamp(sprout, {40, 32}, 0.4f);
  brush.solid("M26 44H54L50 64H30Z", terracotta);
}

void draw_hanging_corn(const Brush& brush) {
  brush.line("M0 0V36", straw, 3);
  for (const float swing : {0.42f, -0.42f, 0.f}) {
    const Placed hung(brush, {0, 34}, 1, swing);
    brush.solid("M-10 22C-14 50-6 82 0 82S14 50 10 22Z", swing == 0 ? corn : orange);
    brush.line("M-3 28V74M4 28V72M-9 40H9M-9 51H9M-7 62H7", old_gold, 1.3f);
    brush.both_sides([&] { brush.with_outline(1.8f).solid(leaf_shape({}, {11, 40}, 11), paper); });
  }
}

void draw_left_corner(const Brush& brush) {
  brush.rod("M34-200V-366", pale_wood, 7);
  brush.stamp(hoe_head, {34, -356});
  brush.line("M26-338H42", iron, 5);
  place(brush, home_land, {props::hay_bale, {84, -22}, 1.4f});
  brush.stamp(hen_walking(0, 0), {92, -100}, 1.25f);
  brush.stamp(boot, {186, -18}, 0.55f);
}

}  // namespace

void paint_shed(Painter& painter, Vec2 size) {
  const float unit = std::max(std::min(size.x / 640, size.y / 720), std::max(size.x, size.y) / 3000);
  if (unit <= 0) return;
  const Rect room{0, 0, size.x / unit, size.y / unit};
  const Placed scaled(painter, {}, unit);
  const Brush brush = scenery_brush(painter);
  const auto at = [&](Vec2 origin, void (*draw)(const Brush&)) {
    const Placed placed(painter, origin);
    draw(brush);
  };
  draw_planks(brush, room.size());
  draw_floor_and_beam(brush, room.size());
  // On an upright screen the panels reach every edge, and only slivers of the props would show.
  if (room.w < room.h) return;
  // The right-hand side stays bare too, under the column of figures.
  at({104, 210}, draw_window);
  at({232, 34}, draw_hanging_corn);
  at(room.at(0, 1), draw_left_corner);
}

}  // namespace qm::farm::art
