#include "games/orbita/view/art/rooms.hpp"

namespace qm::orbita::art::scenery {
namespace {

constexpr Colour wall = rgb(0x8552BE);
constexpr Colour marble = rgb(0xC5A6E8);
constexpr std::array spectrum{rgb(0xFF5D6C), rgb(0xFFA24A), rgb(0xFFE85C),
                              rgb(0x66E88A), rgb(0x55C2FF), rgb(0xC08BFF)};
constexpr float bay = 280;

void draw_window(const Brush& brush, Rect area) {
  brush.solid(arch_shape(area.inset(-14)), shade(marble, 0.2f));
  const Inside inside(brush, arch_shape(area));
  fill_downward(brush, area, night, rgb(0x45308F));
  draw_stars(brush, {area.x - std::abs(area.x) / 3, area.y, area.w + std::abs(area.x) / 2, area.h});
  const Placed placed(brush, {area.centre().x, area.y + area.w / 2});
  brush.line(Path::circle({}, 34).add(Path::svg(
                 "M-90 0H-34M34 0H90M0 34V500M0-34V-90M-24-24L-64-64M24-24L64-64M-90 120H90M-90 240H90")),
             shade(marble, 0.35f), 4);
}

void draw_arcade(const Brush& brush, Rect view) {
  for (int column = std::floor(view.x / bay); column * bay < view.right() + bay; ++column) {
    const float x = column * bay;
    for (int storey = 0; 150 - storey * 540 > view.y; ++storey)
      draw_window(brush, {x - 84, -300 - storey * 540.f, 168, 440});
    brush.solid(Path::rect({x + bay / 2 - 17, view.y - 10, 34, floor_line - view.y}),
                mix(wall, marble, 0.45f));
    for (const float y : {-224.f, 190.f}) brush.solid(Path::rect({x + bay / 2 - 26, y, 52, 20}, 6), marble);
  }
}

void draw_chequered_floor(const Brush& brush, Rect view) {
  fill_downward(brush, {view.x, floor_line, view.w, view.h}, rgb(0x452B7C), rgb(0x6A47AC));
  const auto corner = [](int column, int row) {
    const float depth = row * (18.f + 4 * row);
    return Vec2{column * 70 * (1 + depth / 170), floor_line + depth};
  };
  Path tiles;
  for (int row = 0; corner(0, row).y < view.bottom(); ++row) {
    for (int column = std::floor(view.x / 70); column * 70 < view.right(); ++column) {
      if ((row + column) % 2 != 0) continue;
      tiles.add(Path::polygon({corner(column, row), corner(column + 1, row), corner(column + 1, row + 1),
                               corner(column, row + 1)}));
    }
  }
  brush.flat(tiles, marble.faded(0.45f));
  brush.solid(Path::rect({view.x - 10, floor_line - 18, view.w + 20, 20}), shade(marble, 0.3f));
}

}  // namespace

void draw_lens_mount(const Brush& brush, Vec2 centre, float radius, float ground) {
  const Placed placed(brush, centre);
  const Vec2 foot{0, ground - centre.y};
  const float fork = radius * 1.1f + 14;
  brush.contact_shadow(foot, 76);
  brush.rod(Path::line({0, fork}, foot - Vec2{0, 12}), brass, 13);
  brush.solid(Path::svg("M-54 0Q-50-14-16-20L-9-36H9L16-20Q50-14 54 0Q0 10-54 0Z").moved(foot), brass);
  brush.rod(Path().arc({}, fork, 0, pi), copper, 9);
  brush.ball({0, fork}, 13, brass);
  brush.both_sides([&] { brush.rod(Path::line({radius, 0}, {fork + 10, 0}), brass, 14); });
  brush.rod(Path::circle({}, radius), brass, 7 + radius / 12);
}

void draw_lens_glass(const Brush& brush, Vec2 centre, float radius) {
  const float pane = radius * 0.96f - 4;
  brush.wash(Path::circle(centre, pane),
             Paint::radial(centre, pane, {{0.55f, glass.faded(0.08f)}, {1, glass.faded(0.65f)}}));
  brush.shine(
      Path().arc(centre, pane * 0.86f, 3.4f, 4.1f).add(Path().arc(centre, pane * 0.86f, 4.28f, 4.36f)),
      radius / 15);
  brush.line(Path().arc(centre, pane * 0.88f, 0.3f, 1.2f), ivory.faded(0.35f), radius / 22);
}

void draw_prism(const Brush& brush, Vec2 centre, float top) {
  const Placed placed(brush, centre);
  brush.line(Path::line({0, top - centre.y}, {0, -40}), pale_brass, 2);
  brush.glow({}, 100, ivory.faded(0.5f));
  brush.outlined("M0-42L38 24L10 34L-38 24Z", glass);
  brush.flat("M0-42L10 34L-38 24Z", palette::white.faded(0.6f));
  brush.ball({0, -42}, 6, brass);
}

void draw_rainbow(const Brush& brush, Vec2 from, float radians, float reach) {
  constexpr float spread = 0.045f;
  float angle = radians - 2.5f * spread;
  for (const Colour& colour : spectrum) {
    draw_beam(brush, from, from + direction(angle) * reach, 3, reach * spread, colour.faded(0.8f));
    angle += spread;
  }
}

void draw_lens_gallery(const Brush& brush, Rect view) {
  draw_masonry(brush, view, wall);
  draw_arcade(brush, view);
  draw_chequered_floor(brush, view);
  constexpr Vec2 left{-290, -250};
  constexpr Vec2 right{420, -270};
  constexpr Vec2 high{230, -720};
  draw_beam(brush, left, left + Vec2{-500, -260}, 8, 50, ivory.faded(0.7f));
  draw_rainbow(brush, left, 0.42f, 1250);
  draw_rainbow(brush, right, 2.68f, 1350);
  if (view.y < high.y) draw_rainbow(brush, high, 2.5f, 900);
  for (const Vec2 prism : {left, right, high, {-700, -210}, {700, -150}})
    draw_prism(brush, prism, std::min(view.y, prism.y - 40));
  for (const auto& [centre, radius] : {std::pair{Vec2{-500, 10}, 112.f},
                                       {{-335, 130}, 46},
                                       {{540, 50}, 88},
                                       {{385, 150}, 40},
                                       {{-750, 110}, 66},
                                       {{760, 90}, 56}}) {
    draw_lens_mount(brush, centre, radius, 245 + radius * 0.6f);
    brush.dot(centre, radius * 0.9f, glass.faded(0.25f));
    draw_lens_glass(brush, centre, radius);
  }
}

}  // namespace qm::orbita::art::scenery
