#include "games/orbita/view/art/amulet_kit.hpp"

namespace qm::orbita::art::amulet_kit {

Brush fine(const Brush& brush) { return brush.with_outline(2.1f); }

void line_within(const Brush& brush, Shape shape, Shape line, const Colour& colour, float width) {
  const Inside inside(brush, shape);
  brush.line(line, colour, width);
}

void shade_over(const Brush& brush, Shape shape) {
  constexpr Colour shadow = rgb(0x6A2030).faded(0.2f);
  line_within(brush, shape, shape.path().moved({-1.8f, -2.4f}), shadow, 5.5f);
}

void patterned(const Brush& brush, Shape shape, const Colour& base, Shape lines, const Colour& colour,
               float width) {
  brush.outlined(shape, base);
  line_within(brush, shape, lines, colour, width);
  shade_over(brush, shape);
}

void backlight(const Brush& brush, Shape shape, const Colour& colour) {
  brush.line(shape, colour.faded(0.25f), 15);
  brush.line(shape, colour, 10.5f);
}

void specks(const Brush& brush, Shape places, const Colour& colour, float radius) {
  const Path path = places.path();
  for (const Vec2 place : path.points()) brush.dot(place, radius, colour);
}

void draw_twinkle(const Brush& brush, Vec2 at, float radius, const Colour& colour) {
  brush.with_outline(1.5f).outlined(twinkle_shape(at, radius), colour);
}

void draw_star(const Brush& brush, Vec2 at, float radius, const Colour& colour) {
  fine(brush).solid(star_shape(at, 5, radius, radius * 0.5f), colour);
}

void draw_coin(const Brush& brush, Vec2 at, float radius) {
  brush.with_outline(2.6f).solid(Path::circle(at, radius), corn);
  brush.flat(star_shape(at, 5, radius * 0.66f, radius * 0.32f), clay);
}

void draw_bingo_ball(const Brush& brush, Vec2 at, float radius, const Colour& colour) {
  brush.with_outline(2.6f).solid(Path::circle(at, radius), colour);
  brush.dot(at - Vec2{0.08f, 0.1f} * radius, radius * 0.5f, ivory);
}

void draw_flame(const Brush& brush, Vec2 foot, float height) {
  const Path tongue =
      Path::svg("M0 0C-5 0-5-4-2-7Q0-8.5 0-10C5-6 6 0 0 0Z").scaled(Vec2{0.1f, 0.1f} * height);
  fine(brush).outlined(tongue.moved(foot), orange);
  brush.flat(tongue.scaled({0.6f, 0.62f}).moved(foot), starlight);
}

void draw_smile(const Brush& brush, Vec2 at, float spread) {
  const Placed placed(brush, at, spread / 10);
  brush.both_sides([&] { brush.blush({15, 7}, 4.5f); });
  brush.bead_eye({-10, 0}, 4);
  brush.bead_eye({10, 0}, 4);
  brush.line("M-5 6Q0 12 5 6", ink, 2.8f);
}

}  // namespace qm::orbita::art::amulet_kit
