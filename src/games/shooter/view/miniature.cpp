#include "games/shooter/view/miniature.hpp"

#include "games/shooter/view/hud/hud_art.hpp"
#include "gfx/brush.hpp"

namespace qm::shooter {
namespace {

using gfx::Brush;

// The scene is this wide, and as tall as its area's shape makes it.
constexpr float width = 320;
constexpr float painted_height = 200;
constexpr int pigs = 3;
constexpr float seconds_each = 1.2f;
constexpr Colour straw = rgb(0xF2C85B);
constexpr Colour snout_pink = rgb(0xFF9DA8);
constexpr Colour shirts[] = {palette::tomato, palette::lake, palette::leaf};

void paint_barn(const Brush& brush) {
  brush.solid("M196 140 V84 L212 54 L246 38 L280 54 L296 84 V140 Z", rgb(0xD2503F));
  brush.rod("M192 86 L210 52 L246 35 L282 52 L300 86", palette::paper, 5);
  brush.outlined(Path::rect({226, 94, 40, 46}), rgb(0xA83A30));
  brush.line("M226 94 H266 V140 H226 Z L266 140 M266 94 L226 140", palette::paper, 3);
  brush.ball({246, 68}, 8, palette::corn);
}

void paint_yard(Painter& painter, int /*variant*/) {
  const Brush brush(painter, 2, 0.5f);
  const gfx::Inside inside(painter, Path::rect({0, 0, width, painted_height}));
  brush.wash(Path::rect({0, 0, width, painted_height}),
             Paint::linear({0, 0}, {0, 130}, {{0, rgb(0x4FA6EC)}, {1, rgb(0xDDF2FA)}}));
  brush.flat(gfx::cloud_shape({128, 44}, 34), palette::white);
  brush.outlined("M-10 122 Q60 76 150 116 T330 104 V210 H-10 Z", rgb(0x8CCB5E));
  paint_barn(brush);
  brush.rod("M34 130 L40 72 M66 130 L60 72 M37 104 L63 88", palette::wood, 4);
  brush.solid(Path::rect({28, 42, 44, 32}, 5), rgb(0x7FC4D8));
  brush.solid("M23 43 L50 25 L77 43 Z", palette::tomato);
  brush.outlined("M-10 138 Q160 126 330 140 V210 H-10 Z", palette::leaf);
}

void paint_bale(Painter& painter, int /*variant*/) {
  const Brush brush(painter, 2.5f);
  brush.solid(Path::rect({-46, -38, 92, 35}, 9), straw);
  brush.line("M-36 -29 h14 M-8 -24 h18 M24 -30 h12 M-38 -14 h12 M-4 -12 h12 M26 -15 h10",
             palette::shade(straw), 2);
  brush.line("M-17 -38 V-3 M17 -38 V-3", palette::dark_wood, 3);
}

void paint_pig(Painter& painter, int shirt) {
  const Brush brush(painter, 2.5f);
  brush.solid(Path::rect({-23, -24, 46, 34}, 14), shirts[shirt]);
  brush.both_sides(
      [&] { brush.solid("M10 -64 Q24 -80 36 -70 Q36 -54 26 -48 Z", palette::shade(palette::pig, 0.12f)); });
  brush.solid(Path::ellipse({0, -42}, {30, 27}), palette::pig);
  brush.both_sides([&] {
    brush.eye({12, -50}, {6, 7}, {-0.3f, 0.1f});
    brush.blush({21, -35}, 5);
  });
  brush.solid(Path::ellipse({0, -34}, {12, 9}), snout_pink);
  brush.both_sides([&] { brush.spot({4.5f, -34}, {2, 3.4f}, palette::ink); });
}

void paint_puff(Painter& painter, int /*variant*/) {
  Brush(painter, 2.5f, 0.6f).solid(gfx::puff_shape({}, {38, 32}, 9), palette::white);
}

constexpr gfx::Art yard{paint_yard, {0, 0, width, painted_height}};
constexpr gfx::Art bale{paint_bale, {-50, -42, 100, 42}};
constexpr gfx::Art pig{paint_pig, {-42, -82, 84, 96}};
constexpr gfx::Art puff{paint_puff};

float place_of(int index) { return width * (index + 0.5f) / pigs; }

// `since` is the seconds since it was last hit.
void draw_target(gfx::Canvas& canvas, int index, float ground, float since) {
  const Vec2 foot{place_of(index), ground - 38};
  const float risen = gfx::overshoot((since - 1.5f) * 3);
  canvas.sprite(pig.with(index), foot + Vec2{0, 12 * (1 - risen)}, {.stretch = {risen, risen}});
  canvas.sprite(bale, {foot.x, ground});
  if (since > 1.5f) return;
  const float swell = gfx::hop(since * 2.4f);
  const float shrunk = gfx::ease_out((1.5f - since) * 6);
  canvas.sprite(art::bacon, foot - Vec2{0, 14 + 48 * gfx::hop(0.25f + since * 1.1f)},
                {.scale = 0.56f,
                 .stretch = {shrunk, shrunk},
                 .rotation = 0.6f + gfx::full_turn * gfx::ease_out(since * 1.4f)});
  canvas.sprite(puff, foot - Vec2{0, 36}, {.stretch = {swell, swell}});
}

}  // namespace

void draw_shooter_miniature(ui::Ui& ui, Rect area) {
  const auto inside = ui.canvas.placed(area.origin(), area.w / width);
  const float height = area.h * width / area.w;
  ui.canvas.sprite(yard, {}, {.stretch = {1, height / painted_height}});
  const float ground = height * 0.98f;
  const float beat = std::fmod(ui.sway_time() / seconds_each + 0.6f, static_cast<float>(pigs));
  for (int i = 0; i < pigs; ++i)
    draw_target(ui.canvas, i, ground, std::fmod(beat - i + pigs, static_cast<float>(pigs)) * seconds_each);
  const int last = static_cast<int>(beat);
  const float phase = beat - last;
  const float kick = 1 + 0.35f * (1 - gfx::ease_out(phase * 5));
  ui.canvas.sprite(
      art::sights,
      {mix(place_of(last), place_of((last + 1) % pigs), gfx::ease_in_out(phase * 1.6f - 0.35f)), ground - 76},
      {.scale = 0.6f, .stretch = {kick, kick}});
}

}  // namespace qm::shooter
