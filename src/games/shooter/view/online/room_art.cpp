#include "games/shooter/view/online/room_art.hpp"

#include "gfx/brush.hpp"

namespace qm::shooter::room_art {
namespace {

using gfx::Brush;
using palette::ink;
using palette::paper;

constexpr float outline = 5;
constexpr Colour steel = rgb(0xB8C2CC);
constexpr Colour snout_pink = rgb(0xFF9DA8);

void paint_speech(Painter& painter, int struck) {
  const Brush brush(painter, outline);
  brush.solid(
      "M-26 -36 H26 Q42 -36 42 -20 V6 Q42 22 26 22 H-2 L-26 42 L-22 22 Q-42 22 -42 6 V-20 Q-42 -36 -26 -36 Z",
      paper);
  for (const float x : {-19.f, 0.f, 19.f}) brush.dot({x, -7}, 5.5f, ink);
  if (struck != 0) brush.rod("M-34 34 L34 -38", palette::tomato, 10);
}

void paint_bot(Painter& painter, int /*variant*/) {
  const Brush brush(painter, outline);
  brush.rod("M0 -20 V-34", steel, 4);
  brush.ball({0, -37}, 7, palette::tomato);
  brush.outlined(Path::rect({-44, -2, 88, 20}, 6), palette::corn);
  brush.solid(Path::rect({-35, -22, 70, 62}, 14), steel);
  for (const float x : {-16.f, 16.f}) brush.dot({x, -3}, 6.5f, ink);
  brush.outlined(Path::ellipse({0, 20}, {16, 10}), snout_pink);
  for (const float x : {-5.5f, 5.5f}) brush.dot({x, 20}, 2.8f, ink);
}

void paint_away(Painter& painter, int /*variant*/) {
  const Brush brush(painter, outline);
  brush.outlined("M-24 -34 H24 Q24 -10 6 0 Q24 10 24 34 H-24 Q-24 10 -6 0 Q-24 -10 -24 -34 Z", paper);
  brush.flat("M-14 -18 H14 L0 -4 Z M-19 31 Q0 6 19 31 Z", palette::pig);
  for (const float y : {-43.f, 31.f}) brush.outlined(Path::rect({-32, y, 64, 12}, 5), palette::wood);
}

void paint_chain(Painter& painter, int /*variant*/) {
  const Brush brush(painter, outline);
  brush.rod("M-4 -20 L6 -30 C22 -46 46 -22 30 -6 L20 4", paper, 9);
  brush.rod("M4 20 L-6 30 C-22 46 -46 22 -30 6 L-20 -4", paper, 9);
  brush.rod("M-12 12 L12 -12", palette::corn, 9);
}

void paint_face(const Brush& brush, Vec2 at, Colour hide) {
  for (const float side : {-1.f, 1.f})
    brush.outlined(Path::ellipse(at + Vec2{17 * side, -20}, {7, 10}), hide);
  brush.ball(at, 25, hide);
  for (const float side : {-1.f, 1.f}) brush.dot(at + Vec2{10 * side, -7}, 3.4f, ink);
  brush.outlined(Path::ellipse(at + Vec2{0, 8}, {11, 7.5f}), snout_pink);
}

void paint_company(Painter& painter, int /*variant*/) {
  const Brush brush(painter, outline);
  paint_face(brush, {19, -11}, paper);
  paint_face(brush, {-18, 16}, palette::pig);
}

void paint_cartridges(Painter& painter, int /*variant*/) {
  const Brush brush(painter, outline);
  for (const float x : {-40.f, -12.f, 16.f}) {
    brush.solid(Path::ellipse({x + 12, -14}, {10, 24}), palette::tomato);
    brush.solid(Path::rect({x, -12, 24, 50}, 4), palette::corn);
  }
}

void paint_microphone(Painter& painter, int struck) {
  const Brush brush(painter, outline);
  brush.rod("M-28 -6 C-28 32 28 32 28 -6 M0 23 V39 M-16 40 H16", paper, 6);
  brush.solid(Path::rect({-16, -43, 32, 55}, 16), struck != 0 ? paper : palette::corn);
  brush.line("M-14 -24 H-3 M-14 -12 H-3", ink, 3.5f);
  if (struck != 0) brush.rod("M-34 34 L34 -38", palette::tomato, 10);
}

}  // namespace

const gfx::Art speech{paint_speech};
const gfx::Art muted{.paint = paint_speech, .variant = 1};
const gfx::Art bot{paint_bot};
const gfx::Art away{paint_away};
const gfx::Art chain{paint_chain};
const gfx::Art company{paint_company};
const gfx::Art cartridges{paint_cartridges};
const gfx::Art microphone{paint_microphone};
const gfx::Art microphone_off{.paint = paint_microphone, .variant = 1};

}  // namespace qm::shooter::room_art
