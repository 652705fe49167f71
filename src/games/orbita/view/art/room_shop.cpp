#include "games/orbita/view/art/rooms.hpp"

namespace qm::orbita::art::scenery {
namespace {

constexpr Colour wall = rgb(0xA85F3E);
constexpr Colour velvet = rgb(0xB23A48);
constexpr Vec2 stair{62, 44};

// They climb to the right, and pass behind the cabinet.
void draw_stairs(const Brush& brush, Rect view) {
  constexpr Vec2 first{-640, floor_line};
  const int steps = (view.right() - first.x) / stair.x + 1;
  const auto corner = [&](int step) { return first + Vec2{stair.x, -stair.y * 0.62f} * step; };
  for (int step = 0; step < steps; ++step) {
    const Vec2 top = corner(step) - Vec2{0, stair.y};
    brush.rod(Path::line(top + Vec2{30, 0}, top + Vec2{30, -118}), shade(palette::wood), 7);
    brush.ball(top + Vec2{30, -44}, 7, shade(palette::wood));
    brush.with_outline(1).outlined(Path::rect({top.x, top.y, stair.x, floor_line - top.y}),
                                   shade(mahogany, 0.2f + step % 2 * 0.08f));
    brush.solid(Path::rect({top.x - 8, top.y - 4, stair.x + 10, 13}, 5), palette::wood);
  }
  brush.rod(Path::line(corner(0) + Vec2{0, -150}, corner(steps) + Vec2{0, -150}), palette::wood, 12);
  brush.rod(Path::line(first, first + Vec2{0, -160}), palette::wood, 18);
  brush.ball(first + Vec2{0, -178}, 18, brass);
}

void draw_porthole(const Brush& brush, Vec2 centre) {
  const Placed placed(brush, centre);
  brush.solid(Path::circle({}, 84), brass);
  brush.outlined(Path::circle({}, 70), blue);
  const Inside inside(brush, Path::circle({}, 70));
  draw_stars(brush, {-130, -130, 260, 260});
  brush.flat("M-22-50C-62-36-48 0-14-10C-34-14-38-36-22-50Z", starlight);
  brush.rod("M-70 0H70M0-70V70", brass, 4);
}

void draw_awning(const Brush& brush, float top) {
  for (int stripe = -6; stripe < 6; ++stripe) {
    const float x = stripe * 62.f;
    brush.solid(Path::polygon({{x * 0.88f, top}, {(x + 62) * 0.88f, top}, {x + 62, top + 56}, {x, top + 56}}),
                stripe % 2 == 0 ? velvet : pale_brass);
    brush.solid(Path().arc({x + 31, top + 56}, 31, 0, pi).close(),
                shade(stripe % 2 == 0 ? velvet : pale_brass, 0.12f));
  }
}

void draw_counter(const Brush& brush) {
  brush.contact_shadow({0, 318}, 400);
  brush.solid(Path::rect({-350, 190, 700, 126}, 6), mahogany);
  for (int drawer = 0; drawer < 12; ++drawer) {
    const Rect front = Rect{-334, 210, 668, 94}.row(drawer / 6, 2, 12).column(drawer % 6, 6, 14);
    brush.with_outline(1.5f).solid(Path::rect(front, 4), light(mahogany, 0.12f));
    brush.with_outline(1.5f).ball(front.centre(), 6, brass);
  }
  brush.solid(Path::rect({-372, 176, 744, 22}, 8), palette::wood);
}

// The shopkeeper, asleep.
void draw_cat(const Brush& brush, Vec2 seat) {
  const Placed placed(brush, seat);
  brush.rod("M44-10Q70 0 62 40Q58 60 70 62", palette::pig, 11);
  brush.solid("M-44 0C-50-58 60-66 56 0Z", palette::pig);
  brush.line("M4-44Q10-34 6-24M22-42Q28-32 24-22M38-33Q42-26 39-18", copper, 4);
  brush.solid("M-66-28L-66-56L-48-44H-34L-16-56L-16-28C-8 8-74 8-66-28Z", palette::pig);
  brush.ink("M-58-24q5 5 10 0M-34-24q5 5 10 0M-44-15l3 3 3-3");
}

}  // namespace

void draw_shop(const Brush& brush, Rect view) {
  draw_masonry(brush, view, wall);
  draw_porthole(brush, {-520, -170});
  draw_porthole(brush, {-110, -720});
  draw_stairs(brush, view);
  draw_floor(brush, view, palette::wood);
  draw_shelves(brush, {-310, 190 - 4 * shelf_height, 620, 4 * shelf_height}, 0.88f);
  draw_shelves(brush, {430, floor_line - 2 * shelf_height, 340, 2 * shelf_height}, 0.6f);
  draw_awning(brush, -326);
  draw_counter(brush);
  draw_cat(brush, {250, 174});
  draw_globe(brush, {-470, 320}, 0.9f, palette::lake);
  brush.both_sides([&] {
    draw_bunting(brush, {330, -326}, {900, -370}, 26);
    draw_lantern(brush, {404, -150}, view.y);
    draw_lantern(brush, {740, -90}, view.y);
    if (view.y < -560) draw_lantern(brush, {240, -500}, view.y);
  });
}

}  // namespace qm::orbita::art::scenery
