#include "games/shooter/view/brecho/wardrobe_art.hpp"

#include "games/shooter/view/models/finishes.hpp"
#include "games/shooter/view/models/motifs.hpp"
#include "gfx/brush.hpp"
#include "gfx/tween.hpp"

namespace qm::shooter::wardrobe_art {
namespace {

using namespace palette;

constexpr const char* shirt_outline = "M-15-34Q0-20 15-34L43-17L33 3L24-2V37H-24V-2L-33 3L-43-17Z";

void paint_shirt(Painter& painter, int /*variant*/) {
  const gfx::Brush brush(painter, 6);
  brush.solid(shirt_outline, tomato);
  const gfx::Inside cloth(painter, shirt_outline);
  for (const float y : {2.f, 20.f}) brush.flat(Path::rect({-24, y, 48, 9}), paper);
}

void paint_notes(Painter& painter, int /*variant*/) {
  gfx::Brush(painter, 6)
      .solid(
          "M-18-28L36-40V20C36 38 6 38 6 22C6 12 18 8 26 12V-18L-8-10V28C-8 46-38 46-38 30C-38 20-26 16-18 "
          "20Z",
          corn);
}

void paint_hat(Painter& painter, int /*variant*/) {
  const gfx::Brush brush(painter, 6);
  brush.solid("M-26 10C-28-40-12-36 0-28C12-36 28-40 26 10Z", wood);
  brush.flat(Path::rect({-26, -4, 52, 12}), tomato);
  brush.solid("M-43-2C-30 14 30 14 43-2C46 40-46 40-43-2Z", wood);
}

void paint_backpack(Painter& painter, int /*variant*/) {
  const gfx::Brush brush(painter, 6);
  brush.line("M-12-30C-12-48 12-48 12-30", ink, 7);
  brush.solid("M-32-10C-32-42 32-42 32-10L35 32Q35 41 26 41H-26Q-35 41-35 32Z", leaf);
  brush.with_outline(4).solid("M-19 8H19V31H-19Z", corn);
  brush.line("M-30-8Q0 4 30-8", ink, 4);
}

void paint_seal(Painter& painter, int /*variant*/) {
  const gfx::Brush brush(painter, 6);
  brush.solid(gfx::puff_shape({}, {37, 37}, 9), lake);
  brush.line("M-18 1L-5 15L19-14", white, 12);
}

// Second-hand shirts on a line, high on the wall behind the counter.
void paint_washing(Painter& painter, float from, float to, float top) {
  const float size = (to - from) / 3.2f;
  gfx::Brush(painter, 2)
      .line(Path::line({from - size, top}, {to + size / 2, top - size / 5}), shade(wood), 2);
  for (int i = 0; const Colour cloth : {lake, corn, leaf}) {
    const Placed hung(painter, {from + size * (i + 0.6f), top + size * (0.28f - 0.045f * i)},
                      Vec2{1, 1} * (size / 92), 0.1f * (i - 1));
    gfx::Brush(painter, 4, 0.4f).solid(shirt_outline, shade(cloth, 0.3f));
    ++i;
  }
}

void paint_curtain(const gfx::Brush& brush, Rect wall) {
  constexpr Colour velvet = rgb(0x6A2F62);
  gfx::Scatter scatter(7);
  for (float x = 0; x < wall.w;) {
    const float width = scatter.between(44, 80);
    brush.wash(Path::rect({x, 0, width + 1, wall.h}),
               Paint::linear({x, 0}, {x + width, 0},
                             {{0, velvet}, {0.3f, light(velvet, 0.08f)}, {1, shade(velvet, 0.7f)}}));
    x += width;
  }
  brush.wash(Path::rect(wall),
             Paint::linear({}, {0, wall.h}, {{0, dusk_top.faded(0.85f)}, {1, dusk_top.faded(0)}}));
}

void paint_boards(const gfx::Brush& brush, Rect floor, float middle) {
  brush.wash(Path::rect(floor), Paint::linear(floor.origin(), floor.at(0, 1), {{0, dark_wood}, {1, wood}}));
  for (int board = -40; board <= 40; ++board) {
    brush.line(Path::line({middle + 52.f * board, floor.y},
                          {middle + (52 + 0.3f * floor.h) * board, floor.bottom()}),
               shade(dark_wood).faded(0.5f), 2);
  }
  brush.flat(Path::rect({0, floor.y - 3, floor.w, 7}), shade(dark_wood, 0.5f));
}

void paint_bunting(Painter& painter, float width, float top, float size) {
  const gfx::Brush brush(painter, 0.06f * size);
  constexpr Colour colours[] = {tomato, corn, leaf, lake, paper};
  constexpr int flags_to_a_swag = 9;
  for (int flag = 0; flag * 1.3f * size < width + size; ++flag) {
    const float along = (flag % flags_to_a_swag + 0.5f) / flags_to_a_swag;
    const Placed hung(painter, {flag * 1.3f * size, top + size * gfx::hop(along)}, Vec2{1, 1} * (size / 40),
                      0.66f * (0.5f - along));
    brush.with_outline(2.5f).line("M-28 0H28", ink, 3);
    brush.with_outline(2.5f).solid("M-18 0H18V46L0 32L-18 46Z", colours[flag % std::size(colours)]);
  }
}

void build_turntable(gfx::MeshKit& kit, int /*variant*/) {
  using namespace models::finish;
  kit.lathe({{0.9f, -0.2f}, {0.9f, -0.05f}}, red);
  kit.lathe({{0.9f, -0.06f}, {0.94f, -0.05f}, {0.94f, -0.015f}, {0.91f, 0}, {0.82f, 0}}, brass);
  kit.lathe({{0.82f, 0}, {0, 0}}, matt(dusk_middle));
  models::add_star(kit, gfx::at(up(0.003f)).pitched(gfx::pi / 2), 0.76f,
                   matt(mix(dusk_middle, dusk_horizon, 0.6f)));
  constexpr int bulbs = 18;
  for (int bulb = 0; bulb < bulbs; ++bulb) {
    const Vec2 round = gfx::direction(gfx::full_turn * bulb / bulbs) * 0.9f;
    kit.ball({round.x, -0.125f, round.y}, 0.035f, lit(light(corn, 0.6f)));
  }
}

}  // namespace

constexpr gfx::Art shirt{paint_shirt};
constexpr gfx::Art notes{paint_notes};
constexpr gfx::Art hat{paint_hat};
constexpr gfx::Art backpack{paint_backpack};
constexpr gfx::Art seal{paint_seal};

void draw_fitting_room(gfx::Canvas& canvas, Rect stage, float floor) {
  const Rect screen = canvas.screen();
  canvas.layer("shooter.fitting_room", screen, [=](Painter& painter) {
    const gfx::Brush brush(painter, 2);
    const float middle = stage.centre().x;
    paint_curtain(brush, {0, 0, screen.w, floor});
    paint_boards(brush, {0, floor, screen.w, screen.h - floor}, middle);
    const float foot = stage.at(0, 0.92f).y;
    for (const float spread : {0.5f, 0.42f}) {
      const float half = stage.h * spread;
      const Path beam = Path::polygon(
          {{middle - half / 5, 0}, {middle + half / 5, 0}, {middle + half, foot}, {middle - half, foot}});
      brush.wash(beam, Paint::linear({}, {0, foot}, {{0, paper.faded(0.2f)}, {1, corn.faded(0)}}));
      brush.spot({middle, foot}, {half, half / 5}, light(corn).faded(0.2f));
    }
    brush.glow(stage.centre(), stage.h * 0.6f, dusk_horizon.faded(0.5f));
    paint_washing(painter, stage.x - stage.w * 0.4f, stage.x + stage.w * 0.1f, stage.at(0, 0.19f).y);
    paint_bunting(painter, screen.w, stage.y, std::min(36.f, stage.h / 14));
  });
}

gfx::Model turntable() { return {build_turntable}; }

}  // namespace qm::shooter::wardrobe_art
