#include "ui/icons.hpp"

#include "gfx/brush.hpp"

namespace qm::ui::icons {
namespace {

using namespace palette;
using gfx::Brush;

constexpr float outline = 6;
constexpr float glyph_width = 15;

void glyph(Painter& painter, const char* strokes, float width = glyph_width) {
  Brush(painter, outline).rod(strokes, paper, width);
}

void draw_back(Painter& painter, int) { glyph(painter, "M31 0H-28M-4-27L-31 0L-4 27"); }
void draw_forward(Painter& painter, int) { glyph(painter, "M-31 0H28M4-27L31 0L4 27"); }
void draw_close(Painter& painter, int) { glyph(painter, "M-25-25L25 25M25-25L-25 25"); }
void draw_pause(Painter& painter, int) { glyph(painter, "M-19-26V26M19-26V26", 19); }
void draw_plus(Painter& painter, int) { glyph(painter, "M-29 0H29M0-29V29", 17); }
void draw_minus(Painter& painter, int) { glyph(painter, "M-29 0H29", 17); }
void draw_check(Painter& painter, int) { glyph(painter, "M-31 3L-10 25L31-24", 17); }
void draw_chevron(Painter& painter, int) { glyph(painter, "M-13-29L16 0L-13 29", 17); }

void draw_play(Painter& painter, int) {
  Brush(painter, outline).solid("M-26-28Q-26-41-14-34L33-7Q43 0 33 7L-14 34Q-26 41-26 28Z", paper);
}

void draw_gear(Painter& painter, int) {
  constexpr int teeth = 8;
  Path wheel;
  for (int tooth = 0; tooth < teeth; ++tooth) {
    const float angle = gfx::full_turn * tooth / teeth;
    wheel.arc({}, 41, angle - 0.15f, angle + 0.15f).arc({}, 30, angle + 0.29f, angle + 0.5f);
  }
  const Brush brush(painter, outline);
  brush.outlined(wheel.close(), paper);
  brush.dot({}, 14, ink);
}

void draw_fit(Painter& painter, int) {
  glyph(painter, "M-34-16V-34H-16M16-34H34V-16M34 16V34H16M-16 34H-34V16", 11);
  Brush(painter, outline).ball({}, 11, corn);
}

void draw_fullscreen(Painter& painter, int) {
  glyph(painter, "M8-33H33V-8M31-31L11-11M-8 33H-33V8M-31 31L-11 11", 13);
}

void draw_lock(Painter& painter, int) {
  const Brush brush(painter, outline);
  brush.rod("M-18-4V-19C-18-43 18-43 18-19V-4", paper, 10);
  brush.solid(Path::rect({-32, -7, 64, 48}, 10), corn);
  brush.dot({0, 11}, 8, ink);
  brush.line("M0 12V26", ink, 7);
}

void draw_star(Painter& painter, int) {
  const Brush brush(painter, outline);
  brush.solid(gfx::star_shape({0, 4}, 5, 45, 23), corn);
}

void draw_warning(Painter& painter, int) {
  const Brush brush(painter, outline);
  brush.solid("M-8-35Q0-46 8-35L41 24Q46 36 33 36H-33Q-46 36-41 24Z", corn);
  brush.line("M0-17V6", ink, 11);
  brush.dot({0, 23}, 6.5f, ink);
}

void draw_info(Painter& painter, int) {
  const Brush brush(painter, outline);
  brush.solid(Path::circle({}, 39), lake);
  brush.line("M0-2V22", paper, 13);
  brush.dot({0, -21}, 8, paper);
}

void draw_globe(Painter& painter, int) {
  const Brush brush(painter, outline);
  const Path world = Path::circle({}, 39);
  brush.solid(world, light(lake, 0.15f));
  const gfx::Inside inside(painter, world);
  brush.with_outline(3).outlined(
      "M-44-28L-12-40Q2-30-10-22Q-22-16-16-8Q6-10 6 4Q4 14-6 20Q-8 34-16 32Q-18 16-25 8Q-24-4-44-14Z"
      "M22-36Q10-22 22-16Q14-4 26 2Q26 22 44 14V-30Z",
      light(leaf, 0.25f));
}

void draw_speaker(Painter& painter, int) {
  const Brush brush(painter, outline);
  brush.solid("M-41-14H-25L-3-33V33L-25 14H-41Z", paper);
  brush.with_outline(4.5f).rod("M14-12Q22 0 14 12M28-26Q46 0 28 26", paper, 8);
}

void draw_display(Painter& painter, int) {
  const Brush brush(painter, outline);
  brush.rod("M0 20V34M-18 35H18", paper, 9);
  brush.outlined(Path::rect({-41, -36, 82, 56}, 7), paper);
  brush.flat(Path::rect({-33, -28, 66, 40}, 3), lake);
  brush.flat("M-33 12V4Q-16-14 2 4Q18-6 33 2V12Z", light(leaf, 0.2f));
  brush.dot({17, -15}, 7, corn);
}

void draw_keyboard(Painter& painter, int) {
  const Brush brush(painter, outline);
  brush.solid(Path::rect({-43, -27, 86, 56}, 8), paper);
  for (int key = 0; key < 8; ++key) {
    brush.flat(Path::rect({-33.f + 18 * (key % 4), key < 4 ? -19.f : -5.f, 12, 9}, 2), ink);
  }
  brush.line("M-18 15H18", ink, 8);
}

void draw_gamepad(Painter& painter, int) {
  const Brush brush(painter, outline);
  brush.solid("M-22-26H22C38-26 42-4 43 16C44 34 28 34 16 16H-16C-28 34-44 34-43 16C-42-4-38-26-22-26Z",
              paper);
  brush.line("M-30-5H-12M-21-14V4", ink, 7);
  brush.dot({15, 0}, 6.5f, tomato);
  brush.dot({27, -10}, 6.5f, lake);
}

void draw_mouse(Painter& painter, int) {
  const Brush brush(painter, outline);
  brush.solid(Path::rect({-27, -41, 54, 82}, 27), paper);
  brush.flat("M0-41C-16-41-27-29-27-14V-5H0Z", corn);
  brush.ink("M0-41V-5M-27-5H27");
}

void draw_finger(Painter& painter, int) {
  const Brush brush(painter, 5);
  brush.solid(
      "M-17-35C-17-47 1-47 1-35V-13Q10-19 14-9Q23-13 26-3Q37-6 37 6V18Q37 32 28 43H-8L-34 12C-40 2-28-5-17 "
      "8Z",
      paper);
  brush.ink("M1-13V4M14-9V6M26-3V8");
}

void draw_tray(Painter& painter, const char* arrow) {
  glyph(painter, "M-34 14V34H34V14", 11);
  Brush(painter, outline).rod(arrow, corn, 12);
}

void draw_export(Painter& painter, int) { draw_tray(painter, "M0 12V-34M-18-17L0-35L18-17"); }
void draw_import(Painter& painter, int) { draw_tray(painter, "M0-35V9M-17-7L0 11L17-7"); }

void draw_home(Painter& painter, int) {
  const Brush brush(painter, 5);
  brush.outlined("M0-24V-44L18-38L2-32Z", corn);
  brush.outlined("M-32 4H32L36 41H-36Z", paper);
  brush.flat("M0 10Q4 30 15 42H-15Q-4 30 0 10Z", ink);
  brush.outlined("M0-27Q16-8 42 2Q30 20 15 6Q0 20-15 6Q-30 20-42 2Q-16-8 0-27Z", tomato);
  brush.flat("M0-27Q6-8 15 6Q0 20-15 6Q-6-8 0-27Z", paper);
}

void draw_envelope(Painter& painter, int) {
  const Brush brush(painter, outline);
  brush.solid(Path::rect({-41, -29, 82, 60}, 6), paper);
  brush.ink("M-40-26L0 7L40-26");
  brush.with_outline(3).ball({0, 6}, 10, tomato);
}

void draw_person(Painter& painter, int) {
  const Brush brush(painter, 5);
  brush.solid("M-33 42C-33 6 33 6 33 42Z", lake);
  brush.solid(Path::circle({0, -4}, 22), paper);
  brush.solid("M-38-13Q-28-22-19-23Q-16-42 0-42Q16-42 19-23Q28-22 38-13Q0-6-38-13Z", corn);
  brush.line("M-17-23Q0-19 17-23", tomato, 6);
  brush.both_sides([&] { brush.dot({8, 3}, 3.5f, ink); });
}

void draw_coin(Painter& painter, int) {
  const Brush brush(painter, outline);
  brush.solid(Path::circle({}, 39), corn);
  brush.line(Path::circle({}, 30), shade(corn, 0.2f), 3.5f);
  brush.with_outline(4).outlined(Path::ellipse({0, 1}, {19, 14}), pig);
  brush.both_sides([&] { brush.spot({7, 1}, {3.5f, 6}, ink); });
}

void draw_trophy(Painter& painter, int) {
  const Brush brush(painter, 5);
  brush.both_sides([&] { brush.rod("M22-28H38Q39-3 16-1", corn, 6); });
  brush.solid("M-26-40H26Q27 2 6 10V26H-6V10Q-27 2-26-40Z", corn);
  brush.solid(Path::rect({-23, 26, 46, 15}, 4), wood);
  brush.flat(gfx::star_shape({0, -18}, 5, 13, 6), paper);
}

void draw_cloud(Painter& painter, int) {
  Brush(painter, outline)
      .solid("M-24 27C-47 27-47-4-27-5C-28-34 12-39 18-13C48-17 50 27 24 27Z", light(lake, 0.7f));
}

void draw_eye(Painter& painter, int) {
  const Brush brush(painter, outline);
  brush.outlined("M-41 0Q0-52 41 0Q0 52-41 0Z", paper);
  brush.dot({}, 19, lake);
  brush.dot({}, 11, ink);
  brush.dot({-6, -7}, 4.5f, white);
}

void draw_eye_shut(Painter& painter, int) {
  glyph(painter, "M-36-12Q0 26 36-12M0 8V27M-21 2L-31 18M21 2L31 18", 9);
}

void draw_key(Painter& painter, int) {
  const Brush brush(painter, outline);
  brush.rod("M-6-6L32 32M30 30L20 38M15 15L5 24", corn, 10);
  brush.solid(Path::circle({-17, -17}, 23), corn);
  brush.dot({-20, -20}, 8, ink);
}

void draw_bin(Painter& painter, int) {
  const Brush brush(painter, outline);
  brush.solid("M-27-18H27L22 40H-22Z", paper);
  brush.rod("M-33-23H33M-10-25V-36H10V-25", paper, 8);
  brush.ink("M-10-3V27M10-3V27");
}

void draw_door(Painter& painter, int) {
  const Brush brush(painter, outline);
  brush.solid(Path::rect({-38, -39, 46, 78}, 6), paper);
  brush.rod("M-8 0H36M22-15L37 0L22 15", corn, 10);
}

void draw_calendar(Painter& painter, int) {
  const Brush brush(painter, outline);
  brush.solid(Path::rect({-36, -32, 72, 70}, 8), paper);
  brush.flat(Path::rect({-36, -32, 72, 22}, 6), tomato);
  brush.line("M-18-40V-26M18-40V-26", ink, 8);
  brush.flat(gfx::star_shape({0, 14}, 5, 19, 9), pig);
}

}  // namespace

const gfx::Art back{draw_back};
const gfx::Art forward{draw_forward};
const gfx::Art close{draw_close};
const gfx::Art pause{draw_pause};
const gfx::Art play{draw_play};
const gfx::Art gear{draw_gear};
const gfx::Art plus{draw_plus};
const gfx::Art minus{draw_minus};
const gfx::Art fit{draw_fit};
const gfx::Art check{draw_check};
const gfx::Art lock{draw_lock};
const gfx::Art star{draw_star};
const gfx::Art warning{draw_warning};
const gfx::Art info{draw_info};
const gfx::Art chevron{draw_chevron};
const gfx::Art globe{draw_globe};
const gfx::Art speaker{draw_speaker};
const gfx::Art display{draw_display};
const gfx::Art keyboard{draw_keyboard};
const gfx::Art gamepad{draw_gamepad};
const gfx::Art mouse{draw_mouse};
const gfx::Art finger{draw_finger};
const gfx::Art export_save{draw_export};
const gfx::Art import_save{draw_import};
const gfx::Art fullscreen{draw_fullscreen};
const gfx::Art home{draw_home};
const gfx::Art envelope{draw_envelope};
const gfx::Art person{draw_person};
const gfx::Art coin{draw_coin};
const gfx::Art trophy{draw_trophy};
const gfx::Art cloud{draw_cloud};
const gfx::Art eye{draw_eye};
const gfx::Art eye_shut{draw_eye_shut};
const gfx::Art key{draw_key};
const gfx::Art bin{draw_bin};
const gfx::Art door{draw_door};
const gfx::Art calendar{draw_calendar};

}  // namespace qm::ui::icons
