#include "games/orbita/view/art/motifs.hpp"
#include "games/orbita/view/art/pictures.hpp"

namespace qm::orbita::art {
namespace {

using namespace motifs;

// Bold, because an engraving is mostly seen at a fifth of its size.
constexpr float outline = 5;

void paint_gem(Painter& painter, int) {
  const Brush brush(painter, outline);
  brush.outlined("M-24-34H24L44-10L0 42L-44-10Z", chips);
  brush.flat("M-24-34H24L44-10H-44Z", mix(chips, white, 0.4f));
  brush.flat("M-24-34L-17-10L0-34L17-10L24-34Z", mix(chips, white, 0.75f));
  brush.flat("M17-10H44L0 42Z", mix(chips, blue, 0.6f));
  brush.flat("M-17-10H-44L0 42Z", mix(chips, white, 0.2f));
  draw_glint(brush, {-20, -12}, 15);
}

void paint_flame(Painter& painter, int) { draw_flame(Brush(painter, outline), {}, 44); }

void paint_coin(Painter& painter, int) {
  const Brush brush(painter, outline);
  brush.dot({}, 41 + outline, ink);
  draw_small_coin(brush, {}, 41);
}

void paint_ring(Painter& painter, int) {
  const Brush brush(painter, outline - 1);
  const Placed tilted(brush, {}, 1, -0.5f);
  brush.rod(Path::ellipse({}, {45, 14}), pale_brass, 7);
  draw_sphere(brush, {}, 29, rgb(0xB877F0));
  const Inside near_side(brush, "M-60 0H60V40H-60Z");
  brush.rod(Path::ellipse({}, {45, 14}), pale_brass, 7);
}

void paint_sunspot(Painter& painter, int) {
  const Brush brush(painter, outline - 1);
  brush.outlined(gfx::star_shape({}, 8, 45, 29), rgb(0xFF8A2B));
  brush.dot({}, 27, starlight);
  brush.dot({3, 2}, 16, rgb(0xF29A2E));
  brush.dot({3, 2}, 11, rgb(0x6B2A1A));
}

void paint_bolt(Painter& painter, int) {
  const Brush brush(painter, outline);
  brush.solid("M-8-44H26L10-13H33L-16 44L-5 8H-30Z", good);
  brush.shine("M-4-36L-18 0", 5);
}

constexpr NamedPainting paintings[]{{"gem", paint_gem},   {"flame", paint_flame},     {"coin", paint_coin},
                                    {"ring", paint_ring}, {"sunspot", paint_sunspot}, {"bolt", paint_bolt}};

}  // namespace

gfx::Art engraving(std::string_view id) { return find_painting(paintings, id, 50); }

}  // namespace qm::orbita::art
