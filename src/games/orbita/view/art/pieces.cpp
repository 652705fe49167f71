#include "games/orbita/view/art/pieces.hpp"

#include "games/orbita/view/art/motifs.hpp"

// What lies on the card and counts a stop. The menus' pieces are in menu_pieces.cpp, the people in hosts.cpp.
namespace qm::orbita::art {
namespace {

using namespace motifs;

constexpr float outline = 3.4f;

enum SunMood { smiling, blinking, cheering, asleep };

void draw_sun_face(const Brush& brush, int mood) {
  brush.both_sides([&] {
    if (mood != asleep) brush.blush({19, 7}, 6);
    if (mood == smiling) return brush.bead_eye({11, -4}, 4.6f);
    brush.line(mood == cheering ? "M6-3Q11-12 17-3" : "M6-4Q11 2 17-4", ink, 3);
  });
  if (mood == asleep) return brush.spot({0, 13}, {3.4f, 4}, ink);
  if (mood != cheering) return brush.line("M-9 9Q0 19 9 9", ink, 3);
  brush.with_outline(1.6f).outlined("M-11 6H11C10 24-10 24-11 6Z", mouth_red);
  brush.spot({0, 16}, {5.5f, 3.4f}, rose);
}

void paint_sun(Painter& painter, int mood) {
  const Brush brush(painter, 2.2f);
  const Colour disc = mood == asleep ? rgb(0x7078AC) : rgb(0xFFD447);
  const Colour rays = mood == asleep ? rgb(0x4A5088) : rgb(0xFF9A2E);
  around(brush, 16, [&](int ray) {
    const Placed reach(brush, {}, mood == asleep ? 0.9f : 1, mood == cheering ? full_turn / 32 : 0);
    if (ray % 2 == 0) return brush.solid("M-8-30L0-47L8-30Z", rays);
    brush.outlined("M-5-30Q-6-37 1-43Q1-37 6-30Z", disc);
  });
  draw_sphere(brush, {}, 31, disc);
  draw_sun_face(brush, mood);
}

void paint_mark(Painter& painter, int) {
  const Brush brush(painter, 2.4f);
  brush.dot({1, 3}, 44, night.faded(0.4f));
  brush.outlined(Path::circle({}, 41.6f), brass);
  brush.wash(Path::circle({}, 41.6f), polished(rgb(0xEDB647), 42));
  around(brush, 16, [&](int) { brush.dot({0, 37.4f}, 1.4f, dark_brass); });
  brush.dot({}, 33.4f, dark_brass);
  brush.wash(Path::circle({}, 32), Paint::radial({-6, -8}, 44, {{0, rgb(0xFFF8D2)}, {1, rgb(0xFFD35C)}}));
  brush.shine(Path().arc({}, 39.5f, 3.5f, 4.4f), 1.8f);
}

void paint_star(Painter& painter, int) {
  const Brush brush(painter, 4);
  const Placed placed(brush, {0, 4});
  brush.outlined(gfx::star_shape({}, 5, 47, 24), starlight);
  around(brush, 5, [&](int) { brush.flat("M0 0V-47L14.1-19.4Z", gold); });
  draw_glint(brush, {-3, -4}, 15);
}

void paint_twinkle(Painter& painter, int) { draw_glint(Brush(painter, 0), {}, 49); }

void paint_coin(Painter& painter, int) {
  const Brush brush(painter, outline);
  brush.outlined(Path::circle({3, 3}, 42), rgb(0xB86F12));
  draw_small_coin(brush, {-2, -2}, 42);
  brush.shine(Path().arc({-2, -2}, 37, 3.5f, 4.4f), 3.4f);
}

void paint_hand(Painter& painter, int) {
  const Brush brush(painter, outline);
  brush.solid(
      "M-16 32C-24 24-32 14-40 2C-44-8-33-12-27-4L-20 4L-24-32C-24-42-12-42-11-33L-8-12V-39C-7-48 5-48 "
      "6-39V-12"
      "L11-34C13-42 24-40 23-31L20-8L27-21C31-28 40-24 37-15C30 4 32 20 20 32Z",
      ivory);
  brush.line("M-8-12V-6M6-12V-6M20-8L18-3M-20 4Q-10 8-8 18", shade(ivory, 0.45f), 2.6f);
  brush.solid(Path::rect({-21, 30, 46, 15}, 5), chips);
  brush.dot({15, 37}, 3, pale_brass);
}

void paint_swap(Painter& painter, int) {
  const Brush brush(painter, outline);
  around(brush, 2, [&](int side) {
    brush.solid("M-42-6C-40-36-6-50 20-32L28-42L41-7L3-9L10-19C-4-28-22-22-26-6Z", side == 0 ? good : mult);
  });
}

void paint_target(Painter& painter, int) {
  const Brush brush(painter, outline);
  const Vec2 eye{-3, 3};
  brush.solid(Path::circle(eye, 42), mult);
  brush.dot(eye, 31, ivory);
  brush.dot(eye, 21, mult);
  brush.dot(eye, 10, starlight);
  brush.with_outline(2.6f).solid("M22-22V-36L33-46L35-35L46-33L36-22Z", chips);
  brush.with_outline(2.4f).rod("M-3 3L33-33", pale_brass, 4.5f);
}

void paint_reroll(Painter& painter, int) {
  const Brush brush(painter, 3);
  brush.rod(Path().arc({}, 38, 0.1f, 5.2f), good, 9);
  brush.solid("M25-46L42-15L8-22Z", good);
  const Placed tumbling(brush, {-1, 2}, 1, -0.26f);
  brush.solid(Path::rect({-19, -19, 38, 38}, 8), ivory);
  around(brush, 4, [&](int) { brush.dot({9.5f, 9.5f}, 3.8f, ink); });
  brush.dot({}, 3.8f, mult);
}

void paint_tongs(Painter& painter, int) {
  const Brush brush(painter, 2.8f);
  const Placed tilted(brush, {-1, 1.7f}, 0.98f, 0.7f);
  draw_small_ball(brush, {0, 29}, 17, moon_rock);
  brush.both_sides([&] {
    brush.rod(Path::circle({-14, -37}, 9), brass, 5);
    brush.rod("M-10-28L0-8C10 6 30 16 18 40", brass, 6);
  });
  brush.ball({0, -8}, 5, pale_brass);
}

void paint_snore(Painter& painter, int) {
  const Brush brush(painter, 3.4f);
  const auto letter = [&](Vec2 centre, float size) {
    brush.rod(Path::svg("M-1-.9L.9-1.1L-.9 1.1L1 .9").scaled({size, size}).moved(centre), glass,
              size * 0.55f);
  };
  letter({-33, 33}, 8);
  letter({-11, 10}, 11);
  letter({23, -21}, 17);
}

}  // namespace

const gfx::Art sun{paint_sun};
const gfx::Art mark{paint_mark};
const gfx::Art star{paint_star};
const gfx::Art twinkle{paint_twinkle};
const gfx::Art coin{paint_coin};
const gfx::Art hand{paint_hand};
const gfx::Art swap{paint_swap};
const gfx::Art target{paint_target};
const gfx::Art reroll{paint_reroll};
const gfx::Art tongs{paint_tongs};
const gfx::Art snore{paint_snore};

}  // namespace qm::orbita::art
