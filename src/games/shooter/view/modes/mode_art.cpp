#include "games/shooter/view/modes/mode_art.hpp"

#include "games/shooter/view/hud/hud_art.hpp"
#include "gfx/brush.hpp"

namespace qm::shooter::art {
namespace {

using gfx::Brush;

constexpr float outline = 5;

void paint_flag(Painter& painter, int /*variant*/) {
  const Brush brush(painter, outline);
  brush.outlined(Path::ellipse({-10, 33}, {30, 10}), palette::lake);
  brush.rod("M-14 32 V-40", palette::paper, 7);
  brush.solid("M-10 -40 C6 -46 16 -28 40 -32 L28 -17 L40 0 C18 4 6 -12 -10 -6 Z", palette::tomato);
}

void paint_cylinder(Painter& painter, int /*variant*/) {
  const Brush brush(painter, outline);
  brush.rod("M-15 -20 V-38 H15 V-20", rgb(0x3C8CE0), 7);
  brush.outlined(Path::rect({-20, 32, 40, 11}, 3), rgb(0x4F566B));
  brush.solid(Path::rect({-31, -24, 62, 60}, 20), rgb(0x3C8CE0));
  brush.flat(Path::rect({-31, 0, 62, 13}), palette::corn);
  brush.outlined("M0 -14 C12 -2 14 4 12 11 C8 24 -10 22 -12 10 C-13 3 -7 0 -5 -5 L-2 0 Z", palette::tomato);
}

void paint_pumpkin(Painter& painter, int /*variant*/) {
  const Brush brush(painter, outline);
  brush.rod("M0 -24 Q0 -36 10 -40", palette::leaf, 8);
  brush.solid(Path::ellipse({-18, 7}, {24, 32})
                  .add(Path::ellipse({18, 7}, {24, 32}))
                  .add(Path::ellipse({0, 7}, {22, 34})),
              rgb(0xF67A1C));
  brush.both_sides([&] { brush.flat("M6 2 L26 2 L20 -14 Z", palette::ink); });
  brush.flat("M-26 13 L-12 18 L-7 12 L0 19 L7 12 L12 18 L26 13 Q18 32 0 32 T-26 13 Z", palette::ink);
}

void paint_bullseye(Painter& painter, int /*variant*/) {
  const Brush brush(painter, outline);
  brush.ball({}, 39, palette::tomato);
  for (int ring = 0; ring < 3; ++ring)
    brush.dot({}, 29 - 10 * ring, ring == 1 ? palette::tomato : palette::paper);
  brush.rod("M2 -2 L36 -36", palette::wood, 5);
}

void paint_spell(Painter& painter, int /*variant*/) {
  const Brush brush(painter, outline);
  brush.solid(gfx::twinkle_shape({-6, 6}, 38), rgb(0xC890FF));
  brush.outlined(gfx::twinkle_shape({27, -27}, 16), palette::corn);
}

void paint_next_spell(Painter& painter, int /*variant*/) {
  const Brush brush(painter, outline);
  brush.solid(gfx::twinkle_shape({-16, 0}, 28), rgb(0xC890FF));
  brush.outlined("M18 -24 L44 0 L18 24 Z", palette::white);
}

void paint_fog(Painter& painter, int /*variant*/) {
  const Brush brush(painter, outline);
  brush.solid(gfx::puff_shape({}, {38, 26}, 7), rgb(0xA878D8));
  brush.both_sides([&] { brush.spot({12, -2}, {5, 8}, palette::ink); });
}

void paint_pointer(Painter& painter, int /*variant*/) {
  Brush(painter, 8).outlined("M0 -38 L34 28 L0 12 L-34 28 Z", palette::white);
}

}  // namespace

const gfx::Art flag{paint_flag};
const gfx::Art cylinder{paint_cylinder};
const gfx::Art pumpkin{paint_pumpkin};
const gfx::Art bullseye{paint_bullseye};
const gfx::Art spell{paint_spell};
const gfx::Art next_spell{paint_next_spell};
const gfx::Art fog{paint_fog};
const gfx::Art pointer{paint_pointer};

const gfx::Art& picture_of(const Mode& mode) {
  // In the order of the modes' table.
  constexpr std::array pictures{&bacon, &flag, &cylinder, &pumpkin, &bullseye, &compass};
  return *pictures[&mode - modes().data()];
}

}  // namespace qm::shooter::art
