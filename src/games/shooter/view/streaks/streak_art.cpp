#include "games/shooter/view/streaks/streak_art.hpp"

#include "gfx/brush.hpp"

namespace qm::shooter::art {
namespace {

using gfx::Brush;
using namespace palette;

constexpr float outline = 5;
constexpr Colour steel = rgb(0x8C96A8);
constexpr Colour iron = rgb(0x4F566B);
constexpr Colour glass = rgb(0xA6E4FF);
constexpr Colour flame = rgb(0xFF8A2B);

void paint_radio(Painter& painter, int /*variant*/) {
  const Brush brush(painter, outline);
  brush.rod("M-10 -14 V-41", iron, 6);
  brush.solid(Path::rect({-22, -18, 42, 60}, 9), corn);
  brush.flat(Path::rect({-14, -9, 26, 14}, 3), leaf);
  brush.ink("M-12 16 H10 M-12 26 H10");
  brush.line("M8 -38 Q16 -36 16 -27 M16 -46 Q28 -42 28 -28", tomato, 5);
}

void paint_dance(Painter& painter, int /*variant*/) {
  const Brush brush(painter, outline);
  constexpr Colour pink = rgb(0xF06FB5);
  brush.rod("M-30 6 L-20 -8 L0 -6 L20 -14 L32 -36 M0 -6 L-4 14 L-20 24 L-16 39 M-4 14 L16 18 L34 30", pink,
            10);
  brush.ball({-2, -27}, 13, pink);
}

void paint_eye(Painter& painter, int /*variant*/) {
  const Brush brush(painter, outline);
  brush.rod("M0 -24 V-39 M-23 -18 L-31 -31 M23 -18 L31 -31", corn, 5);
  brush.outlined("M-44 6 Q0 -52 44 6 Q0 54 -44 6 Z", white);
  brush.ball({0, 4}, 19, leaf);
  brush.dot({0, 4}, 9, ink);
  brush.dot({-6, -3}, 4, white);
}

void paint_missile(Painter& painter, int /*variant*/) {
  const Brush brush(painter, outline);
  brush.outlined("M-18 -8 L-43 -24 L-31 -27 L-42 -42 L-27 -31 L-24 -43 L-8 -18 Z", flame);
  brush.outlined("M-14 4 L-36 2 L-21 -13 L-13 -21 L2 -36 L4 -14 Z", leaf);
  brush.solid("M-22 -4 L-4 -22 L26 8 Q40 24 41 41 Q24 40 8 26 Z", paper);
  brush.outlined("M26 8 Q40 24 41 41 Q24 40 8 26 Z", tomato);
  brush.dot({3, 3}, 6, lake);
}

void paint_hawk(Painter& painter, int /*variant*/) {
  const Brush brush(painter, outline);
  brush.rod("M4 -12 V-29 M-10 22 V33 M14 22 V33 M-22 34 H28", iron, 4);
  brush.rod("M-34 -31 H42", paper, 5);
  brush.outlined("M-12 -6 L-44 -16 L-38 -4 L-45 4 L-12 16 Z", dark_wood);
  brush.solid(Path::ellipse({4, 5}, {26, 21}), wood);
  brush.outlined("M24 -5 Q46 -4 44 19 Q36 11 26 14 Z", corn);
  brush.eye({13, -1}, {7, 7}, {0.6f, 0.3f});
  brush.ink("M3 -12 L23 -5");
}

void paint_chopper(Painter& painter, int /*variant*/) {
  const Brush brush(painter, outline);
  brush.rod("M6 -14 V-31 M-8 22 V34 M22 22 V34 M-20 35 H36 M-41 -18 V4", iron, 4);
  brush.rod("M-32 -33 H44", paper, 5);
  brush.solid("M-42 -10 L-16 -10 Q-12 -18 0 -18 H22 Q44 -12 44 10 Q44 24 28 24 H-4 Q-14 22 -20 4 L-42 -2 Z",
              leaf);
  brush.flat("M24 -11 Q37 -6 38 6 H24 Z", glass);
  brush.flat(Path::rect({-5, -11, 23, 28}, 4), ink);
  brush.dot({6, -1}, 8, pig);
  brush.rod("M6 10 L-14 24", steel, 5);
}

void paint_grill(Painter& painter, int /*variant*/) {
  const Brush brush(painter, outline);
  brush.both_sides([&] {
    for (const float x : {19.f, 34.f}) brush.outlined(Path::rect({x - 4, -24, 8, 18}, 4), flame);
  });
  brush.solid("M-45 -12 L45 -12 L45 -1 L0 8 L-45 -1 Z M-21 32 L0 26 L21 32 V40 H-21 Z", steel);
  brush.solid("M0 -44 Q12 -40 12 -20 V12 L5 42 H-5 L-12 12 V-20 Q-12 -40 0 -44 Z", iron);
  brush.flat("M-6 -28 Q0 -36 6 -28 V-23 H-6 Z", glass);
  brush.line("M-7 -8 H7 M-7 0 H7 M-7 8 H7", flame, 4);
}

void paint_nuke(Painter& painter, int /*variant*/) {
  const Brush brush(painter, outline);
  brush.outlined("M-10 -6 Q-6 20 -32 40 H32 Q6 20 10 -6 Z", flame);
  brush.outlined(Path::ellipse({0, 17}, {24, 6}), paper);
  brush.solid(gfx::puff_shape({0, -18}, {37, 20}, 8), tomato);
  brush.flat(gfx::puff_shape({0, -15}, {21, 10}, 6), corn);
}

void paint_minigun(Painter& painter, int /*variant*/) {
  const Brush brush(painter, outline);
  brush.rod("M-8 -10 H42 M-8 0 H42 M-8 10 H42", steel, 5);
  brush.outlined(Path::rect({26, -17, 8, 34}, 3), iron);
  brush.outlined(Path::rect({-36, 14, 22, 22}, 3), corn);
  brush.solid(Path::rect({-44, -19, 40, 38}, 9), leaf);
}

void paint_sniper(Painter& painter, int /*variant*/) {
  const Brush brush(painter, outline);
  brush.rod("M0 2 H44", iron, 5);
  brush.rod("M-16 -15 H12", lake, 10);
  brush.solid("M-45 2 L-22 -3 H14 V10 H-14 L-20 24 H-28 L-26 14 L-45 22 Z", wood);
}

void paint_skewer(Painter& painter, int /*variant*/) {
  const Brush brush(painter, outline);
  brush.rod("M-38 38 L40 -40", steel, 4);
  for (int i = -1; i <= 1; ++i) brush.ball(Vec2{17, -17} * i, 14, i == 0 ? corn : rgb(0xB5452F));
}

void paint_pan(Painter& painter, int /*variant*/) {
  const Brush brush(painter, outline);
  brush.rod("M12 12 L38 38", wood, 11);
  brush.ball({-10, -10}, 32, iron);
  brush.flat(gfx::puff_shape({-10, -10}, {17, 16}, 5), white);
  brush.dot({-10, -10}, 8, corn);
}

void paint_cauldron(Painter& painter, int /*variant*/) {
  const Brush brush(painter, outline);
  brush.outlined("M-26 -12 L-22 -36 L-10 -25 L0 -44 L10 -25 L22 -36 L26 -12 Z", flame);
  brush.rod("M-20 30 L-25 40 M20 30 L25 40", iron, 6);
  brush.solid("M-30 -10 Q-50 36 0 36 Q50 36 30 -10 Z", iron);
  brush.outlined(Path::rect({-37, -16, 74, 11}, 5), steel);
}

constexpr std::array<gfx::Art, streak_count> streak_pictures{
    {{paint_eye}, {paint_missile}, {paint_hawk}, {paint_chopper}, {paint_grill}, {paint_nuke}}};
constexpr std::array<gfx::Art, ordnance_count> ordnance_pictures{
    {{paint_hawk}, {paint_minigun}, {paint_sniper}, {paint_skewer}, {paint_pan}, {paint_cauldron}}};

}  // namespace

const gfx::Art radio{paint_radio};
const gfx::Art dance{paint_dance};

const gfx::Art& picture_of(Streak kind) { return streak_pictures[static_cast<std::size_t>(kind)]; }
const gfx::Art& picture_of(Ordnance kind) { return ordnance_pictures[static_cast<std::size_t>(kind)]; }

}  // namespace qm::shooter::art
