#include "games/orbita/view/art/rooms.hpp"

namespace qm::orbita::art::scenery {
namespace {

constexpr Colour wall = rgb(0x23858A);
constexpr Colour far_metal = rgb(0x1C626E);
constexpr Colour moonlit = rgb(0xC9F5E4);
constexpr Colour iron = rgb(0x24454F);
constexpr std::array metals{brass, copper, rgb(0x7FB8AC)};

struct Link {
  int teeth;
  float radians;
};

// The first of each train meshes with the great wheel that it starts from.
constexpr Link left_train[]{{12, -1.75f}, {19, -2.2f}, {10, -0.9f}, {24, -1.2f}, {13, -0.7f}, {20, -1.9f}};
constexpr Link right_train[]{{10, -1.2f}, {22, -1.3f}, {11, -2.3f}, {17, -1.9f}, {14, -1.2f}, {22, -2}};
constexpr Link left_wing[]{{14, 3.3f}, {25, 3.9f}, {12, 2.6f}};
constexpr Link right_wing[]{{16, 0.2f}, {24, -0.7f}, {13, 0.6f}};

void draw_train(const Brush& brush, Gear gear, std::span<const Link> train) {
  for (const Link& link : train) {
    gear = gear.driving(link.teeth, link.radians);
    draw_gear(brush, gear, metals[link.teeth % metals.size()]);
  }
}

// The tower's dial from behind, with the moon shining through it. It has stopped just short of midnight.
void draw_dial(const Brush& brush, Vec2 centre) {
  const Placed placed(brush, centre);
  brush.glow({}, 420, moonlit.faded(0.45f));
  brush.solid(Path::circle({}, 218), dark_brass);
  brush.wash(Path::circle({}, 200), Paint::radial({-40, -50}, 260, {{0, moonlit}, {1, rgb(0x62BDB6)}}));
  brush.line(Path::circle({}, 200).add(Path::circle({}, 182)).add(Path::circle({}, 128)), iron, 5);
  brush.line(ticks_shape(60, 182, 200).add(ticks_shape(12, 20, 128)), iron.faded(0.5f), 2);
  constexpr std::array numerals{"XII", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X", "XI"};
  for (int hour = 0; hour < 12; ++hour) {
    const Placed turned(brush, {}, 1, full_turn * hour / 12);
    Path strokes;
    float x = 0;
    for (const char letter : std::string_view(numerals[hour])) {
      strokes.add(Path::svg(letter == 'I'   ? "M5 0V32"
                            : letter == 'V' ? "M4 0L11 32L18 0"
                                            : "M4 0L18 32M18 0L4 32")
                      .moved({x, 0}));
      x += letter == 'I' ? 10 : 22;
    }
    brush.line(strokes.moved({-x / 2, -171}), iron, 4.5f);
  }
  for (const Vec2 turn_and_length : {Vec2{-0.42f, 1}, {-0.04f, 0.7f}}) {
    const Placed turned(brush, {}, Vec2{1, turn_and_length.y}, turn_and_length.x);
    brush.flat("M-7 30L-4-112L-14-126L0-172L14-126L4-112L7 30Z", iron);
  }
  brush.ball({}, 14, brass);
}

void draw_pendulum(const Brush& brush, Vec2 bob, float top) {
  const Placed placed(brush, bob);
  brush.rod(Path::line({-10, top - bob.y}, {-10, 0}).add(Path::line({10, top - bob.y}, {10, 0})), brass, 6);
  brush.solid("M-22-110H22V-92H-22ZM-10 50H10L0 92Z", copper);
  brush.solid(Path::circle({}, 60), brass);
  brush.line(Path::circle({}, 46), dark_brass, 2);
  brush.solid(gfx::star_shape({}, 8, 38, 18), pale_brass);
}

void draw_weight(const Brush& brush, Vec2 hook, float top) {
  for (int link = 0; hook.y - link * 18 > top - 18; ++link) {
    brush.line(Path::ellipse({hook.x, hook.y - link * 18}, {link % 2 == 0 ? 6.f : 1.f, 11}),
               shade(brass, 0.3f), 3.5f);
  }
  brush.solid(Path::svg("M-8 8H8L22 24V100Q0 116-22 100V24Z").moved(hook), copper);
  brush.line(Path::svg("M-21 34H21M-21 90H21").moved(hook), pale_brass, 3);
}

}  // namespace

void draw_clock_room(const Brush& brush, Rect view) {
  draw_masonry(brush, view, wall);
  Scatter scatter(8);
  for (int row = 0; 330 - row * 380 > view.y; ++row) {
    for (int column = std::floor(view.x / 420); column * 420 < view.right(); ++column) {
      const Vec2 centre = scatter.in({column * 420.f + 150, 110 - row * 380.f, 120, 80});
      draw_gear(Brush(brush, 1, 1), {centre, 20 + scatter.below(8)}, far_metal);
    }
  }
  draw_dial(brush, {0, -110});
  draw_floor(brush, view, rgb(0x4E7C78));
  constexpr Gear left{{-400, 170}, 26};
  constexpr Gear right{{390, 200}, 22};
  draw_train(brush, left, left_train);
  draw_train(brush, left, left_wing);
  draw_train(brush, right, right_train);
  draw_train(brush, right, right_wing);
  brush.both_sides([&] { brush.contact_shadow({400, 345}, 170); });
  draw_gear(brush, left, brass);
  draw_gear(brush, right, copper);
  draw_weight(brush, {-270, -190}, view.y);
  draw_pendulum(brush, {284, -50}, view.y);
}

}  // namespace qm::orbita::art::scenery
