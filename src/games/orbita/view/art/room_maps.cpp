#include "games/orbita/view/art/rooms.hpp"

namespace qm::orbita::art::scenery {
namespace {

constexpr Colour wall = rgb(0x4A4CA8);
constexpr Colour chart_blue = rgb(0x22307E);
constexpr Colour parchment = rgb(0xEBD6A4);

// Each is about 100 across, and has a star at every point.
constexpr std::array figures{
    "M-44 20L-20-8L8-2L30-30L46-6L8-2", "M0-42L2 40M-30-6L30-12", "M-40-30L-14-22L0 4L4 32L28 38L42 16",
    "M-30-36L26-30L6 0L32 36L-26 38L-10 4L-30-36", "M-42 22L-28-20L0 4L26-26L42 18L-42 22"};

void draw_figure(const Brush& brush, int figure, Vec2 centre, float scale, Charts charts) {
  const Path lines = Path::svg(figures[figure % figures.size()]).scaled({scale, scale}).moved(centre);
  brush.line(lines, glass.faded(0.6f), 2);
  for (const Vec2 star : lines.points()) {
    if (charts == Charts::starry) {
      draw_twinkle(brush, star, 9);
    } else {
      const Path hole = gfx::star_shape(star, 5, 9, 4.5f);
      brush.line(hole, mist.faded(0.8f), 2.5f);
      brush.flat(hole, rgb(0x080A20));
    }
  }
}

void draw_planisphere(const Brush& brush, Vec2 centre, Charts charts) {
  const Placed placed(brush, centre);
  brush.dot({8, 12}, 208, night.faded(0.3f));
  brush.solid(gfx::star_shape({}, 4, 240, 130), brass);
  brush.solid(Path::circle({}, 204), brass);
  brush.outlined(Path::circle({}, 190), parchment);
  brush.line(ticks_shape(72, 170, 179).add(ticks_shape(12, 170, 190)), dark_brass, 2);
  brush.outlined(Path::circle({}, 168), chart_blue);
  brush.glow({}, 168, chips.faded(0.4f));
  brush.line(ticks_shape(12, 20, 168).add(Path::circle({}, 60)).add(Path::circle({}, 116)), mist.faded(0.22f),
             1.5f);
  brush.line(Path::circle({18, -20}, 132), brass.faded(0.6f), 2);
  for (int figure = 0; figure < 5; ++figure)
    draw_figure(brush, figure, direction(full_turn * figure / 5 - 1.5f) * 108, 0.85f, charts);
  brush.solid(gfx::star_shape({}, 8, 26, 10), brass);
}

void draw_hanging_chart(const Brush& brush, Vec2 centre, int figure, Charts charts) {
  const Placed placed(brush, centre, 1, figure % 2 == 0 ? 0.03f : -0.04f);
  brush.line("M-60-86L0-116L60-86", parchment, 2);
  brush.flat(Path::rect({-68, -76, 152, 176}), night.faded(0.3f));
  brush.outlined(Path::rect({-76, -86, 152, 172}), parchment);
  brush.flat(Path::rect({-66, -72, 132, 124}, 6), chart_blue);
  brush.line(Path::circle({0, -10}, 56), mist.faded(0.25f), 1.5f);
  draw_figure(brush, figure, {0, -10}, 1.1f, charts);
  brush.line("M-50 63H50M-32 72H32", dark_brass.faded(0.6f), 2.5f);
  brush.rod("M-84-86H84M-84 86H84", copper, 8);
}

void draw_wallpaper(const Brush& brush, Rect view) {
  fill_downward(brush, view, mix(wall, night, 0.5f), wall);
  for (int column = std::floor(view.x / 48); column * 48 < view.right() + 48; ++column) {
    Path pattern;
    for (int row = 0; row * 72 < view.h; ++row)
      pattern.add(gfx::twinkle_shape({column * 48.f, view.y + row * 72 + column % 2 * 36}, 8));
    brush.flat(pattern, mist.faded(0.1f));
  }
  brush.outlined(Path::rect({view.x, 140, view.w, 90}), shade(mahogany, 0.2f));
  for (int panel = std::floor(view.x / 96); panel * 96 < view.right(); ++panel) {
    brush.with_outline(1.2f).solid(Path::rect({panel * 96.f + 10, 154, 76, 48}, 4), mahogany);
  }
}

void draw_ladder(const Brush& brush) {
  Path rungs;
  for (int rung = 0; rung < 9; ++rung)
    rungs.add(Path::svg("M0 0H56").moved({436 - rung * 6.5f, 226 - rung * 54.f}));
  brush.rod(rungs, palette::wood, 7);
  brush.rod("M440 262L378-250M496 262L434-250", palette::wood, 9);
}

void draw_rug(const Brush& brush) {
  const Placed placed(brush, {0, 308}, Vec2{1, 0.17f});
  brush.outlined(Path::circle({}, 330), rgb(0xA63D4E));
  brush.line(Path::circle({}, 295), brass, 14);
  brush.dot({}, 255, chart_blue);
  brush.flat(gfx::star_shape({}, 8, 240, 80), brass.faded(0.7f));
}

}  // namespace

void draw_map_room(const Brush& brush, Rect view, Charts charts) {
  draw_wallpaper(brush, view);
  draw_floor(brush, view, rgb(0x96603F));
  draw_rug(brush);
  draw_planisphere(brush, {0, -96}, charts);
  for (int row = 0; -370 - row * 240 > view.y; ++row) {
    draw_hanging_chart(brush, {-110, -460 - row * 240.f}, row, charts);
    draw_hanging_chart(brush, {110, -490 - row * 240.f}, row + 3, charts);
  }
  const float height = std::floor((floor_line - view.y - 40) / shelf_height) * shelf_height;
  for (int bay = 0; 240 + bay * 470 < view.right(); ++bay) {
    for (const int side : {-1, 1}) {
      const float x = side * (372 + bay * 470.f);
      const int figure = 2 * bay + side + 1;
      draw_shelves(brush, {x - 112, floor_line - height, 224, height}, 0.22f);
      draw_hanging_chart(brush, {x + side * 235, -210}, figure, charts);
      draw_hanging_chart(brush, {x + side * 235, 14}, figure + 1, charts);
    }
  }
  draw_ladder(brush);
  draw_globe(brush, {-520, 318}, 1.2f, palette::lake);
  draw_globe(brush, {590, 300}, 0.8f, rgb(0x3E9278));
  brush.both_sides([&] { draw_lantern(brush, {196, -282}, view.y); });
}

}  // namespace qm::orbita::art::scenery
